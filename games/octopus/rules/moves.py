"""The moves that a seat can make, and the reasons for refusing one.

A move's fields are flat, since they come from a form. A reason is a fixed string, since it is
recorded as speech.
"""

from msgspec import Struct

from games.engine.protocol import NotNow, Refusal


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class Spin(_Move, frozen=True, tag="spin"):
    pass


class Go(_Move, frozen=True, tag="go"):
    """Move the marker to a space."""

    to: str


class Join(_Move, frozen=True, tag="join"):
    """Put a blend from the hand on one of the player's endings."""

    blend: str
    ending: str


class PutBack(_Move, frozen=True, tag="put-back"):
    """Lay one blend at a tip, or with no blend named, all that remain.

    The board's last blend is set aside instead (O14).
    """

    blend: str = ""
    tip: int = 0


class Take(_Move, frozen=True, tag="take"):
    """Take a blend from an opponent's card (O12)."""

    owner: int
    ending: str
    blend: str


class GiveBack(_Move, frozen=True, tag="give-back"):
    """Return a taken blend to its owner."""


class Pick(_Move, frozen=True, tag="pick"):
    """Choose an ending from the chest (O13)."""

    ending: str


class AskHint(_Move, frozen=True, tag="hint"):
    pass


Move = Spin | Go | Join | PutBack | Take | GiveBack | Pick | AskHint


class NotYourTurn(NotNow):
    reason = "Wait for your turn."


class OutOfReach(NotNow):
    reason = "You can't get to that space."


class NotInHand(NotNow):
    reason = "Pick one of your cards."


class NotYourEnding(NotNow):
    reason = "Pick one of your endings."


class NoSuchTip(NotNow):
    reason = "Tap a plus on the octopus."


class NotThereToTake(NotNow):
    reason = "Pick a card from a friend."


class NotInChest(NotNow):
    reason = "Pick an ending from the chest."


class AlreadyMade(Refusal):
    reason = "You made that word already."


class NoHints(Refusal):
    reason = "No hints in this game."
