"""The moves that a seat can make, and the reasons for refusing one.

A move's fields are flat, since they come from a form. A reason is a fixed string, since it is
recorded as speech.
"""

from msgspec import Struct

from games.engine.protocol import Refusal


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class AtePeas(_Move, frozen=True, tag="ate-peas"):
    """Turn the timer over for the first pass (P4)."""


class Build(_Move, frozen=True, tag="build"):
    """Press Done. It is also the draft that the buzzer finds."""

    letters: str = ""  # "ScatS": capitals are new peas, lower case still shows, "_" is a gap
    start: int = 0  # how many peas went in front of the word beneath
    beneath: str = ""  # the word that the child saw on the pod


class CantGo(_Move, frozen=True, tag="cant-go"):
    """Let the pod pass as it is (P17)."""


class Challenge(_Move, frozen=True, tag="challenge"):
    """Have an opponent's word looked up (P16)."""

    pod: int
    word: str


class AskHint(_Move, frozen=True, tag="hint"):
    """Reveal the next step towards a word."""


Move = AtePeas | Build | CantGo | Challenge | AskHint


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
