from collections import Counter
from math import ceil
from random import Random

import pytest

from classrooms.exceptions import Refused
from classrooms.roster.kept_apart import keep_apart
from games.seating import before_game
from games.seating.plan import Plan
from games.sessions import lifecycle, lobby


def sizes(lesson):
    return sorted(map(len, lesson.seating.values()))


def together(lesson, one, other):
    return lesson.arrival(one).table_id == lesson.arrival(other).table_id


def test_every_class_size_to_40_sits_at_the_fewest_even_tables(lesson_of):
    lesson = lesson_of(children=41)
    for count, child in enumerate(lesson.children[:40], start=1):
        lesson.join(child)
        assert sorted(lesson.seating) == list(range(1, ceil(count / 4) + 1))
        assert sum(sizes(lesson)) == count
        assert sizes(lesson)[-1] - sizes(lesson)[0] <= 1
        colors = lesson.session.arrivals.values_list("table", "color")
        assert len(set(colors)) == count
    with pytest.raises(Refused, match="room for 40"):
        lesson.join(lesson.children[40])
    assert [len(live.players) for live in lesson.start().tables] == [4] * 10


@pytest.mark.parametrize(
    ("children", "least", "people_and_seats"),
    [(1, 2, [(1, 2)]), (1, 4, [(1, 4)]), (5, 2, [(2, 2), (3, 3)]), (5, 4, [(2, 4), (3, 4)])],
)
def test_computer_players_fill_in(lesson_of, children, least, people_and_seats):
    tables = lesson_of(children=children, least_seats=least).begin().tables
    found = [(sum(not p.is_computer for p in live.players), len(live.players)) for live in tables]
    assert sorted(found) == people_and_seats


def test_at_random_any_two_are_as_likely_to_sit_together_whenever_they_came():
    chance, pairs = Random(1), Counter()
    for _ in range(1500):
        plan = Plan()
        for child in range(8):
            plan.place((child,))
            plan.tighten(chance)
            plan.trade((child,), chance)
        for table in plan.tables.values():
            pairs.update((one, other) for one in table for other in table if one < other)
    assert len(pairs) == 28
    assert all(abs(times / 1500 - 3 / 7) < 0.05 for times in pairs.values())


def test_the_same_order_of_arrival_gives_other_tables(lesson_of):
    first = lesson_of(children=16).begin()
    tables = first.seating
    assert lesson_of(classroom=first.classroom).begin().seating != tables


def test_tables_close_up_when_a_child_leaves_the_lobby(lesson_of):
    lesson = lesson_of(children=5)
    for child in lesson.children:
        lesson.join(child)
    lesson.do(lobby.leave, lesson.arrival(lesson.children[0]))
    assert sizes(lesson) == [4]
    assert lesson.session.tables.count() == 1


def test_as_last_time_a_new_child_who_comes_first_takes_nobodys_place(lesson_of):
    first = lesson_of(children=9)
    *old, new = first.children
    tables = first.begin(old).seating
    second = lesson_of(classroom=first.classroom, seating="last-time").begin([new, *old])
    assert second.seating == {**tables, 3: {new}}


def test_as_last_time_with_no_last_time_is_at_random(lesson_of):
    assert sizes(lesson_of(children=5, seating="last-time").begin()) == [2, 3]


def test_tables_made_by_hand_stay_as_they_are(lesson_of):
    lesson = lesson_of(children=6)
    ada, ben, *others, last = lesson.children
    for child in (ada, ben, *others):
        lesson.join(child)
    lesson.do(before_game.move_party, lesson.arrival(ada), None)
    lesson.do(before_game.swap_parties, lesson.arrival(ada), lesson.arrival(ben))
    tables = lesson.seating
    assert tables[3] == {ben}

    lesson.join(last)
    assert {number: at - {last} for number, at in lesson.start().seating.items()} == tables


def test_nobody_is_moved_to_a_full_table(lesson_of):
    lesson = lesson_of(children=8)
    for child in lesson.children:
        lesson.join(child)
    tables = lesson.seating
    with pytest.raises(Refused, match="Table 2 has no room"):
        lesson.do(before_game.move_party, lesson.arrival(next(iter(tables[1]))), 2)
    assert lesson.seating == tables


def test_once_the_game_has_begun_tables_are_not_shuffled(lesson_of):
    lesson = lesson_of(children=8).begin()
    tables = lesson.seating
    lesson.do(before_game.rearrange, "random")
    lesson.do(before_game.move_party, lesson.arrival(lesson.children[0]), None)
    assert lesson.seating == tables


@pytest.mark.parametrize("way", ["random", "last-time"])
def test_two_who_are_kept_apart_never_share_a_table(lesson_of, way):
    first = lesson_of(children=8).begin()
    ada, ben, cleo, _ = first.seating[1]
    keep_apart(ada, ben)
    keep_apart(ada, cleo)
    lesson = lesson_of(classroom=first.classroom, seating=way)
    for child in lesson.children:
        lesson.join(child)
    for _ in range(5):
        assert not together(lesson, ada, ben)
        assert not together(lesson, ada, cleo)
        lesson.do(before_game.rearrange, way)


def test_two_who_are_marked_after_they_joined_are_parted_at_the_start(lesson_of):
    lesson = lesson_of(children=2)
    for child in lesson.children:
        lesson.join(child)
    keep_apart(*lesson.children)
    lesson.do(lifecycle.start)
    assert not together(lesson, *lesson.children)


def test_two_who_are_kept_apart_share_neither_a_tablet_nor_a_late_seat(lesson_of):
    lesson = lesson_of(children=2, least_seats=4)
    ada, ben = lesson.children
    keep_apart(ada, ben)
    tablet = lesson.join(ada)
    with pytest.raises(Refused, match="another tablet"):
        lesson.join(ben, tablet, sharing=True)
    lesson.start().join(ben)
    assert not together(lesson, ada, ben)


def test_p1_a_child_chooses_any_color_that_is_free_at_their_table(lesson_of):
    lesson = lesson_of(children=2, least_seats=3)
    ada, ben = lesson.children
    lesson.join(ada)
    lesson.join(ben)
    for child, color in [(ada, 3), (ben, 2), (ben, 3), (ben, 4), (ben, -1)]:
        lesson.do(before_game.choose_color, lesson.arrival(child), color)
    players = lesson.start().tables[0].players
    assert [(each.student, each.color) for each in players] == [(None, 0), (ben, 2), (ada, 3)]


def test_a_tablet_has_room_for_four(lesson_of):
    lesson = lesson_of(children=5)
    tablet = lesson.join(lesson.children[0])
    for child in lesson.children[1:4]:
        lesson.join(child, tablet, sharing=True)
    with pytest.raises(Refused, match="room for 4"):
        lesson.join(lesson.children[4], tablet, sharing=True)
