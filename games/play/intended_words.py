"""Asking a student, during a break, which word their misspelling was meant to be."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet

from classrooms import prepared
from classrooms.models import Attempt
from classrooms.reports import intended_words
from games.engine.narration import SPELLED_SO, Notice
from games.engine.protocol import PhaseKind
from games.play.tables import LiveTable, Player, load_table_at
from games.transactions import Change


@dataclass(frozen=True)
class Question:
    """A misspelled attempt, and the words that it may have been meant as."""

    player: Player
    attempt: Attempt
    guesses: list[str]


def question_on(live: LiveTable, tablet_id: int) -> Question | None:
    """The next question for a player on this tablet, if there is one."""
    return next(_questions(live, tablet_id), None)


def answer(change: Change, *, tablet_id: int, attempt_id: int | None, word: str) -> Notice | None:
    """Store the student's answer, and return a notice that shows how their word is spelled.

    Return None if they meant none of the guesses, or the answer does not fit the current question.
    """
    live = load_table_at(change.session, tablet_id)
    question = question_on(live, tablet_id) if live else None
    if live is None or question is None or question.attempt.pk != attempt_id:
        return None
    if word and word not in question.guesses:
        return None
    intended_words.confirm(question.attempt, word or None)
    change.mark_changed(live.table.pk)
    name = question.player.name if len(live.seats_on(tablet_id)) > 1 else ""
    return Notice("", SPELLED_SO, word=word, to=name) if word else None


def _questions(live: LiveTable, tablet_id: int) -> Iterator[Question]:
    if live.phase.kind is not PhaseKind.BREAK:
        return
    for seat in live.seats_on(tablet_id):
        if (student := live.players[seat].student) is None:
            continue
        written = live.activity.narrator.written(live.position.view(seat))
        for attempt in _unexplained_misses(student.pk, live.session.pk):
            if attempt.written in written and (guesses := intended_words.guesses_for(attempt)):
                yield Question(live.players[seat], attempt, guesses)


@prepared.Query
def _unexplained_misses(student_id: int, session_id: int) -> QuerySet[Attempt]:
    """The student's misspellings in the session whose intended word has not been given."""
    # Reports count only first attempts, so only those are worth a child's time.
    misses = Attempt.objects.filter(
        student=student_id,
        session_id=session_id,
        outcome=Attempt.Outcome.WRONG,
        intent__in=intended_words.UNANSWERED,
        finished=True,
        first_try=True,
    )
    return misses.select_related("student")
