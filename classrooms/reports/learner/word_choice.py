"""Choose the words of a check, so that the answers tell the most and suit the children."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from datetime import date
from functools import cache

from classrooms.reports.learner.advice import Learner
from classrooms.reports.learner.statuses import Status
from classrooms.reports.learner.steps import BLENDS, PARENT, PARTS, STEPS, rank_of, step_of
from words.features import marks_of
from words.lists import CheckWord, words_for
from words.skills import SKILLS

CHECK_LENGTH = 10
FOLLOW_UPS = 3  # words for each child alone, where tablets say them
EASIEST_WORDS = rank_of("short-vowel")  # even a child who is learning consonants needs whole words

# What the first word with a step, skill or pattern is worth to a check.
_STEP = 2.0
_START = 3.0
_FOLLOW_UP = 5.0
_UNSEEN_SKILL = 1.0
_UNSEEN_BLEND = 1.5
_UNSEEN_WEEKS = 8  # by then a thing is worth as much as if it had never been asked
# What each further word is worth, against the one before it.
_NEXT_OF_STEP, _NEXT_OF_SKILL, _NEXT_OF_PATTERN = 0.7, 0.5, 0.1
_RESTS_FOR_DAYS = 20  # so that a check asks for a pattern, and not for last week's word
_READY_SHARE = 1 / 3  # of a class, before it is asked a later grade's skill


def skills_to_check(learners: Sequence[Learner], *, grade: int, untaught: Set[str]) -> list[str]:
    """Return the taught skills that some child can reach: the grade's, and what many are up to."""

    def is_due(code: str) -> bool:
        ready = sum(each.level is not None and each.level >= rank_of(code) for each in learners)
        is_early = SKILLS[code].grade > grade and not ready >= _READY_SHARE * len(learners) > 0
        return not is_early and (not learners or any(each.is_in_reach(code) for each in learners))

    return [code for code in SKILLS if code not in untaught and is_due(code)]


def skills_of(word: str) -> set[str]:
    """Return the skills that it takes to spell a word."""
    return _shown_by(word) & SKILLS.keys()


def check_words(
    learners: Sequence[Learner],
    *,
    skills: Collection[str],
    last_asked: Mapping[str, date],
    today: date,
    allows: Callable[[str], bool] = bool,
    count: int = CHECK_LENGTH,
) -> list[CheckWord]:
    """Return a check for a class, a group or one child, from easy to hard.

    It keeps an eye on every step, goes round the blends and skills that were asked longest ago,
    and follows up what is watched or needed. `skills` are those taught, and `last_asked` has the
    day on which each word was last dictated to these children.
    """
    listed = [word for word in _listed(skills) if allows(word.word)]
    top = max((EASIEST_WORDS, *map(rank_of, skills)))
    fair = [word for word in listed if skills_of(word.word) <= set(skills)]
    pool = fair if len(fair) >= count else [word for word in listed if _rank(word) <= top]
    rested = [
        word
        for word in pool
        if (today - last_asked.get(word.word, date.min)).days > _RESTS_FOR_DAYS
    ]
    pool = rested if len(rested) >= count else pool
    pool.sort(key=lambda word: last_asked.get(word.word, date.min))
    return _easy_to_hard(_best(pool, _worths(learners, last_asked, today), count))


def _worths(
    learners: Sequence[Learner], last_asked: Mapping[str, date], today: date
) -> dict[str, float]:
    asked: dict[str, date] = {}
    for word, day in sorted(last_asked.items(), key=lambda item: item[1]):
        asked.update(dict.fromkeys(_shown_by(word), day))

    def unseen(code: str) -> float:
        return min((today - asked.get(code, date.min)).days / 7 / _UNSEEN_WEEKS, 1)

    worths = {
        **dict.fromkeys(STEPS, _STEP),
        **{code: _UNSEEN_SKILL * unseen(code) for code in SKILLS},
        **{code: _UNSEEN_BLEND * unseen(code) ** 2 for code in BLENDS},
    }
    wanted: dict[str, float] = {}
    for learner in learners:
        for code, worth in _wanted_for(learner).items():
            wanted[code] = wanted.get(code, 0) + worth**2 / len(learners)
    # The root of the mean square, so that one child's need is not lost in a class.
    return worths | {code: worths.get(code, 0) + total**0.5 for code, total in wanted.items()}


def _wanted_for(learner: Learner) -> dict[str, float]:
    wanted = {learner.start.step.code: _START} if learner.start else {}
    for code, standing in learner.spelling.items():
        if standing.status.is_concern and step_of(code) not in learner.later:
            parent = learner.spelling.get(PARENT.get(code, ""))
            # Where a whole step is a need, any of its words will do.
            if not (parent and parent.status is Status.NEED) or code in _named_for(learner):
                wanted[code] = _FOLLOW_UP
    return wanted


def _named_for(learner: Learner) -> set[str]:
    return {code for focus in (*learner.needs, *learner.watch) for code in focus.codes}


def _best(pool: Iterable[CheckWord], worths: Mapping[str, float], count: int) -> list[CheckWord]:
    """Choose, one at a time, whichever word tells the most for its length."""
    left, asked = list(pool), Counter[str]()
    chosen: list[CheckWord] = []
    while left and len(chosen) < count:
        now = {code: worth * _next_share(code) ** asked[code] for code, worth in worths.items()}
        values = [
            sum(now.get(code, 0) for code in _in_order(word.word)) / _cost(word) for word in left
        ]
        chosen.append(left.pop(values.index(max(values))))
        asked.update(_shown_by(chosen[-1].word))
    return chosen


def _next_share(code: str) -> float:
    if code in STEPS:
        return _NEXT_OF_STEP
    return _NEXT_OF_SKILL if PARTS[code] else _NEXT_OF_PATTERN


def _cost(word: CheckWord) -> float:
    """A long word tests more, but costs time and courage."""
    return 1 + max(len(word.word) - 5, 0) / 10


def _listed(skills: Collection[str]) -> list[CheckWord]:
    return list(dict.fromkeys(word for code in SKILLS if code in skills for word in _words(code)))


_words = cache(words_for)


@cache
def _in_order(word: str) -> tuple[str, ...]:
    """Return the patterns, skills and steps that a word tries."""
    lines = ((mark.pattern, mark.skill, PARENT[mark.skill]) for mark in marks_of(word))
    return tuple(dict.fromkeys(code for line in lines for code in line))


def _shown_by(word: str) -> set[str]:
    return set(_in_order(word))


def _rank(word: CheckWord) -> int:
    return max(map(rank_of, _in_order(word.word)), default=0)


def _easy_to_hard(words: Iterable[CheckWord]) -> list[CheckWord]:
    return sorted(words, key=lambda word: (_rank(word), len(word.word)))
