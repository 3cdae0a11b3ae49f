"""Words with which to teach a step or a skill. None needs a later step, if that can be helped."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from classrooms.reports.learner import Focus
from classrooms.reports.learner.steps import rank_of
from words.features import marks_of
from words.lexicon import Lexicon
from words.lists import words_for

WORDS_TO_TEACH = 8


def words_to_teach(skill: str, focuses: Sequence[Focus], lexicon: Lexicon) -> list[str]:
    """Choose words for a skill: up to half that were missed, and new ones with those patterns."""
    missed = Counter(word for _, word in missed_words(skill, focuses) if lexicon.is_familiar(word))
    chosen = [word for word, _ in missed.most_common(WORDS_TO_TEACH // 2)]
    named = frozenset(code for focus in focuses for code in focus.codes)
    for word in _listed(skill, named):
        if len(chosen) < WORDS_TO_TEACH and word not in chosen and word not in lexicon.refused:
            chosen.append(word)
    return sorted(chosen, key=len)


def missed_words(skill: str, focuses: Iterable[Focus]) -> list[tuple[str, str]]:
    """Return the missed words that suit a lesson on the skill, each after its pattern."""
    meant = (miss.meant for focus in focuses for miss in focus.misses if miss.meant)
    return [
        (pattern, word)
        for word in meant
        if not _is_too_hard(word, skill)
        for pattern in _patterns(word, skill)[:1]
    ]


@lru_cache(maxsize=512)
def _listed(skill: str, named: frozenset[str]) -> list[str]:
    return sorted(
        (each.word for each in words_for(skill)),
        key=lambda word: (named.isdisjoint(_patterns(word, skill)), _is_too_hard(word, skill)),
    )


@lru_cache(maxsize=4096)
def _patterns(word: str, skill: str) -> tuple[str, ...]:
    return tuple(mark.pattern for mark in marks_of(word) if mark.skill == skill)


@lru_cache(maxsize=4096)
def _is_too_hard(word: str, skill: str) -> bool:
    # Even a lesson on consonants needs words with a vowel in them.
    reach = max(rank_of(skill), rank_of("short-a"))
    return any(rank_of(mark.skill) > reach for mark in marks_of(word))
