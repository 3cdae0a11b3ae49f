"""`edit_session`: the transaction in which a session and its games are changed.

It locks the session, so that changes happen one at a time, and publishes each after its commit.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, Subquery
from django.utils import timezone
from django.utils.functional import cached_property

from classrooms import prepared
from classrooms.models import Classroom
from classrooms.word_lists.rulings import lexicon_for
from games import chance
from games.models import GameSession
from games.play.tables import LiveTable
from games.realtime import updates
from games.timers import deadlines
from words.lexicon import Lexicon


@dataclass
class Change:
    """What services get inside `edit_session`: the locked session, the time, and what changed."""

    session: GameSession
    now: datetime
    changed_tables: set[int | None] = field(default_factory=set)
    moved: LiveTable | None = None  # the table after a player's move, for the response to reuse
    new_seed: Callable[[], str] = chance.new_seed  # for each game that starts

    def mark_changed(self, table_id: int | None = None) -> None:
        """Record that this table's pages, or with None all pages, must be rendered again.

        The session row is saved only if this has been called.
        """
        self.changed_tables.add(table_id)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The classroom's lexicon, with the teacher's rulings."""
        return lexicon_for(self.session.classroom_id)


def lock_classroom(classroom_id: int) -> None:
    """Lock the classroom's row. Every writer takes this lock first, to avoid deadlock."""
    list(_classrooms_to_lock().filter(pk=classroom_id))


@contextmanager
def edit_session(
    session_id: int, *, now: datetime | None = None, automatic: bool = False
) -> Iterator[Change]:
    """Lock a session in a transaction, and yield a Change.

    If anything was marked as changed, the session is saved with a new version, and an update is
    published after the commit. A running session whose heartbeats have stopped is paused first.

    Pass `automatic` when no person in the session made the change, as with a timer. It then counts
    neither as activity nor as a heartbeat.
    """
    with transaction.atomic():
        if (session := _lock_session.first(session_id)) is None:
            raise GameSession.DoesNotExist
        change = Change(session, now or timezone.now())
        if (
            session.is_running
            and not session.is_solo
            and deadlines.time_has_jumped(session.stamped_at, change.now)
        ):
            # No timer may run out while nobody could play it.
            deadlines.pause_after_jump(session, change.now)
            change.mark_changed()
        yield change
        if change.changed_tables:
            if not automatic:
                session.acted_at = session.stamped_at = change.now
            session.version += 1
            prepared.update(session)
            table_ids = (
                None
                if None in change.changed_tables
                else frozenset(filter(None, change.changed_tables))
            )
            update = updates.Update(session.pk, table_ids, session.version)
            transaction.on_commit(lambda: updates.publish(update), robust=True)


def _classrooms_to_lock() -> QuerySet[Classroom, Any]:
    return Classroom.objects.select_for_update(no_key=True).order_by().values_list("pk")


@prepared.Query
def _lock_session(session_id: int) -> QuerySet[GameSession]:
    """Lock the classroom, then the session, in one query.

    The subquery that finds the classroom locks it. Every writer uses this order, to avoid deadlock.
    """
    this = GameSession.objects.filter(pk=session_id).order_by()
    classroom = _classrooms_to_lock().filter(pk=Subquery(this.values("classroom")))
    return this.filter(classroom=Subquery(classroom)).select_for_update(no_key=True)
