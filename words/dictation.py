"""How tablets dictate an entry, and which entries they can."""

from collections import Counter
from functools import cache

from words.features.homophones import homophones_of
from words.lexicon import standard_lexicon
from words.sounds import sounds_of
from words.speech import spoken_form, spoken_sentence, word_clip


def clips_to_dictate(entry: str) -> tuple[str, ...]:
    """Return the clips to play in turn: word, sentence, word, or with no sentence the word.

    Empty if the word has no clip, or sounds like another and no sentence tells them apart.
    """
    word, sentence = word_clip(entry), spoken_sentence(entry).clip
    if word and sentence:
        return word, sentence, word
    return (word,) if word and not sounds_like_another(entry) else ()


def can_dictate(entry: str) -> bool:
    return bool(clips_to_dictate(entry))


def sounds_like_another(entry: str) -> bool:
    word = spoken_form(entry)
    itself = word in standard_lexicon().familiar
    alike = (_spellings()[sounds] > itself for sounds in sounds_of(word))
    return bool(homophones_of(word)) or any(alike)


@cache
def _spellings() -> Counter[tuple[str, ...]]:
    return Counter(
        sounds for word in standard_lexicon().familiar for sounds in set(sounds_of(word))
    )
