import csv
import io
import re

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from classrooms.families import parent_links
from classrooms.models import (
    Attempt,
    KeptApart,
    ParentLink,
    ParentPage,
    Student,
    Tablet,
)
from classrooms.privacy import erasure, export
from classrooms.reports import queue, services
from classrooms.roster import cards
from games.catalog import CATALOG
from games.models import Game, GameEvent, GameSession, Sitting
from games.sessions import lifecycle, lobby
from games.transactions import edit_session
from tests.classrooms.accounts.cast import browser, is_signed_in, make_room, make_teacher, url
from tests.games.driver import SessionDriver, make_class
from tests.harness.processes import wait_until


@pytest.fixture
def played(db):
    """A classroom that has played both games."""
    classroom = make_room(make_class(0).teachers.get(), "Ada Oak", "Ben Oak", "Cleo Oak")
    for game, options in (("peas", {"rounds": 1}), ("octopus", {"short": True})):
        SessionDriver(game, classroom=classroom, options=options).begin().play_to_the_end(slips=0.2)
    services.build_pending_reports()
    return classroom


def exported(teacher, student):
    response = browser(teacher).get(url("export-student", student))
    assert student.given not in response["Content-Disposition"]
    return response.getvalue().decode("utf-8-sig")


def section(content, title):
    rows = list(csv.reader(io.StringIO(content)))
    start = rows.index([title])
    return rows[start + 2 : rows.index([], start)]


def erase(client, student):
    return client.post(url("erase-student", student), {"confirmed": "on"})


def test_an_export_holds_one_childs_whole_record_and_no_secret(played):
    child, *classmates = played.students.all()
    KeptApart.objects.create(first=child, second=classmates[0])
    secrets = [parent_links.make_link(child), cards.card_of(child).token]
    content = exported(played.teachers.get(), child)
    written = [row[2] for row in section(content, "EVERY TRY")]
    assert written == [attempt.written for attempt in child.attempts.all()] != []
    assert len(section(content, "SESSIONS JOINED")) == child.participants.count() >= 2
    assert len(section(content, "SEATS")) == child.sittings.count() >= 2
    assert section(content, "SPELLING REPORT")
    assert ["Classmates they are not seated with", "1"] in section(content, "STUDENT")
    for absent in (*secrets, *(f'"{each.given}' for each in classmates)):
        assert absent not in content


def test_whatever_is_stored_about_a_student_has_a_place_in_the_export():
    def fields(model):
        return {field.name for field in model._meta.concrete_fields}

    assert fields(Student) == set(export.STUDENT_HEADINGS)
    assert fields(Attempt) - {"id", "student"} == set(export.ATTEMPT_HEADINGS)
    assert fields(ParentPage) - {"id", "student"} == set(export.PARENT_PAGE_HEADINGS)
    assert fields(ParentLink) - {"id", "student", "seed", "token_hash"} == set(export.LINK_HEADINGS)
    relations = Student._meta.get_fields(include_hidden=True)
    assert {each.related_model.__name__ for each in relations if each.is_relation} == {
        "Group",
        "UntaughtRecord",
        *("GameSession", "GameSession_set_for"),  # the checks that were set for them
        *("Participant", "Attempt", "Card", "Classroom", "KeptApart"),
        *("Sitting", "Overrule", "ParentLink", "ParentPage", "PlannedSeat", "Report"),
        "ReportJob",  # short-lived, and built from the rest
        "JoinRequest",  # lasts only until the teacher answers it
        "ErasureNotice",  # repeats when they were archived
    }


def test_formulas_and_markup_in_a_name_stay_text(teacher):
    child = make_room(teacher, "=1+1 <b>Oak</b>", name="@Room").students.get()
    facts = dict(section(exported(teacher, child), "STUDENT"))
    assert (facts["First name"], facts["Classroom"]) == ("'=1+1", "'@Room")
    assert "&lt;b&gt;Oak" in browser(teacher).get(url("erase-student", child)).text


def test_erasing_needs_the_childs_own_teacher_and_a_confirmation(head, teacher, child):
    assert erase(browser(head), child).status_code == 404
    assert "Check this box" in browser(teacher).post(url("erase-student", child)).text
    assert Student.objects.filter(pk=child.pk).exists()


def test_erasing_leaves_classmates_games_and_reports_as_they_were(played):
    child, *classmates = played.students.all()
    client, link = browser(played.teachers.get()), parent_links.make_link(child)

    def others():
        queue.queue_reports(each.pk for each in classmates)
        services.build_pending_reports()
        fresh = Student.objects.exclude(pk=child.pk)
        reports = [(each.content, each.detail) for each in map(services.latest_report, fresh)]
        return reports, list(Game.objects.values()), GameEvent.objects.count()

    before = others()
    erase(client, child)
    assert others() == before
    assert not Attempt.objects.filter(student_id=child.pk).exists()
    assert browser().get(url("parent-report", link)).status_code == 404
    for session in GameSession.objects.all():
        page = client.get(url("projector", session), follow=True)
        assert page.status_code == 200
        assert not re.search(rf"\b{child.given}\b", page.text)


def test_no_erasure_deletes_or_inserts_another_student(head, teacher, room, child):
    other_room = make_room(head, "Ada Oak", "Ben Oak")
    leaver, class_size, deleted = make_teacher("Leaver"), room.students.count(), []

    def watch(execute, sql, params, many, context):
        assert not re.match(r"\s*(INSERT|REPLACE)[^(]* INTO \W?classrooms_student\b", sql, re.I)
        result = execute(sql, params, many, context)
        if re.match(r"\s*DELETE FROM \W?classrooms_student\b", sql, re.I):
            deleted.append(context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(watch):
        erasure.erase_adult(leaver, by=head)
        assert sum(deleted) == 0
        erasure.erase_student(child)
        assert sum(deleted) == 1
        erasure.erase_classroom(room)
        assert sum(deleted) == class_size
    assert Student.objects.count() == other_room.students.count() == 2


def test_erasing_a_child_in_mid_game_leaves_no_table_waiting(room, child):
    activity = next(iter(CATALOG.values()))
    session = lifecycle.open_session(
        classroom=room,
        game=activity.code,
        options=activity.rules.gentle,
        now=timezone.now(),
        mode=GameSession.Mode.CLASS,
        least_seats=2,
    )
    with edit_session(session.pk) as change:
        for student in room.students.all():
            lobby.join(change, student=student, tablet=Tablet.objects.create(token_hash=student.pk))
        lifecycle.start(change)
    erasure.erase_student(child)
    seated = Sitting.objects.filter(left_at=None).values_list("kind", "student__given")
    assert set(seated) == {("student", "Ben"), ("computer", None)}


def test_erasing_a_classroom_takes_its_games_too(played):
    erasure.erase_classroom(played)
    assert [model.objects.count() for model in (Student, Attempt, Game, GameSession)] == [0] * 4


def test_a_namesake_no_longer_hints_at_the_erased_child(teacher):
    room = make_room(teacher, "Maya Brindlow", "Maya Oak")
    erasure.erase_student(room.students.get(family="Oak"))
    assert room.students.get().short_name == "Maya"


def test_unread_messages_forget_an_erased_child(teacher, child):
    here, elsewhere = browser(teacher), browser(teacher)
    for client in (here, elsewhere):
        data = {"given": child.given, "family": child.family, "avatar": child.avatar}
        client.post(url("student", child), data)

    def sign_ins_naming_them():
        return sum(child.given in str(each.get_decoded()) for each in Session.objects.all())

    assert sign_ins_naming_them() == 2
    erase(here, child)
    assert sign_ins_naming_them() == 0
    assert is_signed_in(elsewhere)


def test_an_erased_name_is_in_no_file_of_a_running_site(shared_site):
    seeded = shared_site.seed_class([f"Zephyrine{number:03}" for number in range(200)])
    erased = []

    def files():
        return b"".join(path.read_bytes() for path in shared_site.data.glob("*.sqlite3*"))

    with shared_site.client(cookies=seeded.cookies) as client:
        for name, student_id in list(seeded.student_ids.items())[::40]:
            page = url("erase-student", student_id)
            client.get(page)
            assert name.encode() in files()
            client.post(
                page, data={"confirmed": "on", "csrfmiddlewaretoken": client.cookies["csrftoken"]}
            )
            erased.append(name.encode())
    wait_until(lambda: not any(map(files().__contains__, erased)), what="the names to go")
