"""Finds the recorded clip of an instruction, a word or a sentence. See docs/developers/speech.md.

A clip is a path under static/. Its name is a hash, so it never gives a word away.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from words.lexicon import normalize
from words.lists import sentence_for
from words.meanings import Meaning

RECORDINGS = Path(__file__).parent / "data" / "recordings.tsv"
# How a word's clip may be worded, the best first. Some words are not clear when said alone.
WORDINGS = ALONE, WORD_LAST, WORD_FIRST = "{}", "The word is {}.", "{} is the word."


@dataclass(frozen=True)
class SpokenSentence:
    text: str  # empty if the entry has no sentence
    clip: str | None


def word_clip(entry: str) -> str | None:
    """Return the clip of an entry as a teacher writes it: "Monday", "didn’t", "ice cream"."""
    word = spoken_form(entry)
    return next(filter(None, (recording_of(wording.format(word)) for wording in WORDINGS)), None)


def spoken_sentence(entry: str) -> SpokenSentence:
    """Return an entry's built-in sentence, with its clip."""
    text = sentence_for(entry)
    return SpokenSentence(text, recording_of(text))


def recording_of(text: str) -> str | None:
    """Return the clip of exactly this text, or None if the tablet's own voice must say it."""
    file = all_recordings().get(text)
    return f"speech/{file}" if file else None


@cache
def all_recordings() -> Mapping[str, str]:
    """Return the file of each recorded text. A row with no file is a text that no take passed."""
    rows = (line.split("\t") for line in RECORDINGS.read_text(encoding="utf-8").splitlines())
    return {text: file for text, file, *_ in rows if file}


def spoken_form(entry: str) -> str:
    """Return the text under which an entry is recorded. Capitals and hyphens make no sound."""
    return " ".join(normalize(entry).replace("-", " ").replace(".", " ").split())


def meaning_line(meaning: Meaning) -> str:
    explanation = meaning.meaning[0].lower() + meaning.meaning[1:]
    return f"{meaning.word.capitalize()} means {explanation} {meaning.sentence}"
