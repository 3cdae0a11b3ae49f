"""What a shared tablet, and teams on the projector, show of Octopus Blends."""

import msgspec
import pytest

from games.models import Game
from games.sessions import controls, lifecycle
from tests.games.octopus.table import holding as holding_blends
from tests.games.views.browsers import holding, stranger, words_on


def about_to_make_clap(driver):
    """Seat 0 holds one blend, so its word ends the turn."""
    state = holding_blends("cl", "ap ick", "ug:pl am").state
    Game.objects.filter(table__session=driver.id).update(snapshot=msgspec.to_builtins(state))
    return driver.tables[0].players


@pytest.fixture
def sharing(make_driver):
    driver = make_driver("octopus", 2)
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.start()
    driver.first, driver.second = about_to_make_clap(driver)
    driver.move(driver.first.student, type="join", blend="cl", ending="ap")
    driver.screen = lambda: words_on(holding(tablet).get(f"/play/{driver.id}/screen/"))
    return driver


def test_a_turns_last_word_is_shown_while_the_tablet_is_passed(sharing):
    assert f"{sharing.first.name} made clap Pass the tablet." in sharing.screen()


def test_the_result_adds_up_the_score_of_each_child_on_a_tablet(sharing):
    sharing.do(lifecycle.end)
    page = sharing.screen()
    lost = "for endings with no word:"
    assert f"{sharing.first.name} -1 points clap +1 for your words −2 {lost} ick og" in page
    assert f"{sharing.second.name} 0 points plug +1 for your words −1 {lost} am" in page


def test_teams_see_each_others_endings_and_in_a_pause_the_board(make_driver):
    driver, teacher = make_driver("octopus", 0, mode="teams").start(), stranger()
    about_to_make_clap(driver)
    teacher.force_login(driver.classroom.teachers.get())
    driver.do(controls.pause)

    page = teacher.get(f"/sessions/{driver.id}/screen/")

    assert "Blue team: 0 points pl ug am" in words_on(page)
    assert "The game is paused." in words_on(page)
    assert "curtain" not in page.text
