from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from classrooms import tasks
from classrooms.accounts import invitations, memberships, staff
from classrooms.models import Classroom, Invitation, School, Student
from classrooms.privacy import retention
from config.ops.models import ClockReading
from config.ops.tasks import delete_expired
from tests.classrooms.accounts.cast import browser, make_room, make_teacher, text, url
from tests.harness.processes import wait_until

NOTICE = "will be erased for good"


@pytest.fixture
def wait(time_machine):
    def wait(days):
        """The site runs all the while, so its clock makes no leap."""
        time_machine.move_to(timezone.now() + timedelta(days=days))
        ClockReading.objects.update(seen_at=timezone.now())
        tasks.clean_up()
        delete_expired()
        tasks.send_pending_mail()

    return wait


def archive(row, *, archived=True):
    row.archived_at = timezone.now() if archived else None
    row.save()


def exists(row):
    return type(row).objects.filter(pk=row.pk).exists()


def home(teacher):
    return text(browser(teacher).get(url("home")))


@pytest.fixture(params=["child", "room"])
def archived(request):
    archive(row := request.getfixturevalue(request.param))
    return row


def test_what_is_archived_is_erased_after_a_year_with_a_months_notice(teacher, archived, wait):
    current = make_room(teacher, "Cleo Sample", name="Room 13")
    wait(334)
    assert NOTICE not in home(teacher)
    wait(1)
    assert NOTICE in home(teacher)
    assert "Zephyrine" not in home(teacher)
    wait(29)
    assert exists(archived)
    wait(1)
    assert not exists(archived)
    assert not Student.objects.filter(given="Zephyrine").exists()
    assert current.students.count() == 1


def test_the_notice_period_starts_only_when_a_teacher_is_told(head, teacher, archived, wait):
    specialist = make_teacher("Specialist")
    memberships.add(classroom=Classroom.objects.get(), teacher=specialist, role="specialist")
    wait(400)
    assert NOTICE not in home(head) + home(specialist)
    wait(400)
    assert NOTICE in home(teacher)
    wait(29)
    assert exists(archived)
    wait(1)
    assert not exists(archived)


def test_a_clock_that_is_a_year_ahead_erases_nobody(teacher, archived, wait, time_machine):
    wait(340)
    assert NOTICE in home(teacher)
    today = timezone.now()
    for days in (365, 366, 371, 6):
        time_machine.move_to(today + timedelta(days=days))
        tasks.clean_up()
        delete_expired()
    assert exists(archived)
    wait(25)
    assert not exists(archived)


def test_shortening_the_time_still_gives_a_whole_notice_period(head, teacher, archived, wait):
    wait(200)
    browser(head).post(url("school"), {"action": "retention", "days": 30})
    assert NOTICE in home(teacher)
    wait(29)
    assert exists(archived)
    wait(1)
    assert not exists(archived)


def test_lengthening_the_time_withdraws_the_notice(teacher, archived, wait):
    wait(340)
    home(teacher)
    retention.set_retention(730)
    wait(100)
    assert NOTICE not in home(teacher)
    retention.set_retention(365)
    wait(1)
    assert exists(archived)


def test_restoring_withdraws_the_notice_and_archiving_again_starts_afresh(teacher, archived, wait):
    retention.set_retention(30)
    wait(1)
    assert NOTICE in home(teacher)
    archive(archived, archived=False)
    assert NOTICE not in home(teacher)
    archive(archived)
    wait(100)
    assert exists(archived)


def test_the_head_is_told_when_the_teacher_has_left(head, teacher, archived, wait):
    staff.deactivate(teacher, by=head)
    wait(400)
    assert "hand the classroom over" in home(head)
    wait(30)
    assert not exists(archived)


def test_notice_is_mailed_once_and_counts_only_when_sent(teacher, archived, wait, mail_server):
    mail_server.stop()
    wait(400)
    mail_server.start()
    wait(40)
    wait(29)
    [letter] = mail_server.letters
    assert letter.recipients == [teacher.email]
    assert "Room 12" in letter.get_content()
    assert "Zephyrine" not in letter.as_string()
    assert exists(archived)
    wait(1)
    assert not exists(archived)


def test_notice_to_a_busy_mailbox_is_mailed_later(teacher, archived, wait, mail_server):
    mail_server.busy_mailboxes.add(teacher.email)
    wait(340)
    mail_server.busy_mailboxes.clear()
    wait(1)
    assert len(mail_server.letters) == 1


def test_mail_that_is_refused_is_no_notice(wait, mail_server, db):
    archive(room := make_room(make_teacher("Gone")))
    wait(400)
    wait(400)
    assert exists(room)


@pytest.mark.parametrize("days", ["0", "-30", "1", "x", "9" * 30, ""])
def test_only_an_offered_time_can_be_set(head, days):
    page = browser(head).post(url("school"), {"action": "retention", "days": days})
    assert (page.status_code, School.current().retention_days) == (200, 365)


def test_expired_sign_ins_and_links_are_cleared(head, wait):
    browser(head)
    invitations.invite(by=head, email="new@school.example")
    wait(0)
    assert (Session.objects.count(), Invitation.objects.count()) == (1, 1)
    wait(8)
    assert (Session.objects.count(), Invitation.objects.count()) == (0, 0)


def test_celery_erases_soon_after_a_laptop_starts(site):
    site.seed_class(["Zephyrine"])
    site.shell(
        """
        Classroom.objects.update(archived_at=then)
        ErasureNotice.objects.create(
            classroom=Classroom.objects.get(), archived_at=then, given_at=then
        )
        """,
        then=timezone.now() - timedelta(days=400),
    )
    wait_until(lambda: not site.shell("Classroom.objects.exists()"), what="the erasure")
    assert site.shell("Student.objects.count()") == 0
