"""Choose the next bonus word for one child in a game, so that its answer tells the most."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from random import Random

from classrooms.reports.learner.advice import Learner
from classrooms.reports.learner.doubtful import is_stray
from classrooms.reports.learner.evidence import RIGHT, Row, findings
from classrooms.reports.learner.statuses import Status, of_counts
from classrooms.reports.learner.steps import BLENDS, PARENT, STEPS, is_strand, rank_of
from classrooms.reports.learner.word_choice import EASIEST_WORDS
from words.dictation import can_dictate
from words.features import marks_of
from words.lists import words_for
from words.skills import SKILLS

LOOKS_BACK = 40  # dictated words
_SHORTEST = 3  # letters; a shorter word is hard to catch, and tells little
_MISSES_BEFORE_A_REST = 3  # in a row, and then comes a word that the child can probably spell
# What a word is worth for each step, skill or pattern in it.
_FOLLOW_UP = 4.0
_UNSEEN_STEP = 3.0
_UNSEEN_SKILL = 1.0
_UNSEEN_BLEND = 0.3
_FOLLOWS_FOR = 2  # right answers after a miss
_NEXT_OF_NEED = 0.3  # a need is known already, so each further word of a day tells less

Outcomes = Mapping[str, list[bool]]  # by step, skill and pattern, the oldest first


@cache
def recorded_words() -> dict[str, tuple[str, ...]]:
    """Return each listed word that a clip can dictate, with its steps, skills and patterns.

    Heart words and homophones are left to checks. A game has few words, and these would crowd out
    those that find where a child starts.
    """
    listed = sorted({each.word for code in SKILLS for each in words_for(code)})
    codes = {word: _codes_in(word) for word in listed if len(word) >= _SHORTEST}
    return {
        word: its
        for word, its in codes.items()
        if can_dictate(word) and not any(map(is_strand, its))
    }


@cache
def easiest_words() -> frozenset[str]:
    """Return the recorded words that are in every child's reach."""
    return frozenset(word for word in recorded_words() if _rank(word) <= EASIEST_WORDS)


def next_bonus_word(
    learner: Learner, earlier: Sequence[Row], *, among: Iterable[str], usual: int, rng: Random
) -> str | None:
    """Return the best of these recorded words, or None if none is in the child's reach.

    `earlier` has the child's latest dictated words, the oldest first, with those that the report
    does not know yet. `usual` is the rank at which the class's grade begins.
    """
    answers = [row for row in earlier if not row.left_out and not is_stray(row)]
    news = [row for row in answers if row.day >= learner.overview.as_of]
    top = _top_rank(learner, _outcomes(news), usual)
    words = sorted(word for word in among if _rank(word) <= top)
    rng.shuffle(words)
    latest = news[-_MISSES_BEFORE_A_REST:]
    needs_rest = len(latest) == _MISSES_BEFORE_A_REST and all(r.outcome != RIGHT for r in latest)
    worths = _worths(learner, _outcomes(answers), _outcomes(news))
    asked = {row.intended for row in earlier}

    def merit(word: str) -> tuple[bool, bool, float]:
        codes = recorded_words()[word]
        is_taught = all(learner.standing(code).status is not Status.NOT_TAUGHT for code in codes)
        worth = sum(worths[code] for code in codes)
        return (
            is_taught,
            word not in asked,
            -worth - len(word) if needs_rest else worth / (4 + len(word)),
        )

    return max(words, key=merit, default=None)


def _top_rank(learner: Learner, news: Outcomes, usual: int) -> float:
    """Go one step past the child's level, but not past one that is unmet, or is failing today."""
    failing = (
        rank_of(code)
        for code, step in STEPS.items()
        if step.rank is not None and code in news
        if of_counts(news[code].count(True), news[code].count(False)) is Status.NEED
    )
    reach = max(learner.level or 0, usual) + 1
    return max(min(reach, learner.ceiling, min(failing, default=inf)), EASIEST_WORDS)


def _worths(learner: Learner, lately: Outcomes, news: Outcomes) -> dict[str, float]:
    watched = {code for focus in learner.watch for code in (focus.skill, *focus.codes)}
    worths = {
        code: 0.0
        if learner.standing(code).known
        else _UNSEEN_STEP / (1 + len(lately.get(code, [])))
        for code in STEPS
    }
    for code in PARENT:
        tries, standing = lately.get(code, []), learner.standing(code)
        unseen = _UNSEEN_SKILL if code in SKILLS else _UNSEEN_BLEND * (code in BLENDS)
        worth = 0.0 if standing.known else unseen / (1 + len(tries)) ** 2
        today = news.get(code, [])
        if standing.status is Status.NEED:
            worth += _FOLLOW_UP * _NEXT_OF_NEED ** (1 + len(today))
        elif not all(tries[-_FOLLOWS_FOR:]) or (code in watched and len(today) < _FOLLOWS_FOR):
            worth += _FOLLOW_UP if code in SKILLS or code in BLENDS else 0
        worths[code] = worth
    return worths


def _outcomes(rows: Iterable[Row]) -> Outcomes:
    outcomes = defaultdict(list)
    for row in rows:
        for found in findings(row):
            outcomes[found.code].append(found.right)
    return outcomes


def _codes_in(word: str) -> tuple[str, ...]:
    lines = ((PARENT[mark.skill], mark.skill, mark.pattern) for mark in marks_of(word))
    return tuple(dict.fromkeys(code for line in lines for code in line))


@cache
def _rank(word: str) -> int:
    return max(map(rank_of, recorded_words()[word]), default=0)
