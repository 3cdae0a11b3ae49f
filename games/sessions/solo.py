"""Solo play: a session that stays open beside the class's, where each student picks an activity.

Each pick gets a new table of its own.
"""

from datetime import datetime

import msgspec
from django.db import transaction

from classrooms.models import Classroom
from games.catalog import DICTATION
from games.engine.activity import AnyActivity
from games.engine.protocol import (
    MIN_SEATS,
    AnyOptions,
    PhaseKind,
    Stop,
)
from games.models import GameSession, Participant, Sitting
from games.play.steps import start_game
from games.play.tables import load_table
from games.seating import during_game
from games.sessions import controls, lifecycle
from games.sessions.lifecycle import new_code
from games.transactions import Change

Status = GameSession.Status


def open_solo_session_of(classroom_id: int) -> GameSession | None:
    solo = GameSession.objects.filter(classroom=classroom_id, mode=GameSession.Mode.SOLO)
    return solo.filter(status=Status.PLAYING).first()


@transaction.atomic
def open_solo(classroom: Classroom, now: datetime) -> GameSession:
    """Return the classroom's open solo session, creating it if there is none."""
    lifecycle.lock_for_opening(classroom)
    return open_solo_session_of(classroom.pk) or GameSession.objects.create(
        classroom=classroom,
        mode=GameSession.Mode.SOLO,
        status=Status.PLAYING,
        game=DICTATION.code,
        options={},
        least_seats=MIN_SEATS,
        timers=GameSession.Timers.OFF,  # nobody is waiting
        code=new_code(),
        created_at=now,
        started_at=now,
        acted_at=now,
        stamped_at=now,
    )


def begin(
    change: Change, participant: Participant, activity: AnyActivity, options: AnyOptions
) -> None:
    """Start the chosen activity for a student, at a new table.

    It does nothing if they are already playing, so that a double tap starts only one game.
    """
    session = change.session
    if not session.is_solo or not session.is_running or participant.table_id:
        return
    table = during_game.new_table(session)
    table.game, table.options = activity.code, msgspec.to_builtins(options)
    table.save()
    participant.table, participant.chose_at = table, change.now
    participant.save()
    during_game.fill_seats(change, table)
    start_game(change, table)


def end_break(change: Change, participant: Participant, moment: str) -> None:
    """End the break at a solo student's table, since there is no teacher to do it."""
    live = load_table(change.session, participant.table_id) if change.session.is_solo else None
    if live and live.phase.kind is PhaseKind.BREAK and live.moment == moment:
        controls.end_phases(change, [moment])


def stop(change: Change, participant: Participant) -> None:
    """Stop a solo student's game and unseat them, so that they can choose again."""
    if not change.session.is_solo or participant.table is None:
        return
    controls.send_command(change, Stop(), participant.table.number)
    Sitting.objects.filter(table=participant.table, left_at=None).update(left_at=change.now)
    change.mark_changed(participant.table_id)
    participant.table, participant.chose_at = None, change.now
    participant.save()
