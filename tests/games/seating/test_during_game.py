"""Seats that change hands in a game."""

import pytest

from classrooms.exceptions import ServiceError
from games.seating import during_game
from games.sessions import lobby


def test_a_latecomer_takes_a_computer_players_seat_and_has_missed_nothing(make_driver):
    driver = make_driver(children=2)
    ada, late = driver.children
    driver.begin([ada])
    while driver.tables[0].state.round < 2:
        driver.wait(4)
        driver.end_moments()
    before = driver.tables[0].state
    driver.join(late)

    assert driver.table(late).state == before
    assert not driver.attempts(late)
    driver.play_to_the_end()
    assert driver.attempts(late).filter(outcome="right").exists()
    assert driver.report(late).misses == ()


def test_with_no_seat_free_latecomers_get_a_new_table(make_driver):
    driver = make_driver(children=6, seating="by-hand")
    driver.begin(driver.children[:4])
    for child in driver.children[4:]:
        driver.join(child)
    assert driver.seating[2] == set(driver.children[4:])


def test_a_latecomer_shares_a_tablet_only_if_its_table_has_a_seat(make_driver):
    driver = make_driver(children=3)
    ada, ben, cleo = driver.children
    tablet = driver.join(ada)
    driver.start().join(ben, tablet, sharing=True)
    with driver.edit_session() as change, pytest.raises(ServiceError, match="full"):
        lobby.join(change, student=cleo, tablet=tablet, sharing=True)
    assert driver.session.participants.count() == 2


def test_a_computer_player_finishes_for_a_child_and_its_words_are_not_theirs(make_driver):
    driver = make_driver(children=2, timers="off").begin()
    gone, stays = driver.children
    seat = driver.place(gone)[1]
    driver.do(during_game.hand_to_computer, driver.participant(gone))
    driver.play_to_the_end()
    assert driver.rules.scores(driver.table(stays).state)[seat] > 0
    assert not driver.attempts(gone)


@pytest.mark.parametrize("away", [during_game.hand_to_computer, lobby.leave, lobby.remove])
def test_a_childs_seat_is_kept_for_them_whoever_comes_meanwhile(make_driver, away):
    driver = make_driver(children=3)
    ada, ben, late = driver.children
    driver.begin([ada, ben])
    seat = driver.place(ada)[1]
    driver.do(away, driver.participant(ada))
    assert driver.table(ben).players[seat].is_computer
    driver.join(late)

    if away is during_game.hand_to_computer:
        for _ in range(2):
            driver.do(during_game.take_seat_back, driver.participant(ada))
    else:
        driver.join(ada)
    assert driver.table(ben).players[seat].student == ada


def test_the_teacher_can_give_a_kept_seat_to_a_latecomer(make_driver):
    driver = make_driver(children=3)
    ada, ben, late = driver.children
    driver.begin([ada, ben]).join(late)
    with pytest.raises(ServiceError, match="no computer player"):
        driver.do(during_game.move_party, driver.participant(late), 1)
    driver.do(during_game.hand_to_computer, driver.participant(ada))
    driver.do(during_game.move_party, driver.participant(late), 1)

    assert {player.student for player in driver.tables[0].players} == {ben, late}
    assert driver.tables[1].game.deadline is None
    driver.do(during_game.take_seat_back, driver.participant(ada))
    assert driver.table(ada).table.number == 2


def test_a_child_with_no_tablet_is_not_put_back_in_their_seat(make_driver):
    driver = make_driver(children=2).begin()
    driver.do(lobby.leave, driver.participant(driver.children[0]))
    with pytest.raises(ServiceError, match="no tablet"):
        driver.do(during_game.take_seat_back, driver.participant(driver.children[0]))
