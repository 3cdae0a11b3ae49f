"""What an analysis says."""

from dataclasses import dataclass

from words.skills import Feature


@dataclass(frozen=True, slots=True)
class Mark:
    feature: Feature
    pattern: str  # "sl-", "-mp", "a_e", "ar", "-ed"
    skill: str  # a key of SKILLS
    right: bool
    places: tuple[int, ...]  # indexes in what was written, with the neighbors of what was left out
    excused: bool = (
        False  # wrong, but a note or a homophone says why that is no gap in this pattern
    )


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    sentence: str  # for a teacher


@dataclass(frozen=True, slots=True)
class Analysis:
    marks: tuple[Mark, ...] = ()
    notes: tuple[Note, ...] = ()


REVERSAL = Note(
    "b-d-reversal",
    "Swapped b and d. Young writers often mix up the two shapes though they hear the sound.",
)
CAPITAL = Note(
    "capital",
    "Left out or added a capital letter. That counts against no spelling pattern.",
)
PIN_PEN = Note(
    "pin-pen",
    "Swapped e and i before n or m. In many accents pin and pen sound the same.",
)
