from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from classrooms.families import parent_links
from classrooms.models import Classroom, KeptApart, Membership, Student
from classrooms.roster import cards, classrooms, kept_apart
from tests.classrooms.class_helpers import (
    attempt,
    make_class,
    make_teacher,
    names_in,
    text_of,
    url,
)


def settings_of(student, **changes):
    return {"given": student.given, "family": student.family, "avatar": student.avatar, **changes}


def test_a_namesake_is_added_only_on_a_yes_and_is_told_apart(client, classroom):
    name = {"given": "Maya", "family": "Brindlow"}

    asked = client.post(url("add-student", classroom), name)
    assert "has a student with that name already" in text_of(asked)
    for _ in range(2):
        client.post(url("add-student", classroom), {**name, "namesakes": 1})

    first, second = classroom.students.filter(given="Maya")
    assert (first.short_name, second.short_name) == ("Maya 1", "Maya 2")
    assert first.avatar != second.avatar
    for page in ("students", "class-reports"):
        text = text_of(client.get(url(page, classroom)))
        assert "Maya Brindlow (1)" in text
        assert "Maya Brindlow (2)" in text


def test_renaming_keeps_the_work_and_tells_running_games(client, maya, leo, announced):
    attempt(leo, "frog")

    client.post(url("student", leo), settings_of(leo, given="Maya", extra_time="on"))

    leo.refresh_from_db()
    maya.refresh_from_db()
    assert (leo.short_name, maya.short_name) == ("Maya T.", "Maya B.")
    assert (leo.extra_time, leo.hide_timer, leo.attempts.count()) == (True, False, 1)
    assert announced == ["students_changed"]


def test_two_with_one_first_name_cannot_share_an_animal(client, maya, leo):
    page = client.post(url("student", leo), settings_of(leo, given="maya", avatar=maya.avatar))

    assert "same first name has that animal" in text_of(page)
    assert Student.objects.get(pk=leo.pk).given == "Leo"


@pytest.mark.parametrize("given", ["", "\u200b", "\0", "x" * 61])
def test_a_student_keeps_their_name_when_the_new_one_is_none(client, leo, given):
    page = client.post(url("student", leo), settings_of(leo, given=given))

    assert 'class="problem"' in page.text
    assert Student.objects.get(pk=leo.pk).given == "Leo"


def test_an_archived_student_comes_back_with_their_work(client, classroom, leo, announced):
    attempt(leo, "frog")

    client.post(url("archive-student", leo))
    assert leo not in classroom.students.enrolled()
    assert announced[0] == "student_leaving"
    client.post(url("restore-student", leo))

    assert classroom.students.enrolled().get(pk=leo.pk).attempts.count() == 1


def test_absence_lasts_for_today_only(client, classroom, leo, announced):
    client.post(url("mark-absent", leo), {"absent": "yes"})

    assert leo not in classroom.students.present()
    assert announced[0] == "student_leaving"
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert leo in classroom.students.present()
    client.post(url("mark-absent", leo), {"absent": "no"})
    assert leo in classroom.students.present()


def test_a_merge_brings_over_work_links_card_needs_and_pairs(client, maya, leo, zoe, announced):
    attempt(maya, "frog")
    attempt(leo, "clap")
    link, card = parent_links.make_link(leo), cards.card_of(leo)
    Student.objects.filter(pk=leo.pk).update(hide_timer=True)
    kept_apart.keep_apart(leo, zoe)
    kept_apart.keep_apart(leo, maya)

    client.post(url("merge-student", maya), {"duplicate": leo.pk})

    maya.refresh_from_db()
    assert names_in(maya.classroom) == ["Maya Brindlow", "Zoë Quillfeather"]
    assert [each.written for each in maya.attempts.all()] == ["frog", "clap"]
    assert "Maya’s words" in text_of(client.get(url("parent-report", link)))
    assert cards.student_for_card(card.token) == maya
    assert [(pair.first, pair.second) for pair in KeptApart.objects.all()] == [(maya, zoe)]
    assert maya.hide_timer
    assert maya.report.pending_since
    assert announced == ["students_merging", "students_changed"]


def test_only_a_classmate_can_be_merged_or_kept_apart(client, teacher, classroom, maya):
    stranger = make_class(teacher, "Ida").students.get()

    for other in (stranger.pk, maya.pk, "9" * 30, "\0", "x"):
        merge = client.post(url("merge-student", maya), {"duplicate": other})
        pair = client.post(url("keep-apart", classroom), {"one": maya.pk, "other": other})
        assert 'role="alert"' in merge.text
        assert 'role="alert"' in pair.text

    assert (Student.objects.count(), KeptApart.objects.count()) == (4, 0)


def test_a_student_moves_with_their_history(client, teacher, maya, leo, announced):
    other = make_class(teacher, "Maya Plume", name="Room 4")
    attempt(maya, "frog")
    kept_apart.keep_apart(maya, leo)

    client.post(url("move-student", maya), {"to": other.pk})

    moved, stayed = other.students.all()
    assert (moved, moved.short_name, moved.attempts.count()) == (maya, "Maya B.", 1)
    assert moved.avatar != stayed.avatar
    assert not KeptApart.objects.exists()
    assert "student_leaving" in announced


def test_a_student_moves_only_to_a_classroom_that_she_teaches_in(client, teacher, maya):
    read_only, archived = make_class(make_teacher("other")), make_class(teacher)
    Membership.objects.create(classroom=read_only, teacher=teacher, role="specialist")
    classrooms.archive_classroom(archived)

    for classroom in (read_only, archived):
        client.post(url("move-student", maya), {"to": classroom.pk})

    assert Student.objects.get(pk=maya.pk).classroom == maya.classroom


def test_a_pair_is_kept_once_whichever_comes_first(client, classroom, maya, leo):
    client.post(url("keep-apart", classroom), {"one": leo.pk, "other": maya.pk})
    client.post(url("keep-apart", classroom), {"one": maya.pk, "other": leo.pk})

    assert "Maya Brindlow and Leo Tesmond" in text_of(client.get(url("students", classroom)))
    client.post(url("allow-together", classroom, KeptApart.objects.get()))
    assert not KeptApart.objects.exists()


def test_settings_change_the_name_grade_and_signing_in(client, classroom):
    changes = {"name": "Owls", "grade": 0, "joining": "pictures"}

    client.post(url("classroom-settings", classroom), changes)

    classroom.refresh_from_db()
    assert {name: getattr(classroom, name) for name in changes} == changes


def test_a_replaced_bookmark_is_the_one_shown(client, classroom):
    old = classroom.bookmark

    page = client.post(url("replace-bookmark", classroom), follow=True)

    classroom.refresh_from_db()
    assert url("bookmark", classroom.bookmark) in page.text
    assert old not in page.text


def test_a_classroom_is_archived_and_restored(client, classroom, announced):
    home = client.post(url("archive-classroom", classroom), follow=True)

    assert "Archived Room 12 Grade 1 · 3 students" in text_of(home)
    assert announced == ["classroom_closing"]
    client.post(url("restore-classroom", classroom))
    classroom.refresh_from_db()
    assert classroom.archived_at is None


def test_the_sample_takes_no_names_and_cannot_be_undone(client, db, settings):
    settings.DEMO = True
    teacher = make_teacher("sample", is_sample=True)
    classroom = make_class(teacher, "Ava Sample\nBen Sample")
    Classroom.objects.update(is_sample=True)
    ava, ben = classroom.students.all()
    client.force_login(teacher)

    client.post(url("student", ava), settings_of(ava, given="Maya"))
    refused = [
        url("classroom-settings", classroom),
        *(url(name, ava) for name in ("archive-student", "merge-student", "move-student")),
        *(url(name, classroom) for name in ("add-student", "add-students", "confirm-students")),
        url("archive-classroom", classroom),
    ]

    data = {"given": "Maya", "names": "Maya", "duplicate": ben.pk, "name": "Maya", "grade": 1}
    assert client.get(url("classroom-settings", classroom)).status_code == 200
    assert {client.post(address, data).status_code for address in refused} == {403}
    assert names_in(classroom) == ["Ava Sample", "Ben Sample"]
    assert teacher.classrooms.get().name == "Room 12"


def test_markup_in_names_stays_text_on_every_page(client, classroom, maya, leo):
    markup = '<i id="x">'
    client.post(url("student", maya), settings_of(maya, given=markup))
    client.post(
        url("classroom-settings", classroom), {"name": markup, "grade": 1, "joining": "name"}
    )
    kept_apart.keep_apart(maya, leo)
    pages = [
        url("home"),
        url("parent-report", parent_links.make_link(maya)),
        *(url(name, classroom) for name in ("students", "class-reports", "class-cards")),
        *(url(name, maya) for name in ("student", "student-report", "move-student")),
        url("merge-student", leo),
    ]

    for page in map(client.get, pages):
        assert "&lt;i id=" in page.text
        assert "<i id" not in page.text
