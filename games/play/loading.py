"""Loading LiveTables. It takes two queries, one for the games and one for their players."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from classrooms.models import Student
from games import sql
from games.models import Game, GameSession, Sitting, Table
from games.play.snapshots import load_position
from games.play.tables import PROJECTOR, LiveTable, Player

GAME = sql.Columns(Game, "game", defer=["setup"])
_TABLE = sql.Columns(Table, "tbl")
_SESSION = sql.Columns(GameSession, "session")
_STUDENT = sql.Columns(Student, "student")

_WITH_LATEST_GAME = """
    games_table tbl
    JOIN games_game game ON game.id = (SELECT MAX(id) FROM games_game WHERE table_id = tbl.id)
"""
_GAMES = f"SELECT {GAME}, {_TABLE} FROM {_WITH_LATEST_GAME}"
_GAME_AND_SESSION = f"""
    SELECT {GAME}, {_TABLE}, {_SESSION},
        classroom.british_spellings
        OR EXISTS (SELECT 1 FROM classrooms_wordruling WHERE classroom_id = classroom.id)
    FROM {_WITH_LATEST_GAME}
    JOIN games_gamesession session ON session.id = tbl.session_id
    JOIN classrooms_classroom classroom ON classroom.id = session.classroom_id
    WHERE tbl.id = %s
"""
_PLAYERS = f"""
    SELECT sitting.table_id, sitting.id, sitting.seat, sitting.color, sitting.kind,
        sitting.started_at, participant.tablet_id,
        EXISTS (
            SELECT 1 FROM games_arrival WHERE table_id = sitting.table_id AND tablet_id IS NOT NULL
        ),
        {_STUDENT}
    FROM games_occupancy sitting
    LEFT JOIN classrooms_student student ON student.id = sitting.student_id
    LEFT JOIN games_arrival participant
        ON participant.table_id = sitting.table_id AND participant.student_id = sitting.student_id
    WHERE sitting.left_at IS NULL AND sitting.table_id IN
"""


def load_table_and_session(table_id: int | None) -> LiveTable | None:
    """Load a table's latest game and its session, or return None if it has no playable game.

    Both versions are read with the game, and before the players, so nothing is older than they say.
    """
    for row in sql.select(_GAME_AND_SESSION, [table_id]) if table_id else ():
        cells = iter(row)
        game, session = _read_game(cells), _SESSION.read(cells)
        for live in with_players(session, [game]):
            live.has_rulings = bool(next(cells))
            return live
    return None


def load_tables(session: GameSession, table_ids: Collection[int] | None = None) -> list[LiveTable]:
    """Load the session's tables, or only these, in order. One with no playable game is left out."""
    if table_ids is not None and not table_ids:
        return []
    among = f"AND tbl.id IN {sql.placeholders(table_ids)}" if table_ids else ""
    query = f"{_GAMES} WHERE tbl.session_id = %s {among} ORDER BY tbl.number"
    rows = sql.select(query, [session.pk, *(table_ids or ())])
    return with_players(session, [_read_game(iter(row)) for row in rows])


def load_table(session: GameSession, table_id: int | None) -> LiveTable | None:
    """Load one of the session's tables, or return None if it has no playable game."""
    return next(iter(load_tables(session, [table_id] if table_id else [])), None)


def with_players(session: GameSession, games: Sequence[Game]) -> list[LiveTable]:
    """Build a LiveTable for each game, leaving out any that is broken or unreadable."""
    if not (ids := list({game.table_id for game in games})):
        return []
    players: dict[int, list[Player]] = defaultdict(list)
    has_tablets: dict[int, bool] = defaultdict(bool)
    query = f"{_PLAYERS} {sql.placeholders(ids)} ORDER BY sitting.seat"
    for table_id, pk, seat, color, kind, at, tablet_id, is_used, *cells in sql.select(query, ids):
        student = _STUDENT.read(iter(cells)) if cells[0] else None
        tablet_id = PROJECTOR if kind == Sitting.Kind.TEAM else tablet_id
        players[table_id].append(Player(seat, color, kind, student, tablet_id, pk, sql.aware(at)))
        has_tablets[table_id] = bool(is_used)
    return [
        LiveTable(
            session, game, position, tuple(players[game.table_id]), has_tablets[game.table_id]
        )
        for game in games
        if not game.broken and (position := load_position(game, game.table.activity.rules))
    ]


def _read_game(cells: Iterator[Any]) -> Game:
    game = GAME.read(cells)
    game.table = _TABLE.read(cells)
    return game
