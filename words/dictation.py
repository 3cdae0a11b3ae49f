"""How tablets dictate an entry, and which entries they can."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from typing import Self

from words.entries import key_of
from words.features.homophones import homophones_of
from words.lexicon import standard_lexicon
from words.lists import sentence_for
from words.sounds import sounds_of
from words.speech import recording_of, spoken_form, spoken_sentence, word_clip


@dataclass(frozen=True)
class Line:
    """A word or a sentence to be said. It holds no text, so a check's view may have it."""

    key: str  # finds a teacher's own recording, which wins
    clip: str | None  # the built-in one, under static/

    @classmethod
    def of_word(cls, entry: str) -> Self:
        return cls(key_for(entry), word_clip(entry))

    @classmethod
    def of_sentence(cls, text: str) -> Self:
        return cls(key_for(text), recording_of(text))


@dataclass(frozen=True)
class Script:
    """What a tablet says to dictate an entry: the word, its sentence, and the word again."""

    word: Line
    sentence: Line | None


@lru_cache(maxsize=4096)
def script_for(entry: str, sentence: str = "") -> Script:
    """Return an entry's script, with the built-in sentence only if no other is given.

    A teacher's sentence may be for another meaning, so none stands in for it, recorded or not.
    """
    sentence = sentence or sentence_for(entry)
    return Script(Line.of_word(entry), Line.of_sentence(sentence) if sentence else None)


def key_for(text: str) -> str:
    """Return the key of a text's recording. Keys are stored, so never change how they are made."""
    letters = " ".join(re.findall(r"[\w']+", key_of(text)))
    return sha256(letters.encode()).hexdigest()[:16]


def can_dictate(entry: str) -> bool:
    """Say whether built-in clips can: the word has one, and if it is a homophone, its sentence."""
    if not word_clip(entry):
        return False
    return bool(spoken_sentence(entry).clip) or not sounds_like_another(entry)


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
