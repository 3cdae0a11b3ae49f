"""The models of the games app: sessions, tables, participants, plans, games and their events."""

from games.models.participants import JoinRequest, LastVisit, Participant, Sitting
from games.models.planning import PlannedSeat, PlannedTable
from games.models.play import Game, GameEvent
from games.models.sessions import FORMAT, GameSession, Table, inactive_sessions

__all__ = [
    "FORMAT",
    "Game",
    "GameEvent",
    "GameSession",
    "JoinRequest",
    "LastVisit",
    "Participant",
    "PlannedSeat",
    "PlannedTable",
    "Sitting",
    "Table",
    "inactive_sessions",
]
