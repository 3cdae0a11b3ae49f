"""Reading a session's current state for rendering."""

from django.db.models import QuerySet
from django.utils.functional import cached_property

from classrooms import prepared
from games import access
from games.models import GameSession
from games.play.tables import LiveTable, load_table
from games.transactions import Change


class SessionReader:
    """Loads a session and its tables on demand, once for all screens that render together."""

    def __init__(self, session_id: int) -> None:
        self._session_id = session_id
        self._tables: dict[int | None, LiveTable | None] = {}

    @classmethod
    def after(cls, change: Change) -> "SessionReader":
        """A reader for the response to a change.

        If a move changed only its own table, the reader reuses what the change had loaded.
        """
        reader, live = cls(change.session.pk), change.moved
        if live and change.changed_tables == {live.table.pk} and not live.game.finished_at:
            reader.session, reader._tables[live.table.pk] = change.session, live
            tablet_ids = (player.tablet_id for player in live.players)
            reader.tables_by_tablet = dict.fromkeys(filter(None, tablet_ids), live.table.pk)
        return reader

    @cached_property
    def session(self) -> GameSession | None:
        """The session, or None if it was deleted.

        It is read before anything else, so that no screen is older than its version says.
        """
        return _session.first(self._session_id)

    @cached_property
    def tables_by_tablet(self) -> dict[int, int | None]:
        """The table id of each tablet that may see the session."""
        return access.tables_by_tablet(self._session_id) if self.session else {}

    def table(self, table_id: int | None) -> LiveTable | None:
        """The table with its latest game, for reading only."""
        if table_id not in self._tables:
            live = load_table(self.session, table_id, read_only=True) if self.session else None
            self._tables[table_id] = live
        return self._tables[table_id]


def versions_of(session_ids: list[int]) -> dict[int, int]:
    """The current version of each of these sessions, by id."""
    sessions = GameSession.objects.filter(pk__in=session_ids).order_by()
    return dict(sessions.values_list("pk", "version"))


@prepared.Query
def _session(session_id: int) -> QuerySet[GameSession]:
    return GameSession.objects.filter(pk=session_id).order_by()
