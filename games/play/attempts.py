"""Turning the engine's SeatAttempt, which knows only a seat, into a student's Attempt row."""

from classrooms.models import Attempt
from games.engine.protocol import Outcome, SeatAttempt, Task
from games.play.tables import Player
from games.transactions import Change


def attempts_for(
    change: Change, player: Player, attempt: SeatAttempt, origin: str
) -> list[Attempt]:
    """Build the unsaved Attempt for a player, as a list of one.

    The list is empty for a computer player or a team, whose words belong in no child's report.
    """
    if player.student is None:
        return []
    intended, intent = attempt.intended, Attempt.Intent.KNOWN
    if not intended and attempt.outcome is Outcome.RIGHT:
        intended, intent = attempt.written, Attempt.Intent.ASSUMED
    elif not intended:
        intent = Attempt.Intent.UNKNOWN
    return [
        Attempt(
            student=player.student,
            made_at=change.now,
            task=attempt.task.value,
            outcome=attempt.outcome.value,
            written=attempt.written,
            intended=intended,
            intent=intent,
            laid=list(attempt.laid),
            given=attempt.given,
            choices=list(attempt.choices),
            blend=attempt.blend,
            finished=attempt.finished,
            first_try=attempt.first_try,
            aided=attempt.aided or attempt.support > 0,
            support=attempt.support,
            # In a dictation, a rare word in place of the given one is a plain miss.
            rare=attempt.task is not Task.DICTATION and change.lexicon.is_rare(attempt.written),
            practice=change.session.is_solo,
            placement=change.session.is_placement,
            follow_up=attempt.follow_up,
            session_id=change.session.reported_id,
            sitting=player.sitting_id,
            origin=origin,
        )
    ]
