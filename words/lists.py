"""The built-in dictation lists: for each skill, regular words from easiest to hardest."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from words.lexicon import normalize
from words.meanings import all_meanings

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class CheckWord:
    word: str
    sentence: str


@cache
def _table(name: str) -> dict[str, str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@cache
def all_sentences() -> Mapping[str, str]:
    """Return the built-in sentence of each word that has one. They are model-written."""
    explained = {word: meaning.sentence for word, meaning in all_meanings().items()}
    return _table("sentences.tsv") | explained


def sentence_for(word: str) -> str:
    """Return a sentence to dictate with the word, or "" if we have none."""
    return all_sentences().get(normalize(word), "")


def words_for(skill_code: str) -> tuple[CheckWord, ...]:
    words = _table("lists.tsv").get(skill_code, "").split()
    return tuple(CheckWord(word, sentence_for(word)) for word in words)
