"""Keeping sessions in step with what happens to their classroom."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from classrooms import signals
from classrooms.models import Classroom, Student
from classrooms.privacy.export import Section
from games.engine.protocol import AcceptWord
from games.models import GameSession, Participant, Sitting
from games.seating import before_game
from games.sessions import controls, lifecycle, lobby
from games.transactions import Change, edit_session, lock_classroom

Status = GameSession.Status


@receiver(signals.word_accepted)
def correct_plays(*, classroom: Classroom, word: str, **_: Any) -> None:
    _until_ended(classroom.pk, lambda change: controls.send_command(change, AcceptWord(word)))


@receiver(signals.students_changed)
def show_students_afresh(*, classroom: Classroom, **_: Any) -> None:
    def show(change: Change) -> None:
        if change.session.status == Status.LOBBY:
            before_game.compact_tables(change)
        change.mark_changed()

    _until_ended(classroom.pk, show)


@receiver(signals.student_leaving)
def free_the_name(*, student: Student, **_: Any) -> None:
    def free(change: Change) -> None:
        for participant in change.session.participants.filter(student=student):
            lobby.remove(change, participant)
        change.mark_changed()

    _until_ended(student.classroom_id, free)
    student.participants.update(tablet=None)


@receiver(signals.students_merging)
def merge_seats(*, kept: Student, duplicate: Student, **_: Any) -> None:
    def keep_one_seat(change: Change) -> None:
        both = list(change.session.participants.filter(student__in=[kept, duplicate]))
        if len(both) > 1:
            spare = min(both, key=lambda each: (bool(each.tablet_id), each.student_id == kept.pk))
            lobby.remove(change, spare)
        change.mark_changed()

    _until_ended(duplicate.classroom_id, keep_one_seat)
    duplicate.participants.filter(session__participants__student=kept).delete()
    duplicate.participants.update(student=kept)
    Sitting.objects.filter(student=duplicate).update(student=kept)
    duplicate.planned_seats.filter(table__session__planned_tables__seats__student=kept).delete()
    duplicate.planned_seats.update(student=kept)


@receiver(signals.classroom_closing)
def end_sessions(*, classroom: Classroom, **_: Any) -> None:
    _until_ended(classroom.pk, lifecycle.end)
    Participant.objects.filter(session__classroom=classroom).update(tablet=None)


@transaction.atomic
def _until_ended(classroom_id: int, action: Callable[[Change], None]) -> None:
    """Change each of the classroom's sessions that has not ended."""
    lock_classroom(classroom_id)
    for session in GameSession.objects.filter(classroom=classroom_id, ended_at=None):
        with edit_session(session.pk, automatic=True) as change:
            action(change)


@receiver(signals.student_exporting)
def sessions_and_seats(*, student: Student, **_: Any) -> list[Section]:
    sessions = [
        (
            each.session_id,
            each.session.created_at,
            "Playing alone" if each.session.is_solo else each.session.activity.title,
            each.questions_answered,
        )
        for each in student.participants.select_related("session")
    ]
    seats = [
        (
            each.pk,
            each.table.session_id,
            each.table.number,
            each.seat + 1,
            each.started_at,
            each.left_at,
        )
        for each in student.sittings.select_related("table").order_by("pk")
    ]
    plans = [
        (
            each.table.session_id,
            each.table.number,
            ", ".join(f"{skill}: {weight:.3g}" for skill, weight in each.skills.items()),
        )
        for each in student.planned_seats.select_related("table")
    ]
    return [
        Section("Planned seats", ["Session number", "Table", "Skills, with their weights"], plans),
        Section(
            "Sessions joined", ["Session number", "Opened", "Game", "Practice questions"], sessions
        ),
        Section(
            "Seats", ["Sitting number", "Session number", "Table", "Seat", "From", "Until"], seats
        ),
    ]
