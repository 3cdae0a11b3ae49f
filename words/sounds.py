"""How words are said, in CMUdict's ARPAbet, and which of their vowels are stressed."""

from enum import StrEnum
from functools import cache
from importlib.resources import files

Sounds = tuple[str, ...]

VOWEL_SOUNDS = frozenset(
    {"AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"}
)
_HISSES = frozenset({"S", "Z", "SH", "ZH", "CH", "JH"})
_VOICELESS = frozenset({"P", "T", "K", "F", "TH", "S", "SH", "CH"})
_STEADY_ENDINGS: dict[str, tuple[Sounds, ...]] = {
    "ing": (("IH", "NG"),),
    "er": (("ER",),),
    "est": (("AH", "S", "T"), ("IH", "S", "T")),
}


class Stress(StrEnum):
    WEAK = "0"
    MAIN = "1"
    SECOND = "2"


@cache
def _sorted_lines(name: str) -> str:
    return (files("words") / "data" / name).read_text(encoding="ascii")


def _look_up(name: str, word: str) -> list[str]:
    # Bisecting the file's text takes a tenth of the memory of a dict, and no time to load.
    text = _sorted_lines(name)
    low, high = 0, len(text)
    while low < high:
        start = text.rfind("\n", 0, (low + high) // 2) + 1
        end = text.index("\n", start)
        found, _, fields = text[start:end].partition("\t")
        if found == word:
            return fields.split("\t")
        low, high = (end + 1, high) if found < word else (low, start)
    return []


def sounds_of(word: str) -> tuple[Sounds, ...]:
    """Return every pronunciation of a normalized word, or none if it is not known."""
    ways = _look_up("sounds.txt", word) or _look_up("more-sounds.txt", word)
    return tuple(tuple(sounds.split()) for sounds in ways)


def stress_of(word: str, sounds: Sounds) -> tuple[Stress, ...]:
    """Return the stress of each vowel sound. The file omits words with only the first stressed."""
    count = sum(sound in VOWEL_SOUNDS for sound in sounds)
    listed = _look_up("stress.txt", word) if count > 1 else []
    marks = listed[sounds_of(word).index(sounds)] if listed else "1".ljust(count, "0")
    return tuple(map(Stress, marks))


def ending_sounds(ending: str, last: str) -> tuple[Sounds, ...]:
    """Return the ways to say -s, -es, -ed, -ing, -er or -est after a base word's last sound."""
    if ending in ("s", "es"):
        if last in _HISSES:
            return ("IH", "Z"), ("AH", "Z")
        return (("S",),) if last in _VOICELESS else (("Z",),)
    if ending == "ed":
        if last in ("T", "D"):
            return ("IH", "D"), ("AH", "D")
        return (("T",),) if last in _VOICELESS else (("D",),)
    return _STEADY_ENDINGS[ending]
