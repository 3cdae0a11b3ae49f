"""What a seat can ask for. The fields are flat, because they come from a form."""

from msgspec import Struct


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class Spell(_Move, frozen=True, tag="spell"):
    """Press Done. It is also the draft that is found when the teacher goes on."""

    letters: str = ""


class Skip(_Move, frozen=True, tag="skip"):
    pass


class Peek(_Move, frozen=True, tag="hint"):
    pass


Move = Spell | Skip | Peek
