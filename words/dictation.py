"""Which words a recording alone can dictate."""

from collections import Counter
from functools import cache

from words.lexicon import standard_lexicon
from words.sounds import sounds_of
from words.speech import recording_of, word_line


def clip_to_dictate(word: str) -> str:
    """Return the recording that dictates a word.

    Empty unless a take has passed the speech check, and no familiar word sounds the same.
    """
    clip = recording_of(word_line(word))
    return clip if clip and not sounds_like_another(word) else ""


def sounds_like_another(word: str) -> bool:
    itself = word in standard_lexicon().familiar
    return any(_spellings()[sounds] > itself for sounds in sounds_of(word))


@cache
def _spellings() -> Counter[tuple[str, ...]]:
    return Counter(
        sounds for word in standard_lexicon().familiar for sounds in set(sounds_of(word))
    )
