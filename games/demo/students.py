"""The sample students: simulated spellers of every kind that the reports must tell apart."""

from dataclasses import dataclass, replace
from random import Random

from words.simulated_spellers import PERFECT, STAGES, Kind, Shift, Speller, make_speller


@dataclass(frozen=True)
class SampleStudent:
    name: str
    story: str  # for a visitor, who can then see whether the reports found it
    speller: Speller


def _sample(
    name: str, story: str, kind: Kind, lacks: str = "", shift: Shift | None = None
) -> SampleStudent:
    """Make a student who knows every stage before `lacks`, or with "" all of them."""
    speller = make_speller(kind, Random(name), STAGES.index(lacks) if lacks else PERFECT)
    # Fewer stray errors than in the measurements, so that each student shows one story.
    chances = {code: 0.99 if each > 0.9 else each for code, each in speller.chances.items()}
    steady = replace(speller, chances=chances, shift=shift, typos=0.015, absences=0.05)
    return SampleStudent(name, story, steady)


def _steady(name: str, lacks: str, story: str) -> SampleStudent:
    return _sample(name, story, Kind.STEADY, lacks)


def _masters(name: str, stage: str, week: int, story: str) -> SampleStudent:
    return _sample(name, story, Kind.MASTERS, stage, Shift(stage, week, chance=0.99))


def _slips(name: str, stage: str, week: int, story: str) -> SampleStudent:
    return _sample(name, story, Kind.SLIPS, shift=Shift(stage, week, chance=0.3))


# Weeks count from 0.
SAMPLE_STUDENTS = (
    _masters("Ada", "blend", 8, "learns blends in the ninth week"),
    _sample("Ben", "drops the l and r of blends all term", Kind.DROPS_L_AND_R, "other-vowel"),
    _slips("Cleo", "blend", 10, "slips back in blends near the end"),
    _steady("Dev", "", "spells nearly everything"),
    _sample("Eli", "writes no vowels", Kind.NO_VOWELS, "short-vowel"),
    _sample("Fay", "misses only dr and tr", Kind.DR_AND_TR),
    _sample("Gus", "presses keys at random", Kind.RANDOM_KEYS),
    _sample("Hana", "mixes up short e and i", Kind.SWAPS_E_AND_I, "other-vowel"),
    _sample("Ivan", "plays the games, and misses every check", Kind.GAMES_ONLY, "long-vowel"),
    _sample("Jada", "stops halfway through each check", Kind.STOPS_HALFWAY, "long-vowel"),
    _masters("Kai", "short-vowel", 7, "learns short vowels in the eighth week"),
    _masters("Lena", "digraph", 8, "learns digraphs in the ninth week"),
    _masters("Milo", "long-vowel", 9, "learns long vowels in the tenth week"),
    _masters("Nia", "blend", 4, "learns blends in the fifth week"),
    _slips("Omar", "short-vowel", 10, "slips back in short vowels near the end"),
    _steady("Pia", "final-consonant", "has only first sounds so far"),
    _steady("Quinn", "short-vowel", "stays at short vowels"),
    _steady("Rosa", "digraph", "stays at digraphs"),
    _steady("Sam", "blend", "stays at blends"),
    _steady("Tara", "long-vowel", "stays at long vowels"),
    _masters("Uma", "other-vowel", 9, "learns ar, oi and ou in the tenth week"),
    _steady("Vic", "other-vowel", "stays at vowels such as ar, oi and ou"),
    _steady("Wren", "inflection", "stays at endings such as -ed"),
    _steady("Yusuf", "", "spells nearly everything"),
)
