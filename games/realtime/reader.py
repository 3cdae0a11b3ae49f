"""Reading tables and versions for rendering."""

from collections import defaultdict
from collections.abc import Collection
from typing import ClassVar
from weakref import WeakValueDictionary

from games import sql
from games.models import GameSession
from games.play.loading import load_table_and_session, load_tables
from games.play.tables import LiveTable
from games.realtime.versions import Versions

_VERSIONS = "SELECT id, version FROM games_table WHERE session_id = %s ORDER BY number"


class TableReader:
    """Loads one table on demand, once for all the tablets' screens that are rendered together."""

    def __init__(self, table_id: int | None, live: LiveTable | None = None) -> None:
        self.table_id = table_id
        self._live, self._is_loaded = live, live is not None

    def live(self) -> LiveTable | None:
        if not self._is_loaded:
            self._live, self._is_loaded = load_table_and_session(self.table_id), True
        return self._live


class TableCache:
    """The tables that a session's teacher was last shown. Each is kept while its version lasts.

    The cache itself lasts as long as a stream holds it, and this process's other requests share it.
    """

    _in_use: ClassVar[WeakValueDictionary[int, "TableCache"]] = WeakValueDictionary()

    def __init__(self) -> None:
        self._tables: dict[int, LiveTable] = {}

    @classmethod
    def of(cls, session_id: int) -> "TableCache":
        return cls._in_use.setdefault(session_id, cls())

    def read(self, session: GameSession) -> tuple[Versions, list[LiveTable]]:
        """Return the session's versions, and those of its tables that have a playable game."""
        versions = dict(sql.select(_VERSIONS, [session.pk]))
        tables = {
            pk: live for pk, live in self._tables.items() if live.table.version == versions.get(pk)
        }
        tables |= {live.table.pk: live for live in load_tables(session, versions.keys() - tables)}
        self._tables = tables  # replaced whole, since other threads may be reading it
        return Versions(session.version, versions), [tables[pk] for pk in versions if pk in tables]


def versions_of(session_ids: Collection[int]) -> dict[int, Versions]:
    """The current versions of each of these sessions and all its tables, by the session's id."""
    sessions = GameSession.objects.filter(pk__in=session_ids).order_by()
    tables: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for pk, version, table_id, table_version in sessions.values_list(
        "pk", "version", "tables", "tables__version"
    ):
        tables[pk, version].update({table_id: table_version} if table_id else {})
    return {pk: Versions(version, found) for (pk, version), found in tables.items()}
