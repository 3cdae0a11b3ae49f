"""Storing the drafts that pages send. One comes with every tap, so it loads no LiveTable."""

import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from games import sql
from games.catalog import CATALOG
from games.models import Game
from games.play.drafts import Draft, set_draft
from games.play.moves import read_move, token_of
from games.play.steps import Cause
from games.timers import deadlines, expiry

_NUMBER = re.compile(r"\d{1,15}")
_SITTING_IN_TOKEN = re.compile(rf":({_NUMBER.pattern}):\d+:\d+$")  # see moves.token_of
_GAME = sql.Columns(Game, "game", only=["id", "table", "moves_made", "drafts", "clock", "deadline"])
_DRAFTS = sql.Columns(Game, "game", only=["drafts"])
_SEAT = f"""
    SELECT {_GAME}, sitting.seat, tbl.game
    FROM games_occupancy sitting
    JOIN games_table tbl ON tbl.id = sitting.table_id
    JOIN games_game game ON game.table_id = tbl.id AND game.finished_at IS NULL
    LEFT JOIN games_arrival participant
        ON participant.table_id = tbl.id AND participant.student_id = sitting.student_id
    LEFT JOIN classrooms_tablet tablet ON tablet.id = participant.tablet_id
    WHERE sitting.id = %s AND sitting.left_at IS NULL AND tbl.session_id = %s
        AND CASE sitting.kind WHEN 'team' THEN '' ELSE tablet.token_hash END = %s
"""
# The table first, as every writer does. The game too, so that it is read again after any wait.
_LOCK = "FOR NO KEY UPDATE OF tbl, game"
TEAMS = ""  # in place of a tablet's hash, from a teacher whose access has been checked


class _Overdue(Exception):
    """The game's deadline has passed."""


def submit_draft(session_id: int, *, tablet_hash: str, fields: Mapping[str, str]) -> bool:
    """Store the half-made move in a form, if its token is current and it is in time.

    Return whether the token names a player who is now on this tablet.
    """
    try:
        return _store(session_id, tablet_hash, fields)
    except _Overdue as overdue:
        expiry.run_timers_at(overdue.args[0], Cause.WATCHDOG)
    # That ended the phase. But if the server had slept it paused instead, and the draft is in time.
    with suppress(_Overdue):
        _store(session_id, tablet_hash, fields)
    return True


@transaction.atomic
def _store(session_id: int, tablet_hash: str, fields: Mapping[str, str]) -> bool:
    sitting = _SITTING_IN_TOKEN.search(fields.get("token", ""))
    if not (sitting and _NUMBER.fullmatch(fields.get("sequence", ""))):
        return False
    sitting_id, sequence = int(sitting[1]), int(fields["sequence"])
    lock = _LOCK if connection.features.has_select_for_update else ""
    if not (rows := sql.select(_SEAT + lock, [sitting_id, session_id, tablet_hash])):
        return False
    cells = iter(rows[0])
    game, seat, rules = _GAME.read(cells), next(cells), CATALOG[next(cells)].rules
    if deadlines.is_overdue(game, timezone.now()):
        raise _Overdue(game)
    is_current = fields["token"] == token_of(game, game.phase_key, seat, sitting_id)
    if is_current and (move := read_move(rules, seat, fields)):
        set_draft(game, sitting_id, Draft(game.phase_key, sequence, msgspec.to_builtins(move)))
        _DRAFTS.save(game)
    return True
