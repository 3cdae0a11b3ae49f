"""Joining and leaving a session, and which student plays on which tablet."""

import pytest
from django.http import Http404
from django.utils import timezone

from classrooms.accounts.tablets import TABLET_COOKIE
from classrooms.exceptions import ServiceError
from classrooms.roster import classrooms, enrollment
from games import access
from games.sessions import controls, lifecycle, lobby
from tests.games.driver import make_class, new_tablet


@pytest.fixture
def request_from(rf):
    def make(tablet):
        rf.cookies[TABLET_COOKIE] = tablet.token
        return rf.get("/")

    return make


def test_only_this_classrooms_present_students_can_join(make_driver):
    driver = make_driver(children=3)
    here, absent, archived = driver.children
    enrollment.mark_absent(absent, absent=True)
    enrollment.archive_student(archived)
    assert list(lobby.joinable(driver.session)) == [here]
    for child in (absent, archived, make_class(1).students.get()):
        with pytest.raises(ServiceError, match="not in this game"):
            driver.join(child)


def test_a_locked_game_lists_only_those_who_have_come(make_driver):
    driver = make_driver(children=2)
    ada, ben = driver.children
    driver.join(ada)
    driver.do(controls.set_flag, "locked", True)
    assert list(lobby.joinable(driver.session)) == [ada]
    with pytest.raises(ServiceError, match="locked"):
        driver.join(ben)


def test_an_ended_session_lists_nobody_and_its_code_finds_nothing(make_driver):
    driver = make_driver()
    code = driver.session.code
    assert access.session_for_code(f" {code[:2]}-{code[2:].lower()}\0 ") == driver.session
    driver.do(lifecycle.end)
    assert access.session_for_code(code) is None
    assert access.session_for_code("") is None
    assert not lobby.joinable(driver.session)
    with pytest.raises(ServiceError, match="over"):
        driver.join(driver.children[0])


def test_a_child_whose_tablet_died_gets_their_seat_with_the_teachers_yes(make_driver, request_from):
    driver = make_driver(children=2).begin()
    ada = driver.children[0]
    driver.set_hand(ada, "cat")
    driver.move(ada, type="build", letters="CAT")
    before, old = driver.place(ada), driver.participant(ada).tablet_id

    new = driver.join(ada)
    assert access.own_join_request(request_from(new), driver.id).student == ada
    with pytest.raises(Http404):
        access.joined_tablet(request_from(new), driver.id)
    driver.answer_request()

    assert access.own_join_request(request_from(new), driver.id) is None
    assert access.joined_tablet(request_from(new), driver.id).tablet_id == new.pk
    assert driver.table(ada).state == before[0].state
    assert driver.place(ada)[1] == before[1]
    assert driver.session.participants.count() == 2
    assert not driver.table(ada).seats_on(old)


def test_a_name_in_use_stays_where_it_is_when_the_teacher_says_no(make_driver, request_from):
    driver = make_driver()
    ada = driver.children[0]
    own, other = driver.join(ada), driver.join(ada)
    asked = driver.session.join_requests.get().pk
    driver.do(lobby.answer_request, asked, granted=False)
    driver.do(lobby.answer_request, asked, granted=True)
    assert driver.participant(ada).tablet == own
    assert access.own_join_request(request_from(other), driver.id) is None


def test_a_tablet_that_picks_another_name_no_longer_asks_for_the_first(make_driver):
    driver = make_driver()
    ada, ben, *_ = driver.children
    driver.join(ada)
    driver.join(ben, driver.join(ada))
    assert not driver.session.join_requests.exists()


def test_a_child_who_asks_to_share_pushes_nobody_off_the_tablet(make_driver):
    driver = make_driver(children=2).begin()
    ada, ben = driver.children
    driver.join(ada, driver.participant(ben).tablet, sharing=True)
    driver.answer_request()
    assert driver.participant(ada).tablet_id == driver.participant(ben).tablet_id is not None


def test_joining_twice_changes_nothing(make_driver):
    driver = make_driver(children=8)
    tablets = [driver.join(child) for child in driver.children]
    tables, version = driver.seating, driver.session.version
    for child, tablet in zip(driver.children, tablets, strict=True):
        driver.join(child, tablet)
    assert driver.seating == tables
    assert driver.session.version == version


@pytest.mark.parametrize("stage", [None, lifecycle.start, lifecycle.end])
def test_a_freed_name_sends_its_tablet_back_to_the_names(make_driver, request_from, stage):
    driver = make_driver()
    tablet = driver.join(driver.children[0])
    if stage:
        driver.do(stage)
    driver.do(lobby.remove, driver.participant(driver.children[0]))
    with pytest.raises(Http404):
        access.joined_tablet(request_from(tablet), driver.id)
    assert driver.place(driver.children[0]) is None


def test_in_the_next_session_a_tablet_is_nobody(make_driver, request_from):
    first = make_driver()
    tablet = first.join(first.children[0])
    first.start()
    second = make_driver(classroom=first.classroom)
    with pytest.raises(Http404):
        access.joined_tablet(request_from(tablet), second.id)


def test_a_tablet_carried_to_another_room_gives_up_its_seat(
    make_driver, request_from, django_capture_on_commit_callbacks
):
    first, second = make_driver(), make_driver()
    tablet = first.join(first.children[0])
    first.start()
    with django_capture_on_commit_callbacks(execute=True):
        second.join(second.children[0], tablet)
    assert first.participant(first.children[0]).tablet is None
    assert access.last_classroom(request_from(tablet)) == second.classroom


def test_a_tablet_remembers_its_classroom_until_that_is_archived(make_driver, request_from):
    driver = make_driver()
    tablet = driver.join(driver.children[0])
    driver.start().do(lifecycle.suspend)
    driver.wait(100 * 24 * 3600)
    assert access.last_classroom(request_from(tablet)) == driver.classroom
    assert access.last_classroom(request_from(new_tablet())) is None

    classrooms.archive_classroom(driver.classroom)
    assert access.last_classroom(request_from(tablet)) is None
    with pytest.raises(ServiceError, match="archived"):
        lifecycle.repeat_session(driver.session, timezone.now())
