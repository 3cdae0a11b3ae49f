"""What happened, with every outcome recorded. These are stored: add to them, never rename."""

from msgspec import Struct


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class WordGiven(_Event, frozen=True, tag="word-given"):
    number: int


class Spelled(_Event, frozen=True, tag="spelled", kw_only=True):
    seat: int
    written: str
    right: bool
    finished: bool  # by Done, not by the teacher's going on
    try_again: bool


class Skipped(_Event, frozen=True, tag="skipped"):
    seat: int


class Peeked(_Event, frozen=True, tag="peeked"):
    seat: int


class Ended(_Event, frozen=True, tag="ended"):
    pass


Event = WordGiven | Spelled | Skipped | Peeked | Ended
