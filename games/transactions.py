"""The two transactions in which play changes: `edit_table` for one game, `edit_session` for more.

Locks are taken in one order: the classroom, the session, then tables by id. `edit_table` takes only
the last, so whoever holds it must not go on to `edit_session`. Changes are published on commit.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.functional import cached_property

from classrooms.locks import lock_classrooms
from classrooms.word_lists.rulings import lexicon_for
from games import chance, sql
from games.models import GameSession, Table
from games.play.loading import load_table_and_session
from games.play.tables import LiveTable
from games.realtime import updates
from games.realtime.versions import Versions
from games.timers import deadlines
from words.lexicon import Lexicon

_ACTIVITY_INTERVAL = timedelta(minutes=1)  # how seldom a move writes its session's `acted_at`


@dataclass
class Change:
    """What services get inside a transaction: the session, the time, and what has changed."""

    session: GameSession
    now: datetime
    changed_tables: set[int | None] = field(default_factory=set)
    new_seed: Callable[[], str] = chance.new_seed  # for each game that starts

    def mark_changed(self, table_id: int | None = None) -> None:
        """Record that this table's pages, or with None all pages, must be rendered again."""
        self.changed_tables.add(table_id)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The classroom's lexicon, with the teacher's rulings."""
        return lexicon_for(self.session.classroom_id)


@dataclass(kw_only=True)
class TableChange(Change):
    """A Change to the game at one table. Its session may be read, and not written."""

    live: LiveTable

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.live.lexicon


class NoGame(Exception):
    """The table has no game, or one that is broken or cannot be read."""


@contextmanager
def edit_session(
    session_id: int, *, now: datetime | None = None, automatic: bool = False
) -> Iterator[Change]:
    """Lock a session and all its tables in a transaction, and yield a Change.

    The session is saved only if something was marked as changed. One that is running, but whose
    heartbeats have stopped, is paused first.

    Pass `automatic` when no person in the session made the change, as with a timer. It then counts
    neither as activity nor as a heartbeat.
    """
    with transaction.atomic():
        session = _lock_session(session_id)
        change = Change(session, now or timezone.now())
        if _has_slept(session, change.now):
            # No timer may run out while nobody could play it.
            deadlines.pause_after_jump(session, change.now)
            change.mark_changed()
        yield change
        if change.changed_tables:
            if not automatic:
                session.acted_at = session.stamped_at = change.now
            session.version += 1
            session.save()
            tables = Table.objects.filter(session=session)
            marked = change.changed_tables
            changed = tables if None in marked else tables.filter(pk__in=[*filter(None, marked)])
            changed.update(version=F("version") + 1)
            versions = Versions(session.version, dict(tables.values_list("pk", "version")))
            _publish_on_commit(session, versions)


@contextmanager
def edit_table(table_id: int | None, *, automatic: bool = False) -> Iterator[TableChange]:
    """Lock one table in a transaction, and yield a TableChange, or raise NoGame.

    All is rolled back unless it was marked as changed. Heartbeats and `automatic` are as for
    `edit_session`.
    """
    while True:
        with transaction.atomic():
            # One statement both locks the row and gives it its next version. The session and the
            # seats are read after it, since a pause or a change of seat may have held the lock.
            sql.execute("UPDATE games_table SET version = version + 1 WHERE id = %s", [table_id])
            if (live := load_table_and_session(table_id)) is None:
                raise NoGame
            change = TableChange(live.session, timezone.now(), live=live)
            if not (has_slept := _has_slept(live.session, change.now)):
                yield change
            if change.changed_tables:
                _publish_on_commit(live.session, Versions(tables=live.versions.tables))
            else:
                transaction.set_rollback(True)
        if not has_slept:
            break
        pause_if_slept(live.session.pk)
    if change.changed_tables and not automatic:
        _record_activity(live.session, change.now)


def pause_if_slept(session_id: int) -> None:
    """Pause a running session as of its last heartbeat, if that was too long ago."""
    with edit_session(session_id, automatic=True):
        pass


def _lock_session(session_id: int) -> GameSession:
    session = GameSession.objects.filter(pk=session_id)
    lock_classrooms(*session.values_list("classroom", flat=True))
    locked = session.select_for_update(no_key=True).get()
    list(locked.tables.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    return locked


def _has_slept(session: GameSession, now: datetime) -> bool:
    return session.has_heartbeat and deadlines.time_has_jumped(session.stamped_at, now)


def _record_activity(session: GameSession, now: datetime) -> None:
    """Store that a person has acted, if the session's times are getting old."""
    is_beat_late = session.has_heartbeat and now - session.stamped_at > deadlines.LONGEST_GAP / 2
    if is_beat_late or abs(now - session.acted_at) > _ACTIVITY_INTERVAL:
        with transaction.atomic():  # which on SQLite waits in the writers' queue
            GameSession.objects.filter(pk=session.pk).update(acted_at=now, stamped_at=now)


def _publish_on_commit(session: GameSession, versions: Versions) -> None:
    update = updates.Update(session.pk, versions)
    transaction.on_commit(lambda: updates.publish(update), robust=True)
