"""Find the real word that two joined cards sound like: scab, for sk and ab."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from words.lexicon import Lexicon, Verdict, standard_lexicon
from words.sounds import VOWEL_SOUNDS, Sounds, sounds_of

_START_AND_ENDING = re.compile(r"(s?qu|y|[^aeiouy]*)(.+)")


@dataclass(frozen=True)
class _ShortWords:
    """The familiar words of one syllable, and how their starts and endings are most often said."""

    starts: dict[str, Sounds]
    endings: dict[str, Sounds]
    by_sounds: dict[Sounds, list[str]]


def word_sounding_like(start: str, ending: str, lexicon: Lexicon) -> str:
    """Return a familiar word that is said as these consonants and this ending are, or ""."""
    known = _short_words()
    if start not in known.starts or ending not in known.endings:
        return ""
    words = known.by_sounds.get(known.starts[start] + known.endings[ending], [])
    allowed = (word for word in words if lexicon.check(word) is Verdict.OK)
    return next((word for word in allowed if word != start + ending), "")


@cache
def _short_words() -> _ShortWords:
    starts: dict[str, Counter[Sounds]] = defaultdict(Counter)
    endings: dict[str, Counter[Sounds]] = defaultdict(Counter)
    by_sounds = defaultdict(list)
    for word in sorted(standard_lexicon().familiar, key=lambda word: (len(word), word)):
        sounds = next(iter(sounds_of(word)), ())
        vowels = [at for at, sound in enumerate(sounds) if sound in VOWEL_SOUNDS]
        if len(vowels) == 1 and (parts := _START_AND_ENDING.fullmatch(word)):
            starts[parts[1]][sounds[: vowels[0]]] += 1
            endings[parts[2]][sounds[vowels[0] :]] += 1
            by_sounds[sounds].append(word)
    return _ShortWords(_commonest(starts), _commonest(endings), dict(by_sounds))


def _commonest(counts: dict[str, Counter[Sounds]]) -> dict[str, Sounds]:
    return {letters: ways.most_common(1)[0][0] for letters, ways in counts.items()}
