"""Solo play, which pages call Today: a session beside the class's, where students work alone.

Each game has a table of its own. A game that a student leaves waits there for the rest of the day.
"""

from datetime import datetime

import msgspec
from django.db import transaction

from classrooms.models import Classroom
from classrooms.reports.queue import queue_reports
from games.engine.activity import AnyActivity
from games.engine.protocol import (
    AnyOptions,
    PhaseKind,
)
from games.models import GameSession, Participant, Sitting
from games.play.loading import load_table
from games.play.steps import start_game
from games.seating import during_game
from games.sessions import controls, lifecycle, solo_days
from games.sessions.lifecycle import new_code
from games.transactions import Change

Status = GameSession.Status


def open_solo_session_of(classroom_id: int) -> GameSession | None:
    solo = GameSession.objects.filter(classroom=classroom_id, mode=GameSession.Mode.SOLO)
    return solo.filter(status=Status.PLAYING).first()


@transaction.atomic
def open_solo(classroom: Classroom, now: datetime) -> GameSession:
    """Turn Today on if it is off, and return its open session."""
    lifecycle.lock_for_opening(classroom)
    return open_solo_session_of(classroom.pk) or solo_days.create_session(
        classroom, new_code(), now
    )


def begin(
    change: Change,
    participant: Participant,
    activity: AnyActivity,
    options: AnyOptions,
    step: int | None = None,
) -> None:
    """Start a game for the student at a new table, as a step of their Today or for fun."""
    if not _make_free(change, participant):
        return
    table = during_game.new_table(change.session)
    table.game, table.options, table.step = activity.code, msgspec.to_builtins(options), step
    table.save()
    participant.table = table
    participant.save()
    during_game.fill_seats(change, table)
    start_game(change, table)


def resume(change: Change, participant: Participant, table_id: int) -> None:
    """Seat the student again at the table where they left a game unfinished."""
    seats = Sitting.objects.filter(table=table_id)
    own = seats.filter(student=participant.student_id).last()
    free = own and seats.filter(seat=own.seat, left_at=None, kind=Sitting.Kind.COMPUTER).first()
    if free and _make_free(change, participant):
        during_game.take_seat(change, participant, free)


def _make_free(change: Change, participant: Participant) -> bool:
    """Take the student from a game that is over, and return whether they may start another.

    They may not while they are playing, so that a double tap starts only one game.
    """
    if not change.session.is_solo or not change.session.is_running:
        return False
    if participant.table and participant.table.games.filter(finished_at=None).exists():
        return False
    stop(change, participant)
    participant.chose_at = change.now
    participant.save()
    return True


def end_break(change: Change, participant: Participant, moment: str) -> None:
    """End the break at a solo student's table, since there is no teacher to do it."""
    live = load_table(change.session, participant.table_id) if change.session.is_solo else None
    if live and live.phase.kind is PhaseKind.BREAK and live.moment == moment:
        controls.end_phases(change, [moment])


def stop(change: Change, participant: Participant) -> None:
    """Unseat a solo student, so that they can choose again. An unfinished game waits for them."""
    if not change.session.is_solo or (table := participant.table) is None:
        return
    participant.table, participant.chose_at = None, change.now
    participant.save()
    if table.games.filter(finished_at=None).exists():
        # With only computer players, and nobody to watch them, the game stands still.
        during_game.hand_to_computer(change, participant)
        queue_reports([participant.student_id])
    else:
        table.sittings.filter(left_at=None).update(left_at=change.now)
    change.mark_changed(table.pk)
