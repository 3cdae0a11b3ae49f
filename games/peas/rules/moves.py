"""What a seat can ask for. The fields are flat, because they come from a form."""

from msgspec import Struct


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
