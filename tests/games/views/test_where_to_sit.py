"""A tablet tells its child which table is theirs, and who else plays there."""

import pytest

from games.seating import during_game
from games.sessions import lifecycle
from tests.games.views.browsers import holding, tablets_of, words_on

GO = "Go and sit at your table."


def screen(driver, tablet):
    return words_on(tablet.get(f"/play/{driver.id}/"))


def test_the_lobby_names_the_table_and_the_start_does_not_repeat_it(make_driver):
    driver = make_driver(children=8)
    *_, last = tablets_of(driver)
    assert "Sit at your table. We will start soon! Table 2" in screen(driver, last)
    assert GO not in screen(driver.start(), last)


def test_a_late_child_is_told_where_to_sit_for_two_minutes(make_driver):
    driver = make_driver(children=2, timers="off")
    driver.begin(driver.children[:1]).wait(1, sweep=False)
    late = holding(driver.join(driver.children[1]))
    assert f"{GO} Table 1" in screen(driver, late)
    driver.wait(121, sweep=False)
    assert GO not in screen(driver, late)


def test_a_child_whom_the_teacher_moves_is_told_until_they_try_a_word(make_driver):
    driver = make_driver(children=3, timers="off")
    tablet, other, _ = tablets_of(driver)
    child = driver.children[0]
    driver.start().wait(1, sweep=False)
    driver.do(during_game.move_party, driver.participant(child), None)
    assert f"{GO} Table 2" in screen(driver, tablet)
    assert GO not in screen(driver, other)
    driver.set_hand(child, "catsberoin")
    driver.end_breaks()
    driver.move(child, type="build", letters="CAT")
    assert GO not in screen(driver, tablet)


def test_a_computer_player_has_a_short_name_of_its_own(make_driver):
    players = make_driver(children=1, least_seats=4).begin().tables[0].players
    names = {player.name for player in players if player.is_computer}
    assert len(names) == 3
    assert max(map(len, names)) <= 4


@pytest.mark.parametrize("children", [1, 2])
def test_only_a_child_with_company_is_asked_who_ate_peas_last(make_driver, children):
    driver = make_driver(children=children, least_seats=4)
    tablet, *_ = tablets_of(driver)
    driver.do(lifecycle.start)
    assert ("ate peas last" in screen(driver, tablet)) is (children > 1)
    assert ("Tap the big pea to start!" in screen(driver, tablet)) is (children == 1)
