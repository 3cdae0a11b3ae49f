from datetime import timedelta

import pytest
from django.http import HttpResponse
from django.utils import timezone

from classrooms.accounts import invitations, passwords, tablets
from classrooms.models import Classroom, Invitation, Membership, Teacher
from tests.classrooms.accounts.cast import (
    NEW_PASSWORD,
    PASSWORD,
    accept,
    browser,
    is_signed_in,
    make_room,
    make_teacher,
    sign_in,
    text,
    url,
)

pytestmark = pytest.mark.django_db


def first_link():
    return url("invitation", invitations.invite_first_teacher())


def test_the_first_teacher_makes_her_account_and_runs_the_site():
    client = accept(first_link(), email=" First@School.example ")
    assert is_signed_in(client)
    assert Teacher.objects.get(email="first@school.example").runs_site
    assert invitations.invite_first_teacher() is None


def test_a_preview_or_a_weak_password_does_not_spend_the_link():
    link = first_link()
    assert browser().get(link).status_code == 200
    assert not is_signed_in(accept(link, email="first@school.example", password="password"))
    assert is_signed_in(accept(link, email="first@school.example"))


def test_the_site_is_claimed_once_however_many_links_were_printed():
    earlier, later = first_link(), first_link()
    accept(later, email="first@school.example")
    for link in (earlier, later):
        assert not is_signed_in(accept(link, email="child@school.example"))
    assert Teacher.objects.count() == 1


def test_a_child_without_the_link_cannot_take_the_site():
    link = first_link()
    assert link not in browser().get("/", follow=True).text
    accept(url("invitation", Invitation.objects.get().token_hash), email="child@school.example")
    assert not Teacher.objects.exists()


def test_a_link_expires(time_machine):
    link = first_link()
    time_machine.move_to(timezone.now() + timedelta(days=8))
    assert "no longer works" in text(browser().get(link))


def test_a_teacher_signs_in_however_her_keyboard_writes_her_email(teacher):
    client = browser()
    sign_in(client, " TEACHER@school.example ")
    assert is_signed_in(client)


def test_signing_in_tells_nobody_who_has_an_account(teacher):
    for email in (teacher.email, "nobody@school.example"):
        assert "do not match" in text(sign_in(browser(), email, "wrong"))


def test_signing_in_never_leads_to_another_site(teacher):
    data = {"username": teacher.email, "password": PASSWORD, "next": "https://other.example/"}
    assert browser().post(url("sign-in"), data).url == url("home")


def test_after_signing_out_no_page_is_stored_and_the_old_cookie_is_dead(teacher, child):
    client, copy = browser(teacher), browser()
    copy.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    assert client.get(url("student-report", child))["Cache-Control"] == "no-store"
    assert is_signed_in(copy)
    client.post(url("sign-out"))
    assert not is_signed_in(copy)


def test_a_teacher_changes_her_name_which_stays_one_line_of_text(teacher):
    data = {"action": "name", "name": "<b>Ms</b>\r\nOak"}
    page = browser(teacher).post(url("account"), data, follow=True)
    assert "&lt;b&gt;Ms&lt;/b&gt; Oak" in page.text


def test_a_new_password_needs_the_old_one_and_ends_other_sign_ins(teacher):
    here, elsewhere = browser(teacher), browser(teacher)
    old_link = passwords.create_reset_link(teacher).path
    data = {"action": "password", "password": NEW_PASSWORD}
    assert "not your current" in text(here.post(url("account"), {**data, "current": "wrong"}))
    assert is_signed_in(elsewhere)
    here.post(url("account"), {**data, "current": PASSWORD})
    assert is_signed_in(here)
    assert not is_signed_in(elsewhere)
    assert browser().get(old_link).status_code == 404
    assert sign_in(browser(), teacher.email, NEW_PASSWORD).status_code == 302


def test_a_student_never_inherits_a_teachers_sign_in(teacher):
    client = browser(teacher)
    tablets.register_tablet(client.get(url("home")).wsgi_request, HttpResponse())
    assert not is_signed_in(client)


def test_a_tablet_stays_known_while_it_is_used_and_is_then_revoked(time_machine):
    client = browser()

    def visit():
        return client.get(url("sign-in")).wsgi_request

    def join():
        tablet = tablets.register_tablet(visit(), response := HttpResponse())
        client.cookies.update(response.cookies)
        return tablet

    def wait(days):
        time_machine.move_to(timezone.now() + timedelta(days=days))
        tablets.revoke_unused(timezone.now())

    tablet = join()
    for _ in range(2):
        wait(170)
        assert join() == tablet
    wait(181)
    assert tablets.tablet_of(visit()) is None


class TestTheSampleTeacher:
    @pytest.fixture
    def sample(self, settings):
        settings.DEMO = True
        return make_teacher("Sample", is_sample=True)

    def test_opens_no_real_classroom_even_as_its_member(self, sample, room, child):
        Membership.objects.create(classroom=room, teacher=sample, role="co-teacher")
        for page in (url("students", room), url("student-report", child), url("school")):
            assert browser(sample).get(page).status_code == 404

    def test_cannot_invite_change_her_account_or_erase(self, sample):
        room = make_room(sample, "Ada Sample")
        Classroom.objects.update(is_sample=True)
        for page in (
            url("account"),
            url("classroom-adults", room),
            url("erase-student", room.students.get()),
        ):
            assert browser(sample).post(page, {"confirmed": "on"}).status_code == 403

    def test_is_signed_out_when_the_demo_ends(self, sample, settings):
        client = browser(sample)
        assert is_signed_in(client)
        settings.DEMO = False
        assert not is_signed_in(client)

    def test_cannot_be_added_to_a_real_classroom(self, sample, teacher, room):
        data = {"action": "invite", "email": sample.email, "role": "co-teacher"}
        browser(teacher).post(url("classroom-adults", room), data)
        assert list(room.teachers.all()) == [teacher]
        assert not Invitation.objects.exists()
