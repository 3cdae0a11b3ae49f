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


def test_every_class_size_to_40_sits_at_the_fewest_even_tables(make_driver):
    driver = make_driver(children=41)
    for count, child in enumerate(driver.children[:40], start=1):
        driver.join(child)
        assert sorted(driver.seating) == list(range(1, ceil(count / 4) + 1))
        assert sum(sizes(driver)) == count
        assert sizes(driver)[-1] - sizes(driver)[0] <= 1
        colors = driver.session.participants.values_list("table", "color")
        assert len(set(colors)) == count
    with pytest.raises(ServiceError, match="room for 40"):
        driver.join(driver.children[40])
    assert [len(live.players) for live in driver.start().tables] == [4] * 10


@pytest.mark.parametrize(
    ("children", "least", "people_and_seats"),
    [(1, 2, [(1, 2)]), (1, 4, [(1, 4)]), (5, 2, [(2, 2), (3, 3)]), (5, 4, [(2, 4), (3, 4)])],
)
def test_computer_players_fill_in(make_driver, children, least, people_and_seats):
    tables = make_driver(children=children, least_seats=least).begin().tables
    found = [(sum(not p.is_computer for p in live.players), len(live.players)) for live in tables]
    assert sorted(found) == people_and_seats


def test_at_random_any_two_are_as_likely_to_sit_together_whenever_they_came():
    rng, pairs = Random(1), Counter()
    for _ in range(1500):
        plan = SeatingPlan()
        for child in range(8):
            plan.place((child,))
            plan.compact(rng)
            plan.swap_at_random((child,), rng)
        for table in plan.tables.values():
            pairs.update((one, other) for one in table for other in table if one < other)
    assert len(pairs) == 28
    assert all(abs(times / 1500 - 3 / 7) < 0.05 for times in pairs.values())


def test_the_same_order_of_joining_gives_other_tables(make_driver):
    first = make_driver(children=16).begin()
    tables = first.seating
    assert make_driver(classroom=first.classroom).begin().seating != tables


def test_tables_close_up_when_a_child_leaves_the_lobby(make_driver):
    driver = make_driver(children=5)
    for child in driver.children:
        driver.join(child)
    driver.do(lobby.leave, driver.participant(driver.children[0]))
    assert sizes(driver) == [4]
    assert driver.session.tables.count() == 1


def test_as_last_time_a_new_child_who_comes_first_takes_nobodys_place(make_driver):
    first = make_driver(children=9)
    *old, new = first.children
    tables = first.begin(old).seating
    second = make_driver(classroom=first.classroom, seating="last-time").begin([new, *old])
    assert second.seating == {**tables, 3: {new}}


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
