from collections import Counter
from math import ceil
from random import Random

import pytest

from classrooms.exceptions import ServiceError
from classrooms.roster.kept_apart import keep_apart
from games.seating import before_game
from games.seating.plan import SeatingPlan
from games.sessions import lifecycle, lobby


def sizes(driver):
    return sorted(map(len, driver.seating.values()))


def together(driver, one, other):
    return driver.participant(one).table_id == driver.participant(other).table_id


def places(driver):
    seats = driver.session.participants.values_list("student", "table__number", "color")
    return set(seats)


def drawn(class_size, arrivals, rng):
    plan = SeatingPlan()
    for child in range(arrivals):
        plan.place((child,), plan.draw_table((child,), class_size, rng))
    return plan


@pytest.mark.parametrize("class_size", range(1, 41))
def test_a_whole_class_sits_at_the_fewest_even_tables(class_size):
    plan = drawn(class_size, class_size, Random(class_size))
    assert sorted(plan.tables) == list(range(1, ceil(class_size / 4) + 1))
    assert max(map(plan.size, plan.tables)) - min(map(plan.size, plan.tables)) <= 1


@pytest.mark.parametrize("arrivals", range(1, 29))
def test_part_of_a_class_leaves_two_tables_unfilled_and_one_child_alone_at_most(arrivals):
    for seed in range(20):
        plan = drawn(28, arrivals, Random(seed))
        found = [plan.size(number) for number in plan.tables]
        assert found[0] == min(arrivals, 4)
        assert len(found) - found.count(4) <= 2
        assert found.count(1) <= 1


def test_a_game_has_room_for_forty(make_driver):
    driver = make_driver(children=41)
    for child in driver.children[:40]:
        driver.join(child)
    with pytest.raises(ServiceError, match="room for 40"):
        driver.join(driver.children[40])
    assert sum(sizes(driver.start())) == 40


@pytest.mark.parametrize("way", ["random", "last-time", "by-hand"])
def test_a_child_keeps_their_table_and_color_whoever_comes_or_goes(make_driver, way):
    first = make_driver(children=11)
    first.begin(first.children[2:])
    driver = make_driver(classroom=first.classroom, seating=way)
    for number, child in enumerate(driver.children):
        before = places(driver)
        driver.join(child)
        assert before < places(driver)
        if number % 3 == 2:
            before = places(driver)
            driver.do(lobby.leave, driver.participant(driver.children[number - 1]))
            assert places(driver) < before
    before = places(driver)
    assert len({(table, color) for _, table, color in before}) == len(before)
    assert places(driver.start()) == before


def test_a_friend_on_a_tablet_moves_nobody_on_another(make_driver):
    driver = make_driver(children=8)
    ada, *others, friend = driver.children[:5]
    tablet = driver.join(ada)
    for child in others:
        driver.join(child)
    driver.join(friend, tablet, sharing=True)
    assert driver.seating == {1: set(others), 2: {ada, friend}}


@pytest.mark.parametrize(
    ("children", "least", "people_and_seats"),
    [(1, 2, [(1, 2)]), (1, 4, [(1, 4)]), (5, 2, [(2, 2), (3, 3)]), (5, 4, [(2, 4), (3, 4)])],
)
def test_computer_players_fill_in(make_driver, children, least, people_and_seats):
    tables = make_driver(children=children, least_seats=least).begin().tables
    found = [(sum(not p.is_computer for p in live.players), len(live.players)) for live in tables]
    assert sorted(found) == people_and_seats


def test_a_shuffle_seats_any_two_together_as_often():
    rng, pairs = Random(1), Counter()
    for _ in range(1500):
        plan = drawn(8, 8, rng)
        plan.shuffle(rng)
        for table in plan.tables.values():
            pairs.update((one, other) for one in table for other in table if one < other)
    assert len(pairs) == 28
    assert all(abs(times / 1500 - 3 / 7) < 0.05 for times in pairs.values())


def test_the_same_order_of_joining_gives_other_tables():
    assert len({str(drawn(24, 24, Random(seed)).tables) for seed in range(20)}) > 15


def test_a_table_that_everyone_has_left_goes(make_driver):
    driver = make_driver(children=5)
    for child in driver.children:
        driver.join(child)
    for child in driver.seating[2]:
        driver.do(lobby.leave, driver.participant(child))
    assert driver.session.tables.count() == 1


def test_as_last_time_a_new_child_who_comes_first_takes_nobodys_place(make_driver):
    first = make_driver(children=9)
    *old, new = first.children
    tables = first.begin(old).seating
    second = make_driver(classroom=first.classroom, seating="last-time").begin([new, *old])
    assert {number: at - {new} for number, at in second.seating.items()} == tables


def test_as_last_time_with_no_last_time_is_at_random(make_driver):
    assert sizes(make_driver(children=5, seating="last-time").begin()) == [2, 3]


def test_tables_made_by_hand_stay_as_they_are(make_driver):
    driver = make_driver(children=6)
    ada, ben, *others, last = driver.children
    for child in (ada, ben, *others):
        driver.join(child)
    driver.do(before_game.move_party, driver.participant(ada), None)
    driver.do(before_game.swap_parties, driver.participant(ada), driver.participant(ben))
    tables = driver.seating
    assert tables[3] == {ben}

    driver.join(last)
    assert {number: at - {last} for number, at in driver.start().seating.items()} == tables


def test_nobody_is_moved_to_a_full_table(make_driver):
    driver = make_driver(children=8)
    for child in driver.children:
        driver.join(child)
    tables = driver.seating
    with pytest.raises(ServiceError, match="Table 2 has no room"):
        driver.do(before_game.move_party, driver.participant(next(iter(tables[1]))), 2)
    assert driver.seating == tables


def test_once_the_game_has_begun_tables_are_not_shuffled(make_driver):
    driver = make_driver(children=8).begin()
    tables = driver.seating
    driver.do(before_game.rearrange, "random")
    driver.do(before_game.move_party, driver.participant(driver.children[0]), None)
    assert driver.seating == tables


@pytest.mark.parametrize("way", ["random", "last-time"])
def test_two_who_are_kept_apart_never_share_a_table(make_driver, way):
    first = make_driver(children=8).begin()
    ada, ben, cleo, _ = first.seating[1]
    keep_apart(ada, ben)
    keep_apart(ada, cleo)
    driver = make_driver(classroom=first.classroom, seating=way)
    for child in driver.children:
        driver.join(child)
    for _ in range(5):
        assert not together(driver, ada, ben)
        assert not together(driver, ada, cleo)
        driver.do(before_game.rearrange, way)


def test_two_who_are_marked_after_they_joined_are_parted_at_the_start(make_driver):
    driver = make_driver(children=2)
    for child in driver.children:
        driver.join(child)
    keep_apart(*driver.children)
    driver.do(lifecycle.start)
    assert not together(driver, *driver.children)


def test_two_who_are_kept_apart_share_neither_a_tablet_nor_a_late_seat(make_driver):
    driver = make_driver(children=2, least_seats=4)
    ada, ben = driver.children
    keep_apart(ada, ben)
    tablet = driver.join(ada)
    with pytest.raises(ServiceError, match="another tablet"):
        driver.join(ben, tablet, sharing=True)
    driver.start().join(ben)
    assert not together(driver, ada, ben)


def test_a_child_chooses_any_color_that_is_free_at_their_table(make_driver):
    driver = make_driver(children=2, least_seats=3)
    ada, ben = driver.children
    driver.join(ada)
    driver.join(ben)
    for child, color in [(ada, 3), (ben, 2), (ben, 3), (ben, 4), (ben, -1)]:
        driver.do(before_game.choose_color, driver.participant(child), color)
    players = driver.start().tables[0].players
    assert [(each.student, each.color) for each in players] == [(None, 0), (ben, 2), (ada, 3)]


def test_a_tablet_has_room_for_four(make_driver):
    driver = make_driver(children=5)
    tablet = driver.join(driver.children[0])
    for child in driver.children[1:4]:
        driver.join(child, tablet, sharing=True)
    with pytest.raises(ServiceError, match="room for 4"):
        driver.join(driver.children[4], tablet, sharing=True)
