"""Recorded speech, found by its exact text. scripts/record_speech.py makes the clips."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from words.meanings import Meaning

RECORDINGS = Path(__file__).parent / "data" / "recordings.tsv"


def word_line(word: str) -> str:
    """Return the sentence in which a word is spoken. The voice garbles a word that stands alone."""
    return f"The word is {word.lower()}."


def meaning_line(meaning: Meaning) -> str:
    explanation = meaning.meaning[0].lower() + meaning.meaning[1:]
    return f"{meaning.word.capitalize()} means {explanation} {meaning.sentence}"


@cache
def all_recordings() -> Mapping[str, str]:
    """The file name of each recorded text. A row with no file is a text that no take passed."""
    rows = (line.split("\t") for line in RECORDINGS.read_text(encoding="utf-8").splitlines())
    return {text: file for text, file, *_ in rows if file}


def recording_of(text: str) -> str | None:
    """The clip's path under static/, or None if the tablet's own voice must say the text."""
    file = all_recordings().get(text)
    return f"speech/{file}" if file else None
