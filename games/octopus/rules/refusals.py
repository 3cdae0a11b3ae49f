"""Why a move changes nothing. The reasons are recorded as speech, so they never vary."""

from games.engine.protocol import NotNow, Refusal


class NotYourTurn(NotNow):
    reason = "Wait for your turn."


class OutOfReach(NotNow):
    reason = "You can't get to that space."


class NotInHand(NotNow):
    reason = "Pick one of your blends."


class NotYourEnding(NotNow):
    reason = "Pick one of your endings."


class NoSuchTip(NotNow):
    reason = "Pick a tentacle."


class NotThereToTake(NotNow):
    reason = "Pick a blend from a friend."


class NotInChest(NotNow):
    reason = "Pick an ending from the chest."


class AlreadyMade(Refusal):
    reason = "You made that word already."


class NoHints(Refusal):
    reason = "No hints in this game."
