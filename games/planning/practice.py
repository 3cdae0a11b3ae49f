"""Five minutes of practice for one student: words that they missed, then their needs."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import chain, groupby, islice, zip_longest
from random import Random

from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports.judgments import untaught_in
from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import EASIEST_WORDS, skills_of
from classrooms.reports.services import latest_report
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import Voice, voice_of
from games.dictation.rules.state import Options
from games.models import GameSession
from games.planning.checks import words_to_read
from games.planning.needs import Needs, Urgency, needs_of
from words.dictation import can_dictate, key_for
from words.entries import is_blocked
from words.features.capitals import has_wrong_capitals
from words.lists import sentence_for, words_for
from words.skills import SKILLS

WORD_COUNT = 12
MAX_REVIEW_WORDS = 5
DAYS_RIGHT_TO_RETIRE = 2
SKILLS_AT_ONCE = 3
_KNOWN_INTENTS = (Attempt.Intent.KNOWN, Attempt.Intent.CONFIRMED, Attempt.Intent.CORRECTED)
_SPELLING_TASKS = (Attempt.Task.DICTATION, Attempt.Task.SPELLING)

# For each word, its first attempts: the day, and whether it was right.
History = dict[str, list[tuple[date, bool]]]


def practice_for(student: Student, rng: Random) -> Options:
    """Choose the words of a solo dictation for this student, and return its options."""
    learner, lexicon = latest_report(student).learner, lexicon_for(student.classroom_id)
    needs = needs_of(learner, student.classroom.grade)
    voice = voice_of(student.classroom_id)
    doubtful = [flag.session_id for flag in learner.overview.flags if not flag.counted]
    history = _history(student, doubtful, voice)
    untaught, top = untaught_in(student.classroom), max(needs.ceiling, EASIEST_WORDS)

    def is_in_reach(word: str) -> bool:
        return all(rank_of(code) <= top for code in skills_of(word))

    due = filter(is_in_reach, _words_to_review(history, timezone.localdate()))
    listed = list(filter(is_in_reach, _listed_words(needs, history, rng)))
    listed.sort(key=lambda word: not untaught.isdisjoint(skills_of(word)))
    offered = dict.fromkeys(chain(islice(due, MAX_REVIEW_WORDS), listed))
    words = [word for word in offered if not is_blocked(word, lexicon)][:WORD_COUNT]
    rng.shuffle(words)
    given = _sentences_given(student, words)
    return Options(
        words=tuple(words),
        sentences=tuple(given.get(word) or sentence_for(word) for word in words),
        recorded=True,
        coached=True,
        capitals=_missed_a_capital(student, words),
        in_own_voice=tuple(word for word in words if key_for(word) in voice.tokens),
    )


def _sentences_given(student: Student, words: Collection[str]) -> dict[str, str]:
    """Return the sentence with which this class's checks last gave each word to the student."""
    asked = student.attempts.filter(intended__in=words, practice=False).values("session_id")
    sessions = GameSession.objects.filter(classroom=student.classroom_id, pk__in=asked)
    return {
        each.word: each.sentence
        for session in sessions.order_by("pk")
        for each in words_to_read(session)
    }


def _missed_a_capital(student: Student, words: Collection[str]) -> bool:
    """Say whether a capital of one of these words was missed, in a check where they counted."""
    capitalized = [word for word in words if not word.islower()]
    missed = student.attempts.filter(intended__in=capitalized, outcome=Attempt.Outcome.WRONG)
    pairs = missed.filter(struck=False).values_list("written", "intended")
    return any(has_wrong_capitals(written, word) for written, word in pairs)


def _history(student: Student, doubtful: Collection[int], voice: Voice) -> History:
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
        session_struck=False,
    ).exclude(session_id__in=doubtful)
    history: History = defaultdict(list)
    for word, at, outcome, aided in attempts.exclude(intended="").values_list(
        "intended", "made_at", "outcome", "aided"
    ):
        if outcome == Attempt.Outcome.WRONG or not aided or not voice.can_say(word):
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


def _listed_words(needs: Needs, history: History, rng: Random) -> Iterator[str]:
    """Yield words from the most pressing few skills in turn.

    The other skills follow, from the student's level down, in case the lists run out.
    """

    def candidate_words(code: str) -> list[str]:
        """The skill's words, shuffled: unattempted ones first, and of those the recorded."""
        words = [each.word for each in words_for(code)]
        rng.shuffle(words)
        return sorted(words, key=lambda word: (word in history, not can_dictate(word)))

    others = sorted(SKILLS, key=lambda code: (rank_of(code) > needs.level, -rank_of(code)))
    for codes in (*_groups_of(needs.wanted), *_groups_of(dict.fromkeys(others, Urgency.NONE))):
        lists = map(candidate_words, codes)
        yield from (word for row in zip_longest(*lists) for word in row if word)


def _groups_of(skills: Mapping[str, Urgency]) -> Iterator[list[str]]:
    """Yield the skills in order, a few at a time. A need shares no group with what is not one."""
    for _, alike in groupby(skills, key=skills.__getitem__):
        while group := list(islice(alike, SKILLS_AT_ONCE)):
            yield group
