"""Receivers of the signals that the classrooms app sends, since it may not import this one.

They keep sessions in step with changes to a classroom, its students and its words, and add the
games' data to a student's export.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from classrooms import signals
from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Group, Student
from classrooms.privacy.export import Section
from classrooms.reports.audiences import Audience
from classrooms.word_lists.voice import voice_of
from games.engine.protocol import AcceptWord
from games.models import GameSession, LastVisit, Participant, Sitting, inactive_sessions
from games.seating import before_game
from games.sessions import cleanup, controls, lifecycle, lobby
from games.transactions import Change, edit_session

Status = GameSession.Status


@receiver(signals.word_accepted)
def accept_word_in_games(*, classroom: Classroom, word: str, **_: Any) -> None:
    """Tell unfinished games that the teacher has accepted a word, so that they can rescore it."""
    _edit_unended_sessions(
        classroom.pk, lambda change: controls.send_command(change, AcceptWord(word))
    )


@receiver(signals.recordings_changed)
def use_new_recordings(*, classroom: Classroom, **_: Any) -> None:
    """Render open pages again, with the teacher's recordings as they now are."""
    version = voice_of(classroom.pk).version

    def use(change: Change) -> None:
        change.session.voice_version = version
        change.mark_changed()

    _edit_unended_sessions(classroom.pk, use)


@receiver(signals.students_changed)
def refresh_sessions(*, classroom: Classroom, **_: Any) -> None:
    """Render open pages again after the roster changed, and tidy the tables of a lobby."""

    def refresh(change: Change) -> None:
        if change.session.status == Status.LOBBY:
            before_game.tidy_tables(change)
        change.mark_changed()

    _edit_unended_sessions(classroom.pk, refresh)


@receiver(signals.student_leaving)
def remove_from_sessions(*, student: Student, **_: Any) -> None:
    """Remove a student who is leaving the classroom from its sessions, and from their tablets."""

    def remove(change: Change) -> None:
        change.session.join_requests.filter(student=student).delete()
        for participant in change.session.participants.filter(student=student):
            lobby.remove(change, participant)
        change.mark_changed()

    _edit_unended_sessions(student.classroom_id, remove)
    student.participants.update(tablet=None)


@receiver(signals.card_replaced)
def sign_out_student(*, student: Student, **_: Any) -> None:
    """Sign out the student's tablets, since whoever holds one may have used the old card."""
    _edit_unended_sessions(student.classroom_id, lambda change: lobby.sign_out(change, student))
    student.participants.update(tablet=None)


@receiver(signals.students_merging)
def merge_seats(*, kept: Student, duplicate: Student, **_: Any) -> None:
    """Move a duplicate student's participants, sittings and planned seats to the kept one.

    If both are in a session that has not ended, the one with a tablet stays, or on a tie the kept.
    """

    def keep_one_seat(change: Change) -> None:
        both = list(change.session.participants.filter(student__in=[kept, duplicate]))
        if len(both) > 1:
            spare = min(both, key=lambda each: (bool(each.tablet_id), each.student_id == kept.pk))
            lobby.remove(change, spare)
        change.mark_changed()

    _edit_unended_sessions(duplicate.classroom_id, keep_one_seat)
    duplicate.participants.filter(session__participants__student=kept).delete()
    duplicate.participants.update(student=kept)
    Sitting.objects.filter(student=duplicate).update(student=kept)
    Sitting.objects.filter(joined_as=duplicate).update(joined_as=kept)
    kept.sittings.filter(joined_as=kept).update(joined_as=None)
    duplicate.planned_seats.filter(table__session__planned_tables__seats__student=kept).delete()
    duplicate.planned_seats.update(student=kept)
    kept.checks_set.add(*duplicate.checks_set.all())


@receiver(signals.group_deleting)
def release_group_sessions(*, group: Group, **_: Any) -> None:
    """Let a deleted group's sessions go on for those who have joined, and end any that is empty."""

    def release(change: Change) -> None:
        session = change.session
        if session.group_id != group.pk:
            return
        session.group = None
        change.mark_changed()
        if session.code and not (session.makes_up_id or session.participants.exists()):
            lifecycle.end(change)

    _edit_unended_sessions(group.classroom_id, release)


@receiver(signals.bookmark_replaced)
def forget_tablets(*, classroom: Classroom, **_: Any) -> None:
    """Shut out whoever had the old bookmark: tablets forget the classroom, and Today's code.

    Or else a last visit, a result's links or a tablet left in Today would lead back in.
    """

    def renew_today(change: Change) -> None:
        if change.session.is_solo:
            change.session.code = lifecycle.new_code()
            change.session.join_requests.all().delete()
            for participant in change.session.participants.all():
                lobby.leave(change, participant)
            change.mark_changed()

    _edit_unended_sessions(classroom.pk, renew_today)
    ended = classroom.sessions.filter(status=Status.ENDED)
    Participant.objects.filter(session__in=ended).exclude(tablet=None).update(tablet=None)
    LastVisit.objects.filter(session__classroom=classroom).delete()


@receiver(signals.session_audiences)
def list_audiences(
    *, classroom: Classroom, session_ids: Collection[int], **_: Any
) -> dict[int, Audience]:
    """Return whom each of these sessions was for, if not the whole class.

    A group's game stores no list, so it counts as being for those who joined.
    """
    sessions = classroom.sessions.filter(pk__in=session_ids).order_by()
    names: dict[int, str] = {}
    students: defaultdict[int, set[int]] = defaultdict(set)
    for pk, name, student_id in sessions.values_list("pk", "group_name", "set_for"):
        if name or student_id:
            names[pk] = name
            students[pk].add(student_id)
    joined = Participant.objects.filter(session__in=list(names))
    for pk, student_id in joined.values_list("session", "student"):
        students[pk].add(student_id)
    return {pk: Audience(name, students[pk]) for pk, name in names.items()}


@receiver(signals.sessions_in_use)
def list_sessions_in_use(*, classroom: Classroom, **_: Any) -> dict[int, str]:
    return lifecycle.titles_in_use(classroom.sessions.all())


@receiver(signals.site_in_use)
def any_session_in_play(**_: Any) -> bool:
    """Return whether a class has a session open, or a child has lately used Today."""
    now = timezone.now()
    in_use = GameSession.objects.filter(status__in=GameSession.OPEN).exclude(inactive_sessions(now))
    idle_today = Q(mode=GameSession.Mode.SOLO, acted_at__lte=now - cleanup.SOLO_IDLE_LIMIT)
    return in_use.exclude(idle_today).exists()


@receiver(signals.classroom_closing)
def end_sessions(*, classroom: Classroom, **_: Any) -> None:
    """End a closing classroom's sessions, and sign its tablets out."""
    _edit_unended_sessions(classroom.pk, lifecycle.end)
    Participant.objects.filter(session__classroom=classroom).update(tablet=None)


@receiver(signals.student_exporting)
def export_sessions_and_seats(*, student: Student, **_: Any) -> list[Section]:
    """Return the sections of a student's export for planned seats, sessions and sittings."""
    sessions = [
        (
            each.session_id,
            each.session.created_at,
            each.session.title,
        )
        for each in student.participants.select_related("session")
    ]
    seats = [
        (
            each.pk,
            each.table.session_id,
            each.table.number,
            each.table.activity.title,
            each.table.step,
            each.seat + 1,
            each.started_at,
            each.left_at,
            each.joined_as_id is not None,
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
    checks = [(each.pk, each.created_at, each.title) for each in student.checks_set.all()]
    return [
        Section("Checks set for part of the class", ["Session number", "Opened", "Check"], checks),
        Section("Planned seats", ["Session number", "Table", "Skills, with their weights"], plans),
        Section("Sessions joined", ["Session number", "Opened", "Game"], sessions),
        Section(
            "Seats",
            [
                "Sitting number",
                "Session number",
                "Table",
                "Activity",
                "Step of Today",
                "Seat",
                "From",
                "Until",
                "Name corrected",
            ],
            seats,
        ),
    ]


@transaction.atomic
def _edit_unended_sessions(classroom_id: int, action: Callable[[Change], None]) -> None:
    """Run `action` inside `edit_session`, for each session of the classroom that has not ended."""
    lock_classrooms(classroom_id)
    for session in GameSession.objects.filter(classroom=classroom_id, ended_at=None):
        with edit_session(session.pk, automatic=True) as change:
            action(change)
