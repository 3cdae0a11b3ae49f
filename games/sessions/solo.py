"""Playing alone: a session that stays open beside the class's, with a table for each choice."""

from datetime import datetime
from typing import Any

import msgspec
from django.db import transaction

from classrooms.models import Classroom
from games.catalog import DICTATION, Activity
from games.engine.protocol import MIN_SEATS, PhaseKind, Stop
from games.models import Arrival, GameSession, Occupancy
from games.play.steps import deal
from games.play.tables import load_table
from games.seating import during_game
from games.sessions import controls, lifecycle
from games.sessions.lifecycle import new_code
from games.transactions import Change

Status = GameSession.Status


def session_of(classroom_id: int) -> GameSession | None:
    solo = GameSession.objects.filter(classroom=classroom_id, mode=GameSession.Mode.SOLO)
    return solo.filter(status=Status.PLAYING).first()


@transaction.atomic
def open_solo(classroom: Classroom, now: datetime) -> GameSession:
    lifecycle.lock_for_opening(classroom)
    return session_of(classroom.pk) or GameSession.objects.create(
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


def begin(change: Change, arrival: Arrival, activity: Activity, options: Any) -> None:
    """Only for a student who is not playing, so that a second tap starts nothing."""
    session = change.session
    if not session.is_solo or not session.is_running or arrival.table_id:
        return
    table = during_game.new_table(session)
    table.game, table.options = activity.code, msgspec.to_builtins(options)
    table.save()
    arrival.table, arrival.chose_at = table, change.now
    arrival.save()
    during_game.fill(change, table)
    deal(change, table)


def go_on(change: Change, arrival: Arrival, moment: str) -> None:
    """With no teacher to end a tally, the student does."""
    live = load_table(change.session, arrival.table_id) if change.session.is_solo else None
    if live and live.phase.kind is PhaseKind.BREAK and live.moment == moment:
        controls.end_moments(change, [moment])


def stop(change: Change, arrival: Arrival) -> None:
    if not change.session.is_solo or arrival.table is None:
        return
    controls.give_order(change, Stop(), arrival.table.number)
    Occupancy.objects.filter(table=arrival.table, left_at=None).update(left_at=change.now)
    change.touch(arrival.table_id)
    arrival.table, arrival.chose_at = None, change.now
    arrival.save()
