from games.models.participants import Arrival, LastVisit, Occupancy
from games.models.planning import PlannedSeat, PlannedTable
from games.models.play import Draft, Game, GameEvent
from games.models.sessions import FORMAT, GameSession, Table, left_alone

__all__ = [
    "FORMAT",
    "Arrival",
    "Draft",
    "Game",
    "GameEvent",
    "GameSession",
    "LastVisit",
    "Occupancy",
    "PlannedSeat",
    "PlannedTable",
    "Table",
    "left_alone",
]
