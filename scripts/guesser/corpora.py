"""Reads files of real misspellings, and splits them so that some are never tuned on."""

from hashlib import sha256
from pathlib import Path

from words.lexicon import normalize, standard_lexicon


def scored_pairs(path: Path) -> list[tuple[str, str]]:
    """Return the pairs whose written form is no word, and whose intended form is one."""
    lexicon = standard_lexicon()
    words = lexicon.words | lexicon.rude
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line)
    pairs = ((normalize(written), normalize(meant)) for written, meant in rows)
    return [(written, meant) for written, meant in pairs if written not in words and meant in words]


def is_held_out(meant: str) -> bool:
    """Split by the intended word, so that no word is in both parts."""
    return sha256(meant.encode()).digest()[0] % 2 == 1
