"""Planned tables hold when children are late, absent or moved."""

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
def driver(make_driver):
    driver = make_driver("peas", children=10, seating=GameSession.Seating.PLANNED)
    for number, indexes in PLAN.items():
        options = replace(driver.rules.printed, skills=((SKILLS[number], 1),), rounds=1)
        own = {driver.children[index].pk: {SKILLS[number]: index + 1} for index in indexes}
        planned_tables.add_table(driver.session, number, options, own)
    return driver


def join(driver, *indexes):
    return [driver.join(driver.children[index]) for index in indexes]


def seated(driver):
    return {
        number: tuple(sorted(map(driver.children.index, children)))
        for number, children in driver.seating.items()
    }


def dealt_for(driver, index):
    """The table's skills, and those of the child's own seat."""
    live, seat = driver.place(driver.children[index])
    options = live.state.setup.options
    return set(dict(options.skills)), dict(options.skills_by_seat[seat])


def test_children_go_to_their_tables_in_whatever_order_they_come(driver):
    join(driver, 8, 3, 5, 0, 6, 1, 7, 4, 2)
    assert seated(driver.start()) == PLAN
    for number, indexes in PLAN.items():
        for index in indexes:
            assert dealt_for(driver, index) == ({SKILLS[number]}, {SKILLS[number]: index + 1})
    driver.play_to_the_end()
    assert driver.replays()


def test_a_child_with_no_planned_seat_takes_nobody_elses(driver):
    join(driver, 0, 9, 1, 2, 3, 4, 5, 6, 7, 8)
    assert seated(driver)[1] == PLAN[1]
    assert all(
        set(PLAN[number]) <= set(table)
        for number, table in seated(driver).items()
        if number in PLAN
    )


def test_a_latecomers_seat_is_reserved_but_not_an_absent_childs(driver):
    Student.objects.filter(pk=driver.children[6].pk).update(absent_on=timezone.localdate())
    join(driver, 0, 1, 2, 4, 5, 7)
    assert [len(live.players) for live in driver.start().tables] == [4, 2, 2]
    join(driver, 3, 8)
    assert seated(driver) == {**PLAN, 2: (4, 5)}


def test_a_table_that_is_late_altogether_still_gets_its_own_game(driver):
    join(driver, 0, 7)
    driver.start()
    join(driver, 4, 5, 6)
    assert seated(driver)[2] == PLAN[2]
    assert dealt_for(driver, 4)[0] == {"r-blends"}


def test_two_on_a_tablet_sit_together_and_each_keeps_their_own_skills(driver):
    tablet, *_ = join(driver, 0, 1, 2, 3, 5, 6, 7, 8)
    driver.join(driver.children[4], tablet, sharing=True)
    tables = seated(driver.start())
    assert tables == {1: (1, 2, 3), 2: (0, 4, 5, 6), 3: (7, 8)}
    assert dealt_for(driver, 4) == ({"short-e", "r-blends"}, {"r-blends": 5})


def test_after_she_moves_a_child_the_rest_still_come_to_their_tables(driver):
    join(driver, 0, 1)
    driver.do(before_game.move_party, driver.participant(driver.children[1]), None)
    join(driver, 2, 3, 4, 5, 6, 7, 8)
    assert seated(driver.start()) == {**PLAN, 1: (0, 2, 3), 4: (1,)}
    assert dealt_for(driver, 1)[0] == {"short-e"}


def test_two_who_are_marked_to_keep_apart_meanwhile_are_parted(driver):
    KeptApart.objects.create(first=driver.children[4], second=driver.children[5])
    join(driver, *range(9))
    assert not any({4, 5} <= set(table) for table in seated(driver).values())


def test_a_shuffle_can_be_taken_back(driver):
    join(driver, *range(9))
    driver.do(before_game.rearrange, "random")
    assert [len(table) for table in seated(driver).values()] == [3, 3, 3]
    driver.do(before_game.rearrange, "planned")
    assert seated(driver) == PLAN


def test_a_session_with_no_plan_does_not_offer_one(make_driver):
    driver = make_driver()
    driver.do(before_game.rearrange, "planned")
    assert driver.session.seating == "random"


def test_play_again_keeps_the_tables_as_played_and_the_seats_of_those_who_missed_it(driver):
    join(driver, 0, 1, 2, 3, 4, 5, 6)
    driver.do(before_game.move_party, driver.participant(driver.children[3]), 2)
    driver.start().do(lifecycle.end)
    driver.id = lifecycle.repeat_session(driver.session, timezone.now()).pk
    join(driver, *range(9))
    assert seated(driver.start()) == {1: (0, 1, 2), 2: (3, 4, 5, 6), 3: (7, 8)}
    assert dealt_for(driver, 3) == ({"short-e", "r-blends"}, {"short-e": 4})
    assert dealt_for(driver, 8)[0] == {"silent-e"}


def test_a_planned_seat_is_exported_merged_and_erased(driver):
    first, second, unplanned = (driver.children[index] for index in (0, 4, 9))
    sections = [
        each for _, sent in signals.student_exporting.send(None, student=second) for each in sent
    ]
    [rows] = [each.rows for each in sections if each.title == "Planned seats"]
    assert rows == [(driver.id, 2, "r-blends: 5")]
    signals.students_merging.send(None, kept=first, duplicate=second)
    signals.students_merging.send(None, kept=unplanned, duplicate=first)
    assert [seat.table.number for seat in unplanned.planned_seats.all()] == [1]
    erasure.erase_student(unplanned)
    assert PlannedSeat.objects.count() == 7
