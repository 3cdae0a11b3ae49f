import pytest

from classrooms import access
from classrooms.accounts import memberships
from tests.classrooms.accounts.cast import (
    accept,
    browser,
    link_in,
    make_room,
    make_teacher,
    text,
    url,
)


def post(by, room, action, email, role=""):
    data = {"action": action, "email": email, "role": role}
    return browser(by).post(url("classroom-adults", room), data, follow=True)


@pytest.fixture
def colleague(db):
    return make_teacher("Colleague")


def test_a_co_teacher_can_teach_until_she_is_removed(teacher, colleague, room):
    invited = post(teacher, room, "invite", colleague.email, "co-teacher")
    browser(colleague).post(link_in(invited.text))
    assert access.can_teach(colleague, room)
    post(teacher, room, "remove", colleague.email)
    assert browser(colleague).get(url("class-reports", room)).status_code == 404


def test_a_specialist_reads_reports_and_nothing_else(teacher, room, child):
    client = accept(link_in(post(teacher, room, "invite", "new@school.example", "specialist").text))
    assert child.given in client.get(url("student-report", child)).text
    for page in (
        url("student", child),
        url("classroom-adults", room),
        url("export-student", child),
        url("erase-student", child),
    ):
        assert client.get(page).status_code == 404


def test_nobody_is_invited_as_the_owner(teacher, colleague, room):
    post(teacher, room, "invite", colleague.email, "owner")
    assert list(room.teachers.all()) == [teacher]


@pytest.mark.parametrize("action", ["remove", "invite"])
def test_a_co_teacher_cannot_push_the_teacher_out(teacher, colleague, room, action):
    memberships.add(classroom=room, teacher=colleague, role="co-teacher")
    assert "own teacher" in text(post(colleague, room, action, teacher.email, "specialist"))
    assert access.can_teach(teacher, room)


def test_a_co_teacher_who_leaves_takes_her_invitations_with_her(colleague, room):
    memberships.add(classroom=room, teacher=colleague, role="co-teacher")
    link = link_in(post(colleague, room, "invite", "me@home.example", "co-teacher").text)
    assert post(colleague, room, "remove", colleague.email).status_code == 200
    assert browser().get(link).status_code == 404


def test_each_classroom_opens_only_through_its_own_link(teacher, colleague, room):
    other_room, email = make_room(colleague), "new@school.example"
    first = link_in(post(colleague, other_room, "invite", email, "specialist").text)
    second = link_in(post(teacher, room, "invite", email, "specialist").text)
    client = accept(first)
    assert client.get(url("class-reports", room)).status_code == 404

    assert "Sign in with that email" in browser(colleague).post(second).text
    client.post(second)
    assert client.get(url("class-reports", room)).status_code == 200


def test_an_account_that_only_claims_an_address_gets_no_classroom(teacher, colleague, room):
    email = "new@school.example"
    claimant = accept(
        link_in(post(colleague, make_room(colleague), "invite", email, "specialist").text)
    )

    post(teacher, room, "invite", email, "co-teacher")

    assert claimant.get(url("class-reports", room)).status_code == 404
    assert list(room.teachers.all()) == [teacher]


def test_inviting_a_member_again_changes_her_role(teacher, colleague, room):
    memberships.add(classroom=room, teacher=colleague, role="co-teacher")
    post(teacher, room, "invite", colleague.email, "specialist")
    assert colleague.memberships.get().role == "specialist"
