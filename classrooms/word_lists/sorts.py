"""A word sort for a small group: a few patterns to tell apart, and words for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, islice
from random import Random

from words.features import marks_of
from words.lexicon import Lexicon
from words.lists import words_for
from words.skills import SKILLS, Skill, pattern_title

COLUMNS = 3
MIN_WORDS, MAX_WORDS = 4, 6  # in a column, with its key word
_MAX_WORD_LENGTH = 8

# A short vowel is sorted against the two that it is most often taken for.
_CONTRASTS = {"a": "eu", "e": "ia", "i": "ea", "o": "ua", "u": "oa"}
_CONTRACTIONS = {each.word for each in words_for("contractions") if not each.word.startswith("i'")}
_HEADINGS = {
    **{vowel: f"short {vowel}" for vowel in _CONTRASTS},
    "doubling": "double it",
    "e-drop": "drop the e",
}


@dataclass(frozen=True)
class Column:
    heading: str
    key_word: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Sort:
    columns: tuple[Column, ...]
    cards: tuple[str, ...]  # shuffled, and the same each time it is printed


def has_sort(skill: Skill) -> bool:
    """Say whether a skill has patterns to tell apart. Heart words and homophones have none."""
    if skill.code == "syllable-sounds":  # most of its words have both of its patterns
        return False
    return len(skill.patterns) > 1 or skill.patterns[0] in _CONTRASTS


def sort_for(skill: Skill, misses: Sequence[tuple[str, str]], lexicon: Lexicon) -> Sort:
    """Build a sort for a skill. `misses`, each a pattern and the word meant, come first."""
    missed = Counter(pattern.strip("-") for pattern, _ in misses)
    usual = Counter(mark.pattern for word in _listed(skill.code) for mark in marks_of(word))
    ranked = sorted(skill.patterns, key=lambda each: (-missed[each.strip("-")], -usual[each]))
    ranked += _CONTRASTS.get(ranked[0], "")
    suited = (code for code, other in SKILLS.items() if other.grade <= max(skill.grade, 2))
    listed = (word for code in (skill.code, *suited) for word in _listed(code))
    best = list(dict.fromkeys((*(meant for _, meant in misses), *listed)))

    patterns: list[str] = []
    columns: list[list[str]] = []
    for pattern in ranked:
        trial = [*patterns, pattern]
        found = [list(islice(_words(each, trial, best, lexicon), MAX_WORDS)) for each in trial]
        if min(map(len, found)) >= MIN_WORDS:
            patterns, columns = trial, found
        if len(patterns) == COLUMNS:
            break
    made = tuple(map(_column, patterns, columns))
    cards = [word for column in made for word in column.words]
    Random(skill.code).shuffle(cards)
    return Sort(made, tuple(cards))


@cache
def _listed(skill_code: str) -> tuple[str, ...]:
    return tuple(each.word for each in words_for(skill_code))


@lru_cache(maxsize=4096)
def _patterns_in(word: str) -> frozenset[str]:
    return frozenset(mark.pattern for mark in marks_of(word))


def _column(pattern: str, words: list[str]) -> Column:
    key_word = min(words[-2:], key=len)  # the missed words come first, and are for sorting
    rest = tuple(word for word in words if word != key_word)
    return Column(_HEADINGS.get(pattern) or _heading(pattern), key_word, rest)


def _heading(pattern: str) -> str:
    """Keep the hyphen that shows where letters stand, and drop those inside a description."""
    return pattern if pattern.endswith("-") else pattern_title(pattern)


def _words(pattern: str, among: list[str], best: list[str], lexicon: Lexicon) -> Iterator[str]:
    """Familiar words that belong in this column and in no other."""
    for word in chain(best, _more_with(pattern, best, lexicon)):
        is_contraction = "'" in pattern and word in _CONTRACTIONS
        if len(word) <= _MAX_WORD_LENGTH and (lexicon.is_familiar(word) or is_contraction):
            shown = _patterns_in(word)
            if shown.intersection(among) == {pattern}:
                yield word


def _more_with(pattern: str, used: list[str], lexicon: Lexicon) -> Iterator[str]:
    letters = re.compile(pattern.strip("-").replace("_", "."))
    found = filter(letters.search, lexicon.familiar.difference(used))
    yield from sorted(found, key=lambda word: (word.endswith(("s", "ed", "ing")), len(word), word))
