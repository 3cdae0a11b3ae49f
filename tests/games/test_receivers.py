"""What sessions do when the class list changes."""

import pytest

from classrooms.models import Attempt, Student
from classrooms.privacy.erasure import erase_classroom, erase_student
from classrooms.roster import enrollment, students
from classrooms.roster.enrollment import merge_students
from games.models import Draft, Game, Occupancy
from games.sessions import lifecycle
from tests.games.class_session import make_class

WAYS_TO_LEAVE = {
    "absent": lambda child: enrollment.mark_absent(child, absent=True),
    "archived": enrollment.archive_student,
    "moved": lambda child: enrollment.move_student(child, to=make_class(0)),
    "erased": erase_student,
}
any_way = pytest.mark.parametrize("leave", WAYS_TO_LEAVE.values(), ids=WAYS_TO_LEAVE)


def test_a_new_name_shows_at_once(lesson_of):
    lesson = lesson_of().begin()
    child, version = lesson.children[0], lesson.session.version
    child.given = "Robin"
    students.save_student(child)
    assert lesson.session.version > version
    assert "Robin" in [player.name for player in lesson.tables[0].players]


@any_way
def test_a_student_who_leaves_the_class_leaves_the_lobby(lesson_of, leave):
    lesson = lesson_of(children=5)
    for child in lesson.children:
        lesson.join(child)
    leave(lesson.children[0])
    assert lesson.seating == {1: set(lesson.children[1:])}


@any_way
def test_a_student_who_leaves_in_a_game_leaves_a_seat_for_a_latecomer(lesson_of, leave):
    lesson = lesson_of(children=3, options={"rounds": 1})
    ada, ben, late = lesson.children
    lesson.begin([ada, ben])
    lesson.draft(ada, type="build", letters="A")
    leave(ada)
    assert not Draft.objects.exists()
    lesson.join(late)
    assert lesson.seating == {1: {ben, late}}
    lesson.play_to_the_end()
    assert lesson.session.status == "ended"


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_erasing_a_student_leaves_classmates_games_and_reports_intact(lesson_of, game):
    lesson = lesson_of(game, 2).begin()
    ada, ben = lesson.children
    lesson.play_to_the_end()
    state, report, seat = lesson.tables[0].state, lesson.report(ben), lesson.place(ada)[1]
    erase_student(ada)

    assert (lesson.tables[0].state, lesson.report(ben)) == (state, report)
    assert lesson.tables[0].players[seat].name.endswith(" player")
    assert set(Attempt.objects.values_list("student", flat=True)) == {ben.pk}
    assert lesson.replays()


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("both_came", [False, True])
def test_a_merged_duplicate_has_one_seat_and_all_the_words(lesson_of, ended, both_came):
    lesson = lesson_of(children=3)
    kept, duplicate, other = lesson.children
    lesson.begin(lesson.children if both_came else [duplicate, other])
    lesson.set_hand(duplicate, "cat")
    lesson.move(duplicate, type="build", letters="CAT")
    if ended:
        lesson.do(lifecycle.end)
    merge_students(kept=kept, duplicate=duplicate)

    assert lesson.seating == {1: {kept, other}}
    assert lesson.attempts(kept).count() == 1
    assert not Occupancy.objects.filter(kind="student", student=None)
    if not ended:
        assert [player.student for player in lesson.tables[0].players].count(kept) == 1


def test_archiving_a_classroom_ends_its_sessions_put_away_or_not(lesson_of):
    first = lesson_of().begin()
    first.do(lifecycle.put_away)
    second = lesson_of(classroom=first.classroom).begin()
    enrollment.archive_classroom(first.classroom)
    assert (first.session.status, second.session.status) == ("ended", "ended")


def test_erasing_a_classroom_in_mid_game_leaves_other_classrooms_playing(lesson_of):
    gone, stays = lesson_of().begin(), lesson_of().begin()
    erase_classroom(gone.classroom)
    assert (Game.objects.count(), Student.objects.count()) == (1, 4)
    stays.wait(31)
    assert stays.tables[0].state.pass_number == 2
