"""Moving a child to another class: who may, what each class's record says, and the child's card."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.models import Classroom, Membership, Student
from classrooms.privacy import erasure
from classrooms.reports.session_summaries import list_sessions, summarize_session
from classrooms.roster import cards, enrollment
from tests.classrooms.class_helpers import (
    attempt,
    build_reports,
    make_class,
    make_teacher,
    names_in,
    text_of,
    url,
)


@pytest.fixture
def next_class(teacher):
    return make_class(teacher, "Ida Fenwold", name="Room 4")


def test_a_co_teacher_cannot_move_a_child_out(client, classroom, maya):
    colleague = make_teacher("colleague")
    Membership.objects.create(classroom=classroom, teacher=colleague, role="co-teacher")
    client.force_login(colleague)

    answer = client.post(url("move-student", maya), {"to": make_class(colleague).pk})

    assert answer.status_code == 404
    assert maya in classroom.students.all()
    assert "own teacher can move them" in text_of(client.get(url("student", maya)))


def test_the_old_class_keeps_its_record_and_says_who_has_left(
    client, classroom, next_class, maya, leo
):
    attempt(maya, "frog")
    attempt(leo, "kat", "wrong")

    enrollment.move_student(maya, to=next_class)
    attempt(maya, "later", session_id=2)

    [held] = list_sessions(classroom)
    assert (held.number, held.students, held.moved, held.tries) == (1, 2, 1, 2)
    page = client.get(url("session-summary", classroom, 1))
    assert "Maya Brindlow Moved to another class" in text_of(page)
    assert url("student-report", maya) not in page.text
    assert summarize_session(classroom, 2) is None


def test_the_new_class_lists_only_its_own_sessions(classroom, next_class, maya, leo):
    attempt(maya, "frog")
    attempt(leo, "kat", "wrong")
    ida = next_class.students.get()
    attempt(ida, "clap", session_id=2, made_at=timezone.now() - timedelta(days=1))

    enrollment.move_student(maya, to=next_class)

    assert [each.number for each in list_sessions(next_class)] == [2]
    assert summarize_session(next_class, 2).without_tries == []
    earlier = summarize_session(next_class, 1)  # her own page may link to it
    assert (earlier.was_elsewhere, earlier.session.tries, earlier.moved) == (True, 1, [])
    erasure.erase_classroom(classroom)
    assert [each.number for each in list_sessions(next_class)] == [2]


def test_a_child_who_comes_back_is_in_both_records(classroom, next_class, maya):
    attempt(maya, "frog")
    enrollment.move_student(maya, to=next_class)
    attempt(maya, "clap", session_id=2)

    enrollment.move_student(maya, to=classroom)

    assert [(each.number, each.moved) for each in list_sessions(classroom)] == [(1, 0)]
    assert [(each.number, each.moved) for each in list_sessions(next_class)] == [(2, 1)]


def test_a_moved_childs_report_is_built_again(next_class, maya):
    attempt(maya, "frog")
    build_reports(maya)

    enrollment.move_student(maya, to=next_class)

    assert Student.objects.get(pk=maya.pk).report.is_pending


def test_a_child_who_is_on_the_new_list_already_is_not_doubled(client, teacher, classroom, maya):
    other = make_class(teacher, "Maya")
    listed = other.students.get()
    attempt(maya, "frog")

    asked = client.post(url("move-student", maya), {"to": other.pk})
    assert "Yes, as Maya," in text_of(asked)
    assert maya in classroom.students.all()
    client.post(url("move-student", maya), {"to": other.pk, "same_as": listed.pk})

    assert names_in(other) == ["Maya"]
    assert listed.attempts.get().written == "frog"
    assert [each.moved for each in list_sessions(classroom)] == [1]


def test_she_is_told_when_a_move_makes_a_card_wrong_and_can_print_it(client, next_class, maya):
    cards.card_of(maya)
    assert maya.avatar == next_class.students.get().avatar

    told = client.post(url("move-student", maya), {"to": next_class.pk}, follow=True)

    assert "they need a new card" in text_of(told)
    assert "Print this card" in text_of(client.get(url("students", next_class)))
    sheet = client.get(url("class-cards", next_class), {"only": maya.pk})
    assert sheet.text.count('class="student-card"') == 1
    assert "cards to print" not in text_of(client.get(url("students", next_class)))


def test_a_newcomer_needs_a_card_only_in_a_class_that_uses_them(client, classroom):
    name = {"given": "Ida", "family": "Fenwold"}
    assert cards.students_needing_cards(classroom) == []
    Classroom.objects.update(joining=Classroom.Joining.PICTURES)
    client.get(url("class-cards", classroom))

    page = client.post(url("add-student", classroom), name, follow=True)

    assert "has changed: Ida Fenwold. Print this card" in text_of(page)
