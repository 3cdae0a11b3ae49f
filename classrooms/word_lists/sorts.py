"""A word sort for a small group: a few patterns to tell apart, and words for each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from words.features import marks_of
from words.lexicon import Lexicon
from words.skills import SKILLS, Skill
from words.sorts import VOWEL_CONTRASTS, heading_of, listed_words, words_only_with

COLUMNS = 3
MIN_WORDS, MAX_WORDS = 4, 6  # in a column, with its key word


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
    return len(skill.patterns) > 1 or skill.patterns[0] in VOWEL_CONTRASTS


def sort_for(skill: Skill, misses: Sequence[tuple[str, str]], lexicon: Lexicon) -> Sort:
    """Build a sort for a skill. `misses`, each a pattern and the word meant, come first."""
    missed = Counter(pattern.strip("-") for pattern, _ in misses)
    usual = Counter(mark.pattern for word in listed_words(skill.code) for mark in marks_of(word))
    ranked = sorted(skill.patterns, key=lambda each: (-missed[each.strip("-")], -usual[each]))
    ranked += VOWEL_CONTRASTS.get(ranked[0], "")
    suited = (code for code, other in SKILLS.items() if other.grade <= max(skill.grade, 2))
    listed = (word for code in (skill.code, *suited) for word in listed_words(code))
    best = list(dict.fromkeys((*(meant for _, meant in misses), *listed)))

    patterns: list[str] = []
    columns: list[list[str]] = []
    for pattern in ranked:
        trial = [*patterns, pattern]
        fitting = (words_only_with(each, trial, best, lexicon) for each in trial)
        found = [list(islice(words, MAX_WORDS)) for words in fitting]
        if min(map(len, found)) >= MIN_WORDS:
            patterns, columns = trial, found
        if len(patterns) == COLUMNS:
            break
    made = tuple(map(_column, patterns, columns))
    cards = [word for column in made for word in column.words]
    Random(skill.code).shuffle(cards)
    return Sort(made, tuple(cards))


def _column(pattern: str, words: list[str]) -> Column:
    key_word = min(words[-2:], key=len)  # the missed words come first, and are for sorting
    rest = tuple(word for word in words if word != key_word)
    return Column(heading_of(pattern), key_word, rest)
