"""Five minutes of practice for one student: words that they missed, then their weak skills."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import chain, islice, zip_longest
from random import Random

from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports.judgments import untaught_in
from classrooms.reports.services import latest_report
from classrooms.reports.statuses import Status
from classrooms.word_lists.rulings import lexicon_for
from games.dictation.rules.state import Options
from words.dictation import clip_to_dictate
from words.lexicon import Verdict
from words.lists import sentence_for, words_for
from words.skills import SKILLS

WORDS = 12
MOST_COMING_BACK = 5
DAYS_RIGHT_TO_RETIRE = 2
SKILLS_AT_ONCE = 3
_NEEDIEST_FIRST = (Status.NEEDS_HELP, Status.GROWING, Status.NOT_ENOUGH, Status.SECURE)
_MEANT = (Attempt.Intent.KNOWN, Attempt.Intent.CONFIRMED, Attempt.Intent.CORRECTED)
_SPELLED = (Attempt.Task.DICTATION, Attempt.Task.SPELLING)


def practice_for(student: Student, rng: Random) -> Options:
    history, lexicon = _history(student), lexicon_for(student.classroom_id)
    back = islice(_coming_back(history, timezone.localdate()), MOST_COMING_BACK)
    offered = dict.fromkeys(chain(back, _for_weak_skills(student, history, rng)))
    words = [word for word in offered if lexicon.check(word) is not Verdict.BLOCKED][:WORDS]
    rng.shuffle(words)
    sentences = tuple(map(sentence_for, words))
    return Options(words=tuple(words), sentences=sentences, recorded=True, coached=True)


History = dict[
    str, list[tuple[date, bool]]
]  # each word's first tries: the day, and if it was right


def _history(student: Student) -> History:
    """A word spelled after a peek is left out, unless peeking was the only way to be told it."""
    tries = student.attempts.filter(
        task__in=_SPELLED, intent__in=_MEANT, first_try=True, finished=True, struck=False
    )
    history: History = defaultdict(list)
    for word, at, outcome, aided in tries.exclude(intended="").values_list(
        "intended", "made_at", "outcome", "aided"
    ):
        if outcome == Attempt.Outcome.WRONG or not aided or not clip_to_dictate(word):
            history[word].append((timezone.localdate(at), outcome == Attempt.Outcome.RIGHT))
    return history


def _coming_back(history: History, today: date) -> Iterator[str]:
    """Until it has been right on two later days. Whatever has waited longest comes first."""
    for word, tries in sorted(history.items(), key=lambda item: item[1][-1][0]):
        missed = max((day for day, right in tries if not right), default=None)
        if missed and tries[-1][0] < today:
            days_right = {day for day, right in tries if right and day > missed}
            if len(days_right) < DAYS_RIGHT_TO_RETIRE:
                yield word


def _for_weak_skills(student: Student, history: History, rng: Random) -> Iterator[str]:
    """From the neediest skills in turn. The others follow, lest a short list run out."""
    summary, untaught = latest_report(student).summary, untaught_in(student.classroom)

    def need(code: str) -> tuple[int, int]:
        status = summary.standing(code).status if summary else Status.NOT_ENOUGH
        known = status in _NEEDIEST_FIRST and code not in untaught
        rank = _NEEDIEST_FIRST.index(status) if known else len(_NEEDIEST_FIRST)
        # A skill from a later grade is practiced only once it has shown a need.
        ahead = status is not Status.NEEDS_HELP and SKILLS[code].grade > student.classroom.grade
        return ahead, rank

    def freshest(code: str) -> list[str]:
        words = [each.word for each in words_for(code)]
        rng.shuffle(words)
        return sorted(words, key=lambda word: (word in history, not clip_to_dictate(word)))

    codes = sorted(SKILLS, key=need)
    for first in range(0, len(codes), SKILLS_AT_ONCE):
        lists = map(freshest, codes[first : first + SKILLS_AT_ONCE])
        yield from (word for row in zip_longest(*lists) for word in row if word)
