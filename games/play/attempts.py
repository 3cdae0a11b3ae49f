"""Turns what a seat tried into a student's attempt."""

from classrooms.models import Attempt
from games.engine.protocol import Outcome, SeatAttempt, Task
from games.play.tables import Player
from games.transactions import Change


def attempts_for(change: Change, player: Player, tried: SeatAttempt, origin: str) -> list[Attempt]:
    """None for a computer player or a team: their words are no child's."""
    if player.student is None:
        return []
    intended, intent = tried.intended, Attempt.Intent.KNOWN
    if not intended and tried.outcome is Outcome.RIGHT:
        intended, intent = tried.written, Attempt.Intent.ASSUMED
    elif not intended:
        intent = Attempt.Intent.UNKNOWN
    return [
        Attempt(
            student=player.student,
            made_at=change.now,
            task=tried.task.value,
            outcome=tried.outcome.value,
            written=tried.written,
            intended=intended,
            intent=intent,
            laid=list(tried.laid),
            given=tried.given,
            choices=list(tried.choices),
            blend=tried.blend,
            finished=tried.finished,
            first_try=tried.first_try,
            aided=tried.aided,
            # In a dictation, a rare word in place of the given one is a plain miss.
            rare=tried.task is not Task.DICTATION and change.lexicon.is_rare(tried.written),
            session_id=change.session.pk,
            sitting=player.sitting_id,
            origin=origin,
        )
    ]
