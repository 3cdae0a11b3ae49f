"""Lines a word's letters up with its sounds, and says where each sound stands."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf, log

from words.guesser.keys import sound_key
from words.guesser.parts import LONGEST_PART, SILENT, Part, Place, letter_by_letter, sounded_out
from words.sounds import sounds_of

Pairs = tuple[tuple[str, str], ...]  # letters, and their sound

_PRONUNCIATIONS = 2
_JOINED = {
    ("AA", "R"): "AR",
    ("AO", "R"): "OR",
    ("EH", "R"): "AIR",
    ("IH", "R"): "EAR",
    ("IY", "R"): "EAR",
    ("AH", "L"): "AXL",
    ("Y", "UW"): "YU",
    ("Y", "AH"): "YU",
    ("K", "S"): "KS",
    ("G", "Z"): "KS",
    ("K", "W"): "KW",
}
_JOINED_AS = {"KS": "xc?", "KW": "qu", "YU": "u|ew|ue|eu|eau|iew", "AXL": "le|[aeio]ll?"}
_LONG = {"EY", "IY", "AY", "OW", "UW", "YU", "AIR", "EAR"}
_ODD_VOWEL = 0.005
_ODD_CONSONANTS = {"ZH": "ge", "Z": "x", "NG": "ngue", "K": "que", "T": "th"}
_ODD, _SILENT_E, _SILENT_OTHER, _NO_LETTER, _ANY_LETTER = 6.0, 2.0, 7.0, 10.0, 12.0


def readings_of(word: str) -> list[list[Part]]:
    """Return the word's parts for each way to say it. British spellings have none listed."""
    said = sounds_of(word)[:_PRONUNCIATIONS]
    return [parts_of(word, sounds) for sounds in said] or [letter_by_letter(word)]


def parts_of(word: str, sounds: Sequence[str]) -> list[Part]:
    """Return the word's parts, given its sounds in CMUdict's symbols without stress."""
    _, pairs = _align(word, tuple(sounds))
    heard = [at for at, (_, sound) in enumerate(pairs) if sound]
    syllables = sum(_is_vowel(sound) for _, sound in pairs)
    parts = []
    for at, (letters, sound) in enumerate(pairs):
        before = [pairs[other][1] for other in heard if other < at]
        after = [pairs[other][1] for other in heard if other > at]
        sound = _as_heard(letters, sound, before, after, syllables)
        is_ending = at == len(pairs) - 1 and letters in ("s", "ed") and len(before) > 2
        place = Place.ENDING if is_ending else _place(sound, before, after)
        parts.append(Part(letters, sound, place))
    # A silent e may follow the consonant after the last vowel, if that is long: bote, botes.
    stem = len(parts) - (parts[-1].place is Place.ENDING and parts[-1].letters == "s")
    last = parts[max(stem - 2, 0) : stem]
    if last and last[0].sound in _LONG and last[-1].place is Place.ALONE:
        parts.insert(stem, Part("", SILENT, Place.UNWRITTEN))
    return parts


def key_of(parts: Sequence[Part]) -> str:
    """Return the sound key of the word as a child would sound it out."""
    plainest = {"K": "k", "Z": "z", "ZH": "sh"}
    ways = ((part.sound, sounded_out()[part.sound]) for part in parts)
    spelling = "".join(plainest.get(s) or max(w, key=w.__getitem__) for s, w in ways)
    return sound_key(re.sub("e$", "y", spelling))  # this e is heard


def _is_vowel(sound: str) -> bool:
    return sound.startswith(("A", "E", "I", "O", "U", "YU"))


@cache
def _align(letters: str, sounds: tuple[str, ...]) -> tuple[float, Pairs]:
    """Return the cheapest way to share the letters among the sounds, with its cost."""
    if not letters and not sounds:
        return 0.0, ()
    found: tuple[float, Pairs] = (inf, ())
    for sound, count in _next_sounds(sounds):
        for end in range(0 if count else 1, min(LONGEST_PART, len(letters)) + 1):
            if (cost := _cost(letters[:end], sound)) < found[0]:
                more, rest = _align(letters[end:], sounds[count:])
                found = min(found, (cost + more, ((letters[:end], sound), *rest)))
    return found


def _next_sounds(sounds: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    yield SILENT, 0
    if sounds:
        yield sounds[0], 1
    if len(sounds) > 1 and (joined := _JOINED.get((sounds[0], sounds[1]))):
        yield joined, 2


@cache
def _cost(letters: str, sound: str) -> float:
    if sound == SILENT:
        return _SILENT_E if letters == "e" else _SILENT_OTHER if len(letters) == 1 else inf
    if sound in _JOINED.values():
        # Below the cost of its two sounds apart, so that a pair is joined wherever it can be.
        spelled = _JOINED_AS.get(sound, "[aeiou]+rr?")
        return 0.0 if re.fullmatch(spelled, letters) else inf
    chance = sounded_out()[sound].get(letters, 0)
    if _is_vowel(sound):
        spelled = r"[aeiouy]*rr?e?" if sound == "ER" else r"[aeiouy]+(?:w|gh)?"
        chance = max(chance, _ODD_VOWEL) if re.fullmatch(spelled, letters) else 0
    elif letters in ("er", "es", "nd", "nk", "tr"):  # children's spellings, and no word's
        chance = 0
    if chance:
        return -log(chance)
    if letters == _ODD_CONSONANTS.get(sound):
        return _ODD
    return {0: _NO_LETTER, 1: _ANY_LETTER}.get(len(letters), inf)


def _as_heard(letters: str, sound: str, before: list[str], after: list[str], syllables: int) -> str:
    following = after[0] if after else ""
    # These pronunciations mark no stress, so a weak vowel is told by its spelling and place.
    if syllables > 1 and sound == "AH":
        opens = not any(map(_is_vowel, before))
        return "AH" if opens and letters in ("u", "o", "ou") else "AX"
    if sound == "IH" and any(map(_is_vowel, before)) and following != "NG":
        return "AX"
    if sound in ("T", "D") and following == "R":
        return sound + "R"
    between_vowels = before and _is_vowel(before[-1]) and following in ("ER", "AXL", "IY", "IH")
    return "DX" if sound == "T" and between_vowels else sound


def _place(sound: str, before: list[str], after: list[str]) -> Place:
    if sound == SILENT:
        return Place.UNHEARD
    if _is_vowel(sound):
        return Place.WEAK if sound == "AX" else Place.VOWEL
    if not before:
        return Place.FIRST
    if after and not _is_vowel(after[0]):
        return Place.NASAL if sound in ("M", "N", "NG") else Place.BLENDED
    if _is_vowel(before[-1]):
        return Place.ALONE
    return Place.BLENDED if after else Place.TRAILING
