"""Solo play: a session that stays open beside the class's, where each student picks an activity.

Each game has a table of its own. A game that a student leaves waits there until the session ends.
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
from games.models import Game, GameSession, Participant, Sitting
from games.play.steps import start_game
from games.play.tables import load_table
from games.seating import during_game
from games.sessions import controls, lifecycle, solo_days
from games.sessions.lifecycle import new_code
from games.transactions import Change

Status = GameSession.Status


def open_solo_session_of(classroom_id: int) -> GameSession | None:
    solo = GameSession.objects.filter(classroom=classroom_id, mode=GameSession.Mode.SOLO)
    return solo.filter(status=Status.PLAYING).first()


def is_on(classroom: Classroom) -> bool:
    """Whether Today is on. It is while it has an open session, which each day's replaces."""
    return open_solo_session_of(classroom.pk) is not None


@transaction.atomic
def open_solo(classroom: Classroom, now: datetime) -> GameSession:
    """Turn Today on if it is off, and return its open session."""
    lifecycle.lock_for_opening(classroom)
    return open_solo_session_of(classroom.pk) or solo_days.create_session(
        classroom, new_code(), now
    )


def begin(
    change: Change, participant: Participant, activity: AnyActivity, options: AnyOptions
) -> None:
    """Resume the student's waiting game of this activity, or else start one at a new table.

    It does nothing if they are already playing, so that a double tap starts only one game.
    """
    session = change.session
    if not session.is_solo or not session.is_running or participant.table_id:
        return
    participant.chose_at = change.now
    participant.save()
    if left := waiting_games(participant).get(activity.code):
        seat = left.table.sittings.get(seat=left.seat, left_at=None)
        during_game.take_seat(change, participant, seat)
        return
    table = during_game.new_table(session)
    table.game, table.options = activity.code, msgspec.to_builtins(options)
    table.save()
    participant.table = table
    participant.save()
    during_game.fill_seats(change, table)
    start_game(change, table)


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


def waiting_games(participant: Participant) -> dict[str, Sitting]:
    """The student's last sitting at each game that they left unfinished, by activity code."""
    unfinished = Game.objects.filter(table__session=participant.session_id, finished_at=None)
    sittings = Sitting.objects.filter(
        table__in=unfinished.values("table"), kind=Sitting.Kind.STUDENT
    )
    last_at_table = {
        each.table_id: each for each in sittings.select_related("table").order_by("pk")
    }
    return {
        each.table.game: each
        for each in last_at_table.values()
        if each.student_id == participant.student_id and each.left_at
    }
