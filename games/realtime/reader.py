"""Reading tables and versions for rendering."""

from collections import defaultdict
from collections.abc import Collection

from games.models import GameSession, Table
from games.play.loading import load_table_and_session, load_tables
from games.play.tables import LiveTable
from games.realtime.versions import Versions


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
    """The tables that a teacher's page last showed. Each is kept while its version lasts."""

    def __init__(self) -> None:
        self._versions: dict[int, int] = {}
        self._tables: dict[int, LiveTable] = {}

    def read(self, session: GameSession) -> tuple[Versions, list[LiveTable]]:
        """Return the session's versions, and those of its tables that have a playable game."""
        versions = dict(Table.objects.filter(session=session).values_list("pk", "version"))
        changed = {pk for pk, version in versions.items() if version != self._versions.get(pk)}
        tables = {pk: live for pk, live in self._tables.items() if pk not in changed}
        tables |= {live.table.pk: live for live in load_tables(session, changed)}
        self._versions, self._tables = versions, {pk: tables[pk] for pk in versions if pk in tables}
        return Versions(session.version, versions), list(self._tables.values())


def versions_of(session_ids: Collection[int]) -> dict[int, Versions]:
    """The current versions of each of these sessions and all its tables, by the session's id."""
    sessions = GameSession.objects.filter(pk__in=session_ids).order_by()
    tables: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for pk, version, table_id, table_version in sessions.values_list(
        "pk", "version", "tables", "tables__version"
    ):
        tables[pk, version].update({table_id: table_version} if table_id else {})
    return {pk: Versions(version, found) for (pk, version), found in tables.items()}
