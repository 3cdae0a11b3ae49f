"""A student's recent first tries at known words, and when a missed word is due again."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import takewhile

from django.db.models import Q
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports.learner.evidence import SAID
from classrooms.word_lists.voice import Voice
from games.engine.practice import Support
from games.planning.today.progress import start_of
from words.features.capitals import has_wrong_capitals

REMEMBERED_FOR = timedelta(days=90)
RETURNS_AFTER_DAYS = (1, 2, 4, 7)  # by how many days it has been right since the miss
UNAIDED_DAYS_TO_RETIRE = 2
MISSED_DAYS_TO_REST = 3  # in a row; it then waits the longest, and leaves room for other words


@dataclass(frozen=True)
class Try:
    word: str
    day: date
    is_right: bool
    support: Support = Support.NONE
    in_today: bool = False  # and not in a check or a game
    missed_a_capital: bool = False


History = dict[str, list[Try]]  # by word, oldest first


def history_of(student: Student, today: date, doubtful: Collection[int], voice: Voice) -> History:
    """Collect the misses of checks, games and Today, and the dictated words that were right.

    A word that was right after a look is left out, unless tablets cannot say it, so that looking
    was the only way to learn which word it was. So are the `doubtful` sessions, other than Today.
    """
    is_dictated, in_today = Q(task=Attempt.Task.DICTATION), Q(practice=True, bonus=False)
    attempts = student.attempts.filter(
        Q(outcome=Attempt.Outcome.WRONG) | (is_dictated & Q(outcome=Attempt.Outcome.RIGHT)),
        ~Q(session_id__in=doubtful) | in_today,
        made_at__gte=start_of(today - REMEMBERED_FOR),
        intent__in=SAID,
        first_try=True,
        finished=True,
        struck=False,
        session_struck=False,
    ).exclude(intended="")
    history: History = defaultdict(list)
    for each in attempts.defer("laid", "choices"):
        word, is_right = each.intended, each.outcome == Attempt.Outcome.RIGHT
        if is_right and each.aided and not each.support and voice.can_say(word):
            continue
        history[word].append(
            Try(
                word=word,
                day=timezone.localdate(each.made_at),
                is_right=is_right,
                support=Support(each.support),
                in_today=each.practice and not each.bonus and each.task == Attempt.Task.DICTATION,
                missed_a_capital=not is_right and has_wrong_capitals(each.written, word),
            )
        )
    return dict(history)


def due_on(tries: Sequence[Try]) -> date | None:
    """Return the day on which a missed word comes back, or None if it is not owed.

    It waits longer each time that it is right, until it has been right unaided on separate days.
    """
    missed_days = {each.day for each in tries if not each.is_right}
    if not missed_days:
        return None
    since = [each for each in tries if each.day > max(missed_days)]
    if len({each.day for each in since if not each.support}) >= UNAIDED_DAYS_TO_RETIRE:
        return None
    days = sorted({each.day for each in tries}, reverse=True)
    is_stuck = len(list(takewhile(missed_days.__contains__, days))) >= MISSED_DAYS_TO_REST
    waits = (
        RETURNS_AFTER_DAYS if is_stuck else RETURNS_AFTER_DAYS[: len({t.day for t in since}) + 1]
    )
    return days[0] + timedelta(days=waits[-1])


def words_due(history: History, today: date) -> list[str]:
    """Return the missed words that are due, latest first, so that a backlog spoils no spacing."""
    due = {word: day for word, tries in history.items() if (day := due_on(tries)) and day <= today}
    return sorted(due, key=due.__getitem__, reverse=True)


def is_mastered(tries: Sequence[Try]) -> bool:
    """Say whether a word was last right unaided, with no miss still to make up for."""
    return bool(tries) and tries[-1].is_right and not tries[-1].support and not due_on(tries)
