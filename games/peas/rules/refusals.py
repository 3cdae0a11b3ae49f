"""Why a move was stopped. The reasons are also recorded as speech, so each is a fixed string."""

from games.engine.protocol import Refusal


class PodChanged(Refusal):
    reason = "The pod changed. Look again!"


class NoPeaLaid(Refusal):
    reason = "Put a pea on the pod first."


class NotYourPeas(Refusal):
    reason = "Use the peas you have."


class GapInWord(Refusal):
    reason = "Close the gap in your word."


class LettersMoved(Refusal):
    reason = "The old letters can't move."


class SameLetterOnTop(Refusal):
    reason = "Cover it with a different letter."


class TooShort(Refusal):
    reason = "Your word needs more letters."


class TooLong(Refusal):
    reason = "That word is too long for the pod."


class WholeWordCovered(Refusal):
    reason = "Keep one old letter showing."


class LastBuilderCovered(Refusal):
    reason = "Keep one of the last player's peas showing."


class FirstWordCovered(Refusal):
    reason = "Keep one pea from the first word showing."


class AlreadyMade(Refusal):
    reason = "This pod had that word. Make a new one."


class AlreadyDone(Refusal):
    reason = "You're done. Wait for the next pod."


class NoHints(Refusal):
    reason = "No hints this time."


class OwnWord(Refusal):
    reason = "That's your own word."


class AlreadyChecked(Refusal):
    reason = "We already checked that word."


class TooLateToChallenge(Refusal):
    reason = "It's too late to check that word."
