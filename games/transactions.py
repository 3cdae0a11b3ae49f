"""Every write to a session happens inside `changing`: one at a time, then told to its pages."""

from collections.abc import Iterator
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
from games.models import GameSession
from games.play.tables import LiveTable
from games.realtime import updates
from games.timers import deadlines
from words.lexicon import Lexicon


@dataclass
class Change:
    session: GameSession
    now: datetime
    changed_tables: set[int | None] = field(default_factory=set)
    moved: LiveTable | None = None  # as a player's move that counted has left it

    def mark_changed(self, table_id: int | None = None) -> None:
        """Note that this table's pages, or with none named all pages, must be drawn again."""
        self.changed_tables.add(table_id)

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_for(self.session.classroom_id)


def lock_classroom(classroom_id: int) -> None:
    """Always the first lock taken, so that no two writers can each hold what the other needs."""
    list(_classrooms_to_lock().filter(pk=classroom_id))


@contextmanager
def edit_session(
    session_id: int, *, now: datetime | None = None, automatic: bool = False
) -> Iterator[Change]:
    """`automatic` marks a change that shows nobody to be there, such as a timer's."""
    with transaction.atomic():
        if (session := _lock_session.first(session_id)) is None:
            raise GameSession.DoesNotExist
        change = Change(session, now or timezone.now())
        if (
            session.is_running
            and not session.is_solo
            and change.now - session.stamped_at > deadlines.LONGEST_GAP
        ):
            # The server slept or was down. No pass may run out while nobody could play it.
            deadlines.pause(session, at=session.stamped_at)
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
    """Its classroom is locked in finding it, and so first."""
    this = GameSession.objects.filter(pk=session_id).order_by()
    classroom = _classrooms_to_lock().filter(pk=Subquery(this.values("classroom")))
    return this.filter(classroom=Subquery(classroom)).select_for_update(no_key=True)
