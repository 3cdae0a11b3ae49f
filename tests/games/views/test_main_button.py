"""The projector's main button does what its label says, and no more."""

from games.sessions import controls
from tests.games.views.browsers import teacher_of, words_on
from tests.harness.html_forms import Page


def main_button(driver):
    address = f"/sessions/{driver.id}/"
    page = teacher_of(driver).get(address)
    buttons = [each for each in Page(address, page.text).forms if "do/go-on" in each.address]
    return words_on(page), buttons


def phases(driver):
    return [live.phase.key for live in driver.tables]


def test_next_round_does_not_show_another_tables_winners(make_driver):
    driver = make_driver(children=8, options={"rounds": 2}).begin()
    driver.play_table(1, rounds=1)
    driver.play_table(2, rounds=2)
    before = phases(driver)

    words, [button] = main_button(driver)
    teacher_of(driver).post(button.address, button.data())

    assert "Next round (1 of 2 tables)" in words
    assert phases(driver)[0] != before[0]
    assert phases(driver)[1] == before[1]


def test_no_pass_is_ended_in_a_pause(make_driver):
    driver = make_driver().begin()
    _, [stale] = main_button(driver)
    driver.do(controls.pause)
    before = phases(driver)

    teacher_of(driver).post(stale.address, stale.data())

    assert phases(driver) == before
    assert main_button(driver)[1] == []


def test_no_word_of_a_check_is_skipped_in_a_pause(make_driver):
    driver = make_driver("check", options={"words": ("cat", "ship")}).begin()
    driver.do(controls.pause)
    before = phases(driver)

    teacher_of(driver).post(f"/sessions/{driver.id}/do/lead/", {"played": "1"})

    assert phases(driver) == before
