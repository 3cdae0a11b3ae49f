"""Learn to play: one tap glows at a time, and no tap leaves a child stuck."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.playing import laid, piece, prompt, token
from tests.harness.browsing import assert_accessible

# Taps buttons in the order of `rolls`, until one sends a move. It returns how many it tapped.
_TAP_AT_RANDOM = """(rolls) => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.offsetParent && !each.disabled);
  for (const [count, roll] of rolls.entries()) {
    const glowing = shown("[data-js-glow]");
    if (glowing.length !== 1) throw new Error(`${glowing.length} pieces glow.`);
    if (shown(".prompt-line").length !== 1) throw new Error("There is not one instruction.");
    const buttons = shown("#root button:not([data-say])");
    buttons[Math.floor(roll * buttons.length)].click();
    if (document.querySelector("[data-js-pressed]")) return count + 1;
  }
  return 0;
}"""


def glowing(page):
    return page.locator("[data-js-glow]")


def test_one_tap_glows_at_a_time_with_a_way_back_until_the_game_starts(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    ava.get_by_role("link", name="Learn to play").tap()
    piece(ava, "pea:t").tap()
    expect(ava.locator("#notices")).to_contain_text("Tap the one that glows")
    for name in ("pea:c", "place:0", "pea:a", "place:1", "pea:t", "place:2"):
        expect(glowing(ava)).to_have_attribute("data-piece", name)
        glowing(ava).tap()
    assert laid(ava) == "cat"
    expect(prompt(ava)).to_contain_text("Tap Done")
    assert_accessible(ava)
    glowing(ava).tap()
    expect(prompt(ava)).to_contain_text("You get one try")
    ava.get_by_role("link", name="Back").tap()
    expect(prompt(ava)).to_contain_text("Make the word cat")

    room.join_the_rest().do("start")

    expect(prompt(ava)).to_contain_text("Who ate peas last")
    assert room.attempts("Ava") == []


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_a_random_tapper_finishes_it(open_class, game):
    page, chance = open_class(game).projector, Random(1)
    page.get_by_role("link", name="Show how to play").click()
    expect(glowing(page)).to_have_count(1)

    while not page.locator(".finale").count():
        step = token(page)
        glowing(page).click(trial=True)  # waits until a new screen takes taps
        assert page.evaluate(_TAP_AT_RANDOM, [chance.random() for _ in range(1000)])
        expect(page.locator("#root")).not_to_have_attribute("data-token", step)

    page.get_by_role("link", name="OK").click()
    expect(page.locator("#join-code")).to_be_visible()
