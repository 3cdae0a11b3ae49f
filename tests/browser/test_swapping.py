"""A response that arrives late, after the stream has changed the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button


@pytest.fixture
def held_ruling(open_class):
    """A ruling on a word has been posted from the Tools sheet, which has since been closed."""
    room = open_class(students=2)
    room.begin()
    page, held = room.projector, []
    page.route("**/word/*", lambda route: held.append(route))
    page.locator("#tools").click()
    page.locator("#word").fill("blorp")
    with page.expect_request("**/word/*"):
        button(page, "Accept").click()
    button(page, "Close").click()
    expect(page.locator("#word-form")).to_have_count(0)
    return page, held[0]


def test_a_stale_screen_is_dropped_and_its_notice_still_shows(held_ruling, new_page):
    page, route = held_ruling

    route.continue_()

    expect(page.locator("#notices")).to_contain_text("That word counts from now on.")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_current_screen_is_morphed_in_though_its_button_has_gone(held_ruling, new_page):
    page, route = held_ruling
    screen = page.evaluate("fetch('screen/').then((response) => response.text())")
    tools = page.locator("#tools").element_handle()

    route.fulfill(content_type="text/html", body=screen.replace(">Tools<", ">Changed<"))

    expect(page.locator("#tools")).to_contain_text("Changed")
    expect(page.locator("#root")).to_have_count(1)
    assert tools.evaluate("(element) => element.isConnected")
