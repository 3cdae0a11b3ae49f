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

WORD_COUNT = 12
MAX_REVIEW_WORDS = 5
DAYS_RIGHT_TO_RETIRE = 2
SKILLS_AT_ONCE = 3
_NEEDIEST_FIRST = (Status.NEEDS_HELP, Status.GROWING, Status.NOT_ENOUGH, Status.SECURE)
_KNOWN_INTENTS = (Attempt.Intent.KNOWN, Attempt.Intent.CONFIRMED, Attempt.Intent.CORRECTED)
_SPELLING_TASKS = (Attempt.Task.DICTATION, Attempt.Task.SPELLING)

# For each word, its first attempts: the day, and whether it was right.
History = dict[str, list[tuple[date, bool]]]


def practice_for(student: Student, rng: Random) -> Options:
    """Choose the words of a solo dictation for this student, and return its options."""
    history, lexicon = _history(student), lexicon_for(student.classroom_id)
    review = islice(_words_to_review(history, timezone.localdate()), MAX_REVIEW_WORDS)
    offered = dict.fromkeys(chain(review, _words_for_weak_skills(student, history, rng)))
    words = [word for word in offered if lexicon.check(word) is not Verdict.BLOCKED][:WORD_COUNT]
    rng.shuffle(words)
    sentences = tuple(map(sentence_for, words))
    return Options(words=tuple(words), sentences=sentences, recorded=True, coached=True)


def _history(student: Student) -> History:
    """Collect the student's first attempts at words whose intended spelling is known.

    A word spelled rightly after a peek is left out, unless it has no recording, so that peeking was
    the only way to learn which word it was.
    """
    attempts = student.attempts.filter(
        task__in=_SPELLING_TASKS,
        intent__in=_KNOWN_INTENTS,
        first_try=True,
        finished=True,
        struck=False,
    )
    history: History = defaultdict(list)
    for word, at, outcome, aided in attempts.exclude(intended="").values_list(
        "intended", "made_at", "outcome", "aided"
    ):
        if outcome == Attempt.Outcome.WRONG or not aided or not clip_to_dictate(word):
            history[word].append((timezone.localdate(at), outcome == Attempt.Outcome.RIGHT))
    return history


def _words_to_review(history: History, today: date) -> Iterator[str]:
    """Yield missed words to review, starting with the one that has waited longest.

    A word comes back, at most once a day, until it has been right on two later days.
    """
    for word, attempts in sorted(history.items(), key=lambda item: item[1][-1][0]):
        missed = max((day for day, right in attempts if not right), default=None)
        if missed and attempts[-1][0] < today:
            days_right = {day for day, right in attempts if right and day > missed}
            if len(days_right) < DAYS_RIGHT_TO_RETIRE:
                yield word


def _words_for_weak_skills(student: Student, history: History, rng: Random) -> Iterator[str]:
    """Yield words from the weakest few skills in turn.

    The other skills follow, in case a short list runs out.
    """
    summary, untaught = latest_report(student).summary, untaught_in(student.classroom)

    def priority(code: str) -> tuple[int, int]:
        """A sort key that puts the skills most in need of practice first."""
        status = summary.standing(code).status if summary else Status.NOT_ENOUGH
        known = status in _NEEDIEST_FIRST and code not in untaught
        rank = _NEEDIEST_FIRST.index(status) if known else len(_NEEDIEST_FIRST)
        # A skill from a later grade is practiced only once it has shown a need.
        ahead = status is not Status.NEEDS_HELP and SKILLS[code].grade > student.classroom.grade
        return ahead, rank

    def candidate_words(code: str) -> list[str]:
        """The skill's words, shuffled: unattempted ones first, and of those the recorded."""
        words = [each.word for each in words_for(code)]
        rng.shuffle(words)
        return sorted(words, key=lambda word: (word in history, not clip_to_dictate(word)))

    codes = sorted(SKILLS, key=priority)
    for first in range(0, len(codes), SKILLS_AT_ONCE):
        lists = map(candidate_words, codes[first : first + SKILLS_AT_ONCE])
        yield from (word for row in zip_longest(*lists) for word in row if word)
