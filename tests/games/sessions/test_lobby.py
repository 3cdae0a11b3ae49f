"""Joining, and which tablet speaks for whom."""

import pytest
from django.http import Http404
from django.utils import timezone

from classrooms.accounts.tablets import TABLET_COOKIE
from classrooms.exceptions import Refused
from classrooms.models import Student
from classrooms.roster import enrollment
from games import access
from games.play.tables import load_table_at
from games.sessions import controls, lifecycle, lobby
from tests.games.class_session import make_class, new_tablet


@pytest.fixture
def request_from(rf):
    def make(tablet):
        rf.cookies[TABLET_COOKIE] = tablet.token
        return rf.get("/")

    return make


def test_only_this_classrooms_present_students_can_join(lesson_of):
    lesson = lesson_of(children=3)
    here, absent, archived = lesson.children
    enrollment.mark_absent(absent, absent=True)
    enrollment.archive_student(archived)
    assert list(lobby.joinable(lesson.session)) == [here]
    for child in (absent, archived, make_class(1).students.get()):
        with pytest.raises(Refused, match="not in this game"):
            lesson.join(child)


def test_a_locked_game_lists_only_those_who_have_come(lesson_of):
    lesson = lesson_of(children=2)
    ada, ben = lesson.children
    lesson.join(ada)
    lesson.do(controls.switch, "locked", True)
    assert list(lobby.joinable(lesson.session)) == [ada]
    with pytest.raises(Refused, match="locked"):
        lesson.join(ben)


def test_an_ended_session_lists_nobody_and_its_code_finds_nothing(lesson_of):
    lesson = lesson_of()
    code = lesson.session.code
    assert access.session_for_code(f" {code[:2]}-{code[2:].lower()}\0 ") == lesson.session
    lesson.do(lifecycle.end)
    assert access.session_for_code(code) is None
    assert access.session_for_code("") is None
    assert not lobby.joinable(lesson.session)
    with pytest.raises(Refused, match="over"):
        lesson.join(lesson.children[0])


def test_f6_a_child_whose_tablet_died_gets_their_seat_with_the_teachers_yes(
    lesson_of, request_from
):
    lesson = lesson_of(children=2).begin()
    ada = lesson.children[0]
    lesson.set_hand(ada, "cat")
    lesson.move(ada, type="build", letters="CAT")
    before, old = lesson.place(ada), lesson.arrival(ada).tablet_id

    new = lesson.join(ada)
    assert access.claim_of(request_from(new), lesson.id).student == ada
    with pytest.raises(Http404):
        access.joined_tablet(request_from(new), lesson.id)
    lesson.do(lobby.answer_claim, lesson.arrival(ada), granted=True)

    assert access.claim_of(request_from(new), lesson.id) is None
    assert access.joined_tablet(request_from(new), lesson.id).tablet_id == new.pk
    assert (lesson.table(ada).state, lesson.place(ada)[1]) == (before[0].state, before[1])
    assert lesson.session.arrivals.count() == 2
    assert load_table_at(lesson.session, old) is None


def test_a_name_in_use_stays_where_it_is_when_the_teacher_says_no(lesson_of, request_from):
    lesson = lesson_of()
    ada = lesson.children[0]
    own, other = lesson.join(ada), lesson.join(ada)
    asked = lesson.arrival(ada)
    lesson.do(lobby.answer_claim, asked, granted=False)
    lesson.do(lobby.answer_claim, asked, granted=True)
    assert lesson.arrival(ada).tablet == own
    assert access.claim_of(request_from(other), lesson.id) is None


def test_a_tablet_that_picks_another_name_no_longer_asks_for_the_first(lesson_of):
    lesson = lesson_of()
    ada, ben, *_ = lesson.children
    lesson.join(ada)
    lesson.join(ben, lesson.join(ada))
    assert lesson.arrival(ada).claimed_by is None


def test_a_child_who_asks_to_share_pushes_nobody_off_the_tablet(lesson_of):
    lesson = lesson_of(children=2).begin()
    ada, ben = lesson.children
    lesson.join(ada, lesson.arrival(ben).tablet, sharing=True)
    lesson.do(lobby.answer_claim, lesson.arrival(ada), granted=True)
    assert lesson.arrival(ada).tablet_id == lesson.arrival(ben).tablet_id is not None


def test_joining_twice_changes_nothing(lesson_of):
    lesson = lesson_of(children=8)
    tablets = [lesson.join(child) for child in lesson.children]
    tables, version = lesson.seating, lesson.session.version
    for child, tablet in zip(lesson.children, tablets, strict=True):
        lesson.join(child, tablet)
    assert (lesson.seating, lesson.session.version) == (tables, version)


@pytest.mark.parametrize("stage", [None, lifecycle.start, lifecycle.end])
def test_a_freed_name_sends_its_tablet_back_to_the_names(lesson_of, request_from, stage):
    lesson = lesson_of()
    tablet = lesson.join(lesson.children[0])
    if stage:
        lesson.do(stage)
    lesson.do(lobby.remove, lesson.arrival(lesson.children[0]))
    with pytest.raises(Http404):
        access.joined_tablet(request_from(tablet), lesson.id)
    assert lesson.place(lesson.children[0]) is None


def test_f23_a_wrong_name_is_put_right_and_the_attempts_follow(lesson_of):
    lesson = lesson_of(children=3)
    ada, ben, cleo = lesson.children
    Student.objects.filter(pk__in=[ada.pk, cleo.pk]).update(given="Sam", family="Lee")
    lesson.begin([ada, ben])
    for child, word in [(ada, "cat"), (ben, "dog")]:
        lesson.set_hand(child, word)
        lesson.move(child, type="build", letters=word.upper())
    tablet = lesson.arrival(ada).tablet

    def words():
        return [[each.written for each in lesson.attempts(child)] for child in lesson.children]

    lesson.do(lobby.correct_name, lesson.arrival(ada), cleo)
    assert words() == [[], ["dog"], ["cat"]]
    lesson.do(lifecycle.end)
    lesson.do(lobby.correct_name, lesson.arrival(cleo), ben)
    assert words() == [[], ["cat"], ["dog"]]
    assert lesson.arrival(ben).tablet == tablet
    assert [each.word for each in lesson.report(ben).spelling.right] == ["cat"]
    with pytest.raises(Refused):
        lesson.do(lobby.correct_name, lesson.arrival(ben), make_class(1).students.get())


def test_f13_in_the_next_lesson_a_tablet_is_nobody(lesson_of, request_from):
    first = lesson_of()
    tablet = first.join(first.children[0])
    first.start()
    second = lesson_of(classroom=first.classroom)
    with pytest.raises(Http404):
        access.joined_tablet(request_from(tablet), second.id)


def test_a_tablet_carried_to_another_room_gives_up_its_seat(
    lesson_of, request_from, django_capture_on_commit_callbacks
):
    first, second = lesson_of(), lesson_of()
    tablet = first.join(first.children[0])
    first.start()
    with django_capture_on_commit_callbacks(execute=True):
        second.join(second.children[0], tablet)
    assert first.arrival(first.children[0]).tablet is None
    assert access.last_classroom(request_from(tablet)) == second.classroom


def test_a_tablet_remembers_its_classroom_until_that_is_archived(lesson_of, request_from):
    lesson = lesson_of()
    tablet = lesson.join(lesson.children[0])
    lesson.start().do(lifecycle.put_away)
    lesson.wait(100 * 24 * 3600)
    assert access.last_classroom(request_from(tablet)) == lesson.classroom
    assert access.last_classroom(request_from(new_tablet())) is None

    enrollment.archive_classroom(lesson.classroom)
    assert access.last_classroom(request_from(tablet)) is None
    with pytest.raises(Refused, match="archived"):
        lifecycle.open_again(lesson.session, timezone.now())
