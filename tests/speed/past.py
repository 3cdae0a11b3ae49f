"""A class's past: one lesson that is really played, and copies of it on earlier days."""

from datetime import timedelta
from math import inf

from django.db import connection

from classrooms.models import Attempt
from games.models import Game, GameEvent, Sitting
from games.sessions import lifecycle
from tests.games.driver import SessionDriver

SLIPS = 0.2
DAYS_APART = 3.5


def play(classroom, *, rounds=inf):
    driver = SessionDriver(classroom=classroom).begin()
    for live in driver.tables:
        driver.play_table(live.table.number, SLIPS, rounds=rounds)
    if not driver.session.ended_at:
        driver.do(lifecycle.end)
    return driver


def repeat(driver, times):
    for number in range(1, times + 1):
        _copy(driver.session, timedelta(days=DAYS_APART * number))


def _copy(session, earlier):
    original = session.pk
    tables, participants = list(session.tables.all()), list(session.participants.all())
    seats = list(Sitting.objects.filter(table__session=original))
    games = list(Game.objects.filter(table__session=original))
    attempts = list(Attempt.objects.filter(session_id=original))
    for name in ("created_at", "started_at", "ended_at"):
        setattr(session, name, getattr(session, name) - earlier)
    _save_anew([session])
    table_ids = _save_anew(tables, session_id=lambda _: session.pk)
    at_new_table = {"table_id": lambda row: table_ids[row.table_id]}
    _save_anew(participants, session_id=lambda _: session.pk, **at_new_table)
    sittings = _save_anew(seats, **at_new_table)
    _save_anew(
        attempts,
        session_id=lambda _: session.pk,
        sitting=lambda row: sittings[row.sitting],
        origin=lambda row: f"{session.pk}:{row.origin}",
        made_at=lambda row: row.made_at - earlier,
    )
    events, columns = GameEvent._meta.db_table, "number, data, cause, at"
    with connection.cursor() as cursor:
        for old, new in _save_anew(games, **at_new_table).items():
            cursor.execute(
                f"INSERT INTO {events} (game_id, {columns}) "
                f"SELECT %s, {columns} FROM {events} WHERE game_id = %s",
                [new, old],
            )


def _save_anew(rows, **changes):
    """Returns the new ids, by the old."""
    old_ids = [row.pk for row in rows]
    for row in rows:
        row.pk = None
        for name, value_for in changes.items():
            setattr(row, name, value_for(row))
    type(rows[0]).objects.bulk_create(rows)
    return dict(zip(old_ids, (row.pk for row in rows), strict=True))
