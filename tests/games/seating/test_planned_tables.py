"""A plan holds, whatever the morning brings."""

import pytest
from django.utils import timezone
from msgspec.structs import replace

from classrooms import signals
from classrooms.models import KeptApart, Student
from classrooms.privacy import erasure
from games.models import GameSession, PlannedSeat
from games.seating import before_game, planned_tables
from games.sessions import lifecycle

SKILLS = {1: "short-e", 2: "r-blends", 3: "silent-e"}
PLAN = {1: (0, 1, 2, 3), 2: (4, 5, 6), 3: (7, 8)}  # the tenth child has no planned seat


@pytest.fixture
def lesson(lesson_of):
    lesson = lesson_of("peas", children=10, seating=GameSession.Seating.PLANNED)
    for number, indexes in PLAN.items():
        options = replace(lesson.rules.printed, skills=((SKILLS[number], 1),), rounds=1)
        own = {lesson.children[index].pk: {SKILLS[number]: index + 1} for index in indexes}
        planned_tables.add_table(lesson.session, number, options, own)
    return lesson


def join(lesson, *indexes):
    return [lesson.join(lesson.children[index]) for index in indexes]


def seated(lesson):
    return {
        number: tuple(sorted(map(lesson.children.index, children)))
        for number, children in lesson.seating.items()
    }


def dealt_for(lesson, index):
    """The table's skills, and those of the child's own seat."""
    live, seat = lesson.place(lesson.children[index])
    options = live.state.setup.options
    return set(dict(options.skills)), dict(options.skills_by_seat[seat])


def test_children_go_to_their_tables_in_whatever_order_they_come(lesson):
    join(lesson, 8, 3, 5, 0, 6, 1, 7, 4, 2)
    assert seated(lesson.start()) == PLAN
    for number, indexes in PLAN.items():
        for index in indexes:
            assert dealt_for(lesson, index) == ({SKILLS[number]}, {SKILLS[number]: index + 1})
    lesson.play_to_the_end()
    assert lesson.replays()


def test_a_child_with_no_planned_seat_takes_nobody_elses(lesson):
    join(lesson, 0, 9, 1, 2, 3, 4, 5, 6, 7, 8)
    assert seated(lesson)[1] == PLAN[1]
    assert all(
        set(PLAN[number]) <= set(table)
        for number, table in seated(lesson).items()
        if number in PLAN
    )


def test_a_latecomers_seat_is_kept_warm_but_not_an_absent_childs(lesson):
    Student.objects.filter(pk=lesson.children[6].pk).update(absent_on=timezone.localdate())
    join(lesson, 0, 1, 2, 4, 5, 7)
    assert [len(live.players) for live in lesson.start().tables] == [4, 2, 2]
    join(lesson, 3, 8)
    assert seated(lesson) == {**PLAN, 2: (4, 5)}


def test_a_table_that_is_late_altogether_still_gets_its_own_game(lesson):
    join(lesson, 0, 7)
    lesson.start()
    join(lesson, 4, 5, 6)
    assert seated(lesson)[2] == PLAN[2]
    assert dealt_for(lesson, 4)[0] == {"r-blends"}


def test_two_on_a_tablet_sit_together_and_each_keeps_their_own_skills(lesson):
    tablet, *_ = join(lesson, 0, 1, 2, 3, 5, 6, 7, 8)
    lesson.join(lesson.children[4], tablet, sharing=True)
    tables = seated(lesson.start())
    assert {0, 4} < set(tables[1])
    assert {5, 6} <= set(tables[2])
    assert dealt_for(lesson, 4) == ({"short-e", "r-blends"}, {"r-blends": 5})


def test_after_she_moves_a_child_the_rest_still_come_to_their_tables(lesson):
    join(lesson, 0, 1)
    lesson.do(before_game.move_party, lesson.arrival(lesson.children[1]), None)
    join(lesson, 2, 3, 4, 5, 6, 7, 8)
    assert seated(lesson.start()) == {**PLAN, 1: (0, 2, 3), 4: (1,)}
    assert dealt_for(lesson, 1)[0] == {"short-e"}


def test_two_who_are_marked_to_keep_apart_meanwhile_are_parted(lesson):
    KeptApart.objects.create(first=lesson.children[4], second=lesson.children[5])
    join(lesson, *range(9))
    assert not any({4, 5} <= set(table) for table in seated(lesson).values())


def test_a_shuffle_can_be_taken_back(lesson):
    join(lesson, *range(9))
    lesson.do(before_game.rearrange, "random")
    assert [len(table) for table in seated(lesson).values()] == [3, 3, 3]
    lesson.do(before_game.rearrange, "planned")
    assert seated(lesson) == PLAN


def test_a_session_with_no_plan_does_not_offer_one(lesson_of):
    lesson = lesson_of()
    lesson.do(before_game.rearrange, "planned")
    assert lesson.session.seating == "random"


def test_play_again_keeps_the_tables_as_played_and_the_seats_of_those_who_missed_it(lesson):
    join(lesson, 0, 1, 2, 3, 4, 5, 6)
    lesson.do(before_game.move_party, lesson.arrival(lesson.children[3]), 2)
    lesson.start().do(lifecycle.end)
    lesson.id = lifecycle.open_again(lesson.session, timezone.now()).pk
    join(lesson, *range(9))
    assert seated(lesson.start()) == {1: (0, 1, 2), 2: (3, 4, 5, 6), 3: (7, 8)}
    assert dealt_for(lesson, 3) == ({"short-e", "r-blends"}, {"short-e": 4})
    assert dealt_for(lesson, 8)[0] == {"silent-e"}


def test_a_planned_seat_is_exported_merged_and_erased(lesson):
    first, second, unplanned = (lesson.children[index] for index in (0, 4, 9))
    sections = [
        each for _, sent in signals.student_exporting.send(None, student=second) for each in sent
    ]
    [rows] = [each.rows for each in sections if each.title == "Planned seats"]
    assert rows == [(lesson.id, 2, "r-blends: 5")]
    signals.students_merging.send(None, kept=first, duplicate=second)
    signals.students_merging.send(None, kept=unplanned, duplicate=first)
    assert [seat.table.number for seat in unplanned.planned_seats.all()] == [1]
    erasure.erase_student(unplanned)
    assert PlannedSeat.objects.count() == 7
