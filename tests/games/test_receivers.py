"""What sessions do when the class list changes."""

import pytest

from classrooms.models import Attempt, Student
from classrooms.privacy.erasure import erase_classroom, erase_student
from classrooms.roster import classrooms, enrollment, students
from classrooms.roster.enrollment import merge_students
from games.models import Game, Sitting
from games.sessions import lifecycle
from tests.games.driver import make_class

WAYS_TO_LEAVE = {
    "absent": lambda child: enrollment.mark_absent(child, absent=True),
    "archived": enrollment.archive_student,
    "moved": lambda child: enrollment.move_student(child, to=make_class(0)),
    "erased": erase_student,
}
any_way = pytest.mark.parametrize("leave", WAYS_TO_LEAVE.values(), ids=WAYS_TO_LEAVE)


def test_a_new_name_shows_at_once(make_driver):
    driver = make_driver().begin()
    child, version = driver.children[0], driver.session.version
    child.given = "Robin"
    students.save_student(child)
    assert driver.session.version > version
    assert "Robin" in [player.name for player in driver.tables[0].players]


@any_way
def test_a_student_who_leaves_the_class_leaves_the_lobby(make_driver, leave):
    driver = make_driver(children=4)
    for child in driver.children:
        driver.join(child)
    leave(driver.children[0])
    assert driver.seating == {1: set(driver.children[1:])}


@any_way
def test_a_student_who_leaves_in_a_game_leaves_a_seat_for_a_latecomer(make_driver, leave):
    driver = make_driver(children=3, options={"rounds": 1})
    ada, ben, late = driver.children
    driver.begin([ada, ben])
    driver.draft(ada, type="build", letters="A")
    leave(ada)
    assert not driver.drafts
    driver.join(late)
    assert driver.seating == {1: {ben, late}}
    driver.play_to_the_end()
    assert driver.session.status == "ended"


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_erasing_a_student_leaves_classmates_games_and_reports_intact(make_driver, game):
    driver = make_driver(game, 2).begin()
    ada, ben = driver.children
    driver.play_to_the_end()
    state, report, seat = driver.tables[0].state, driver.report(ben), driver.place(ada)[1]
    erase_student(ada)

    assert driver.tables[0].state == state
    assert driver.report(ben) == report
    assert driver.tables[0].players[seat].name.endswith(" player")
    assert set(Attempt.objects.values_list("student", flat=True)) == {ben.pk}
    assert driver.replays()


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("both_came", [False, True])
def test_a_merged_duplicate_has_one_seat_and_all_the_words(make_driver, ended, both_came):
    driver = make_driver(children=3)
    kept, duplicate, other = driver.children
    driver.begin(driver.children if both_came else [duplicate, other])
    driver.set_hand(duplicate, "cat")
    driver.move(duplicate, type="build", letters="CAT")
    if ended:
        driver.do(lifecycle.end)
    merge_students(kept=kept, duplicate=duplicate)

    assert driver.seating == {1: {kept, other}}
    assert driver.attempts(kept).count() == 1
    assert not Sitting.objects.filter(kind="student", student=None)
    if not ended:
        assert [player.student for player in driver.tables[0].players].count(kept) == 1


def test_archiving_a_classroom_ends_its_sessions_suspended_or_not(make_driver):
    first = make_driver().begin()
    first.do(lifecycle.suspend)
    second = make_driver(classroom=first.classroom).begin()
    classrooms.archive_classroom(first.classroom)
    assert first.session.status == "ended"
    assert second.session.status == "ended"


def test_erasing_a_classroom_in_mid_game_leaves_other_classrooms_playing(make_driver):
    gone, stays = make_driver().begin(), make_driver().begin()
    erase_classroom(gone.classroom)
    assert Game.objects.count() == 1
    assert Student.objects.count() == 4
    stays.wait(31)
    assert stays.tables[0].state.pass_number == 2
