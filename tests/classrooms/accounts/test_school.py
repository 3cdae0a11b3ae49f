from urllib.parse import urlsplit

import pytest

from classrooms.accounts import invitations, memberships, passwords, staff
from classrooms.models import Invitation, Teacher
from tests.classrooms.accounts.cast import (
    NEW_PASSWORD,
    accept,
    browser,
    is_signed_in,
    link_in,
    make_room,
    make_teacher,
    sign_in,
    text,
    url,
)
from tests.harness.site import manage


def invite(head, email="new@school.example"):
    return browser(head).post(url("school"), {"action": "invite", "email": email})


def manage_account(head, teacher, action, **data):
    return browser(head).post(url("colleague", teacher), {"action": action, **data}, follow=True)


def test_an_invitation_makes_one_ordinary_account_for_the_invited_email(head):
    link = link_in(invite(head).text)
    assert is_signed_in(accept(link, email="other@school.example"))
    assert not Teacher.objects.get(email="new@school.example").runs_site
    assert browser().get(link).status_code == 404


def test_inviting_again_or_canceling_ends_the_earlier_link(head):
    first, second = link_in(invite(head).text), link_in(invite(head).text)
    assert [browser().get(link).status_code for link in (first, second)] == [404, 200]
    browser(head).post(url("school"), {"action": "cancel", "email": "new@school.example"})
    assert browser().get(second).status_code == 404


def test_someone_who_has_an_account_is_not_invited(head, teacher):
    assert "already has an account" in text(invite(head, teacher.email.upper()))


def test_only_whoever_runs_the_site_manages_accounts(head, teacher):
    assert invite(teacher).status_code == 404
    assert manage_account(teacher, head, "reset").status_code == 404
    assert not Invitation.objects.exists()


def test_a_reset_link_works_once_and_ends_other_sign_ins(head, teacher):
    left_behind = browser(teacher)
    link = link_in(manage_account(head, teacher, "reset").text)
    assert is_signed_in(accept(link))
    assert not is_signed_in(left_behind)
    assert not is_signed_in(accept(link, password="another long one"))
    assert sign_in(browser(), teacher.email, NEW_PASSWORD).status_code == 302


def test_turning_an_account_off_ends_its_sign_ins_and_links_for_good(head, teacher, room):
    left_behind, untouched = browser(teacher), browser(teacher)
    links = [
        passwords.create_reset_link(teacher),
        invitations.invite(by=teacher, email="me@home.example", classroom=room, role="co-teacher"),
    ]
    manage_account(head, teacher, "turn-off")
    assert not is_signed_in(left_behind)
    assert "do not match" in text(sign_in(browser(), teacher.email))
    assert [browser().get(link.path).status_code for link in links] == [404, 404]
    assert "turned off" in text(manage_account(head, teacher, "reset"))

    link = link_in(manage_account(head, teacher, "turn-on").text)
    assert not is_signed_in(untouched)
    assert accept(link).get(url("students", room)).status_code == 200


@pytest.mark.parametrize("action", ["turn-off", "unshare-site"])
def test_the_site_always_has_someone_who_runs_it(head, teacher, action):
    assert "Only another administrator" in text(manage_account(head, head, action))
    manage_account(head, teacher, "share-site")
    manage_account(teacher, head, action)
    assert list(Teacher.objects.filter(runs_site=True)) == [teacher]


def test_handing_a_classroom_over_shows_the_head_no_child(head, teacher, room, child):
    heir, kept = make_teacher("Heir"), make_room(teacher, name="Room 13")
    memberships.add(classroom=room, teacher=heir, role="specialist")
    before = browser(head).get(url("colleague", teacher))
    after = manage_account(head, teacher, "hand-over", classrooms=[room.pk], to=heir.pk)
    assert child.given not in before.text + after.text + browser(head).get(url("school")).text
    statuses = [
        browser(who).get(url("student", child)).status_code for who in (head, teacher, heir)
    ]
    assert statuses == [404, 404, 200]
    assert list(staff.classrooms_owned(teacher)) == [kept]


@pytest.mark.parametrize("bad", ["", "x", "9" * 40, "-1", "1.5"])
def test_a_garbled_hand_over_changes_nothing(head, teacher, room, bad):
    for data in ({"classrooms": bad, "to": head.pk}, {"classrooms": room.pk, "to": bad}):
        assert manage_account(head, teacher, "hand-over", **data).status_code == 200
    assert list(room.teachers.all()) == [teacher]


def test_the_command_prints_a_link_that_resets_a_password(site):
    seeded = site.seed_class(1)
    printed = manage("reset_password", seeded.email.upper(), data=site.data)
    assert urlsplit(printed.stdout).port == urlsplit(site.direct_url).port
    with site.client() as client:
        assert "Choose a new password" in client.get(link_in(printed.stdout)).text
    unknown = manage("reset_password", "nobody@school.example", data=site.data)
    assert (unknown.returncode, unknown.stdout) == (1, "")
    assert seeded.email in unknown.stderr


def test_the_command_says_so_when_there_is_no_site(tmp_path):
    assert "No Wordpods site" in manage("reset_password", "a@school.example", data=tmp_path).stderr
