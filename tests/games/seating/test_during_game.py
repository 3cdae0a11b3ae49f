"""Seats that change hands in a game."""

import pytest

from classrooms.exceptions import Refused
from games.seating import during_game
from games.sessions import lobby


def test_f4_a_latecomer_takes_a_computer_players_seat_and_has_missed_nothing(lesson_of):
    lesson = lesson_of(children=2)
    ada, late = lesson.children
    lesson.begin([ada])
    while lesson.tables[0].state.round < 2:
        lesson.wait(4)
        lesson.end_moments()
    before = lesson.tables[0].state
    lesson.join(late)

    assert lesson.table(late).state == before
    assert not lesson.attempts(late)
    lesson.play_to_the_end()
    assert lesson.attempts(late).filter(outcome="right").exists()
    assert lesson.report(late).spelling.missed == ()


def test_f4_with_no_seat_free_latecomers_get_a_new_table(lesson_of):
    lesson = lesson_of(children=6)
    lesson.begin(lesson.children[:4])
    for child in lesson.children[4:]:
        lesson.join(child)
    assert lesson.seating[2] == set(lesson.children[4:])


def test_a_latecomer_shares_a_tablet_only_if_its_table_has_a_seat(lesson_of):
    lesson = lesson_of(children=3)
    ada, ben, cleo = lesson.children
    tablet = lesson.join(ada)
    lesson.start().join(ben, tablet, sharing=True)
    with lesson.changing() as change, pytest.raises(Refused, match="full"):
        lobby.join(change, student=cleo, tablet=tablet, sharing=True)
    assert lesson.session.arrivals.count() == 2


def test_f7_a_computer_player_finishes_for_a_child_and_its_words_are_not_theirs(lesson_of):
    lesson = lesson_of(children=2, timers="off").begin()
    gone, stays = lesson.children
    seat = lesson.place(gone)[1]
    lesson.do(during_game.hand_to_computer, lesson.arrival(gone))
    lesson.play_to_the_end()
    assert lesson.rules.scores(lesson.table(stays).state)[seat] > 0
    assert not lesson.attempts(gone)


@pytest.mark.parametrize("away", [during_game.hand_to_computer, lobby.leave, lobby.remove])
def test_a_childs_seat_is_kept_for_them_whoever_comes_meanwhile(lesson_of, away):
    lesson = lesson_of(children=3)
    ada, ben, late = lesson.children
    lesson.begin([ada, ben])
    seat = lesson.place(ada)[1]
    lesson.do(away, lesson.arrival(ada))
    assert lesson.table(ben).players[seat].is_computer
    lesson.join(late)

    if away is during_game.hand_to_computer:
        for _ in range(2):
            lesson.do(during_game.take_seat_back, lesson.arrival(ada))
    else:
        lesson.join(ada)
    assert lesson.table(ben).players[seat].student == ada


def test_the_teacher_can_give_a_kept_seat_to_a_latecomer(lesson_of):
    lesson = lesson_of(children=3)
    ada, ben, late = lesson.children
    lesson.begin([ada, ben]).join(late)
    with pytest.raises(Refused, match="no computer player"):
        lesson.do(during_game.move_party, lesson.arrival(late), 1)
    lesson.do(during_game.hand_to_computer, lesson.arrival(ada))
    lesson.do(during_game.move_party, lesson.arrival(late), 1)

    assert {player.student for player in lesson.tables[0].players} == {ben, late}
    assert lesson.tables[1].game.deadline is None
    lesson.do(during_game.take_seat_back, lesson.arrival(ada))
    assert lesson.table(ada).table.number == 2


def test_a_child_with_no_tablet_is_not_put_back_in_their_seat(lesson_of):
    lesson = lesson_of(children=2).begin()
    lesson.do(lobby.leave, lesson.arrival(lesson.children[0]))
    with pytest.raises(Refused, match="no tablet"):
        lesson.do(during_game.take_seat_back, lesson.arrival(lesson.children[0]))
