"""The list of a game's words, on a tablet."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import button
from tests.harness.browsing import assert_accessible


def test_a_child_opens_the_words_over_the_game_and_a_new_pod_closes_them(open_class):
    room = open_class("peas", 2, options={"words": ("duck", "sock")})
    page = room.join("Ava")
    expect(button(page, "duck")).to_be_visible()
    room.begin()
    expect(button(page, "duck")).to_be_hidden()

    button(page, "See the words").tap()
    button(page, "Hear them all").tap()

    expect(page.locator("[data-js-read]")).to_have_text("sock")
    expect(page.locator("#done")).to_be_hidden()
    assert_accessible(page)
    room.backstage(backstage.buzz)
    expect(page.locator("#done")).to_be_visible()
