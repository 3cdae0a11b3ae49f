"""A child is told whenever laid peas or letters leave the screen without being judged."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import laid, lay

HAND = "catsboerin"


def test_peas_laid_offline_or_on_a_pod_that_changes_come_back_with_a_word(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    room.begin(Ava=HAND, Ben=HAND)
    room.backstage(backstage.make_moves, Ben={"type": "build", "letters": "SNOR"})
    ava.route("**/{draft,move}/", lambda route: route.abort())
    lay(ava, "CAT")
    ava.locator("#done").tap()

    room.backstage(backstage.buzz)

    expect(ava.locator("#notices")).to_contain_text("Time is up. Your peas came back.")
    ava.unroute("**/{draft,move}/")
    lay(ava, "B")

    room.backstage(backstage.accept, "snor")

    expect(ava.locator("#notices")).to_contain_text("The pod changed")
    assert laid(ava) == ""
