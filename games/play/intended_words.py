"""Asking a student, during a break, which word their misspelling was meant to be."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet

from classrooms import prepared
from classrooms.models import Attempt
from classrooms.reports import intended_words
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


def answer(change: Change, *, tablet_id: int, attempt_id: int | None, word: str) -> str:
    """Store the student's answer, and return the word that they meant.

    Return "" if they meant none of the guesses, or the answer does not fit the current question.
    """
    live = load_table_at(change.session, tablet_id)
    question = question_on(live, tablet_id) if live else None
    if live is None or question is None or question.attempt.pk != attempt_id:
        return ""
    if word and word not in question.guesses:
        return ""
    intended_words.confirm(question.attempt, word or None)
    change.mark_changed(live.table.pk)
    return word


def _questions(live: LiveTable, tablet_id: int) -> Iterator[Question]:
    if live.phase.kind is not PhaseKind.BREAK:
        return
    for seat in live.seats_on(tablet_id):
        written = live.activity.narrator.written(live.position.view(seat))
        for attempt in _unexplained_misses(live.players[seat].sitting_id):
            if attempt.written in written and (guesses := intended_words.guesses_for(attempt)):
                yield Question(live.players[seat], attempt, guesses)


@prepared.Query
def _unexplained_misses(sitting: int) -> QuerySet[Attempt]:
    """The sitting's misspellings whose intended word has not been given."""
    # Reports count only first attempts, so only those are worth a child's time.
    misses = Attempt.objects.filter(
        sitting=sitting,
        outcome=Attempt.Outcome.WRONG,
        intent__in=intended_words.UNANSWERED,
        finished=True,
        first_try=True,
    )
    return misses.select_related("student")
