"""Today on a tablet, which fetches each activity's files only when it is first shown."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import assert_well_made
from tests.browser.playing import behind, piece, token
from tests.browser.test_first_load import count_bytes


def tap_a_step_out(page, site, session_id):
    """Play the sort or the spelling to its end, by taps."""
    while not page.locator("#result").count():
        form = behind(site, session_id, backstage.idea, "Ava")
        expect(page.locator("#root")).to_have_attribute("data-token", before := form["token"])
        if form["type"] == "choose":
            piece(page, f"column-{form['column']}").tap()
        elif form["type"] == "spell":
            for tile in form["tiles"].split(","):
                page.locator(f"[data-tile='{tile}']:enabled").first.tap()
            page.get_by_role("button", name="Done").tap()
        else:
            page.locator(".beckons").tap()
        expect(page.locator("#root")).not_to_have_attribute("data-token", before)


def test_a_child_who_cannot_read_goes_from_step_to_step(lesson_site, new_page):
    site, seeded, page = lesson_site, lesson_site.seed_class(["Ava", "Ben"]), new_page()
    session_id, code = behind(site, seeded.classroom_id, backstage.open_today, "b-d-h", 0)
    sizes = count_bytes(page)
    page.goto(f"{site.url}/join/{code}/")
    page.get_by_role("link", name="Ava").tap()
    page.get_by_role("button", name="Yes").tap()

    page.locator("[data-js-glow]").tap()
    expect(page.locator("#sort")).to_be_visible()
    print(f"today: {sizes.total():.0f} bytes in {len(sizes)} requests")
    assert sizes.total() < 150_000
    tap_a_step_out(page, site, session_id)

    page.get_by_role("button", name="Next: Spell").tap()
    page.locator("[data-tile]").first.tap()
    expect(page.get_by_role("button", name="Done")).to_be_enabled()
    asked = token(page)
    page.get_by_role("button", name="Stop for now").tap()
    expect(page.locator("#step-1")).to_contain_text("Done")
    assert_well_made(page)

    page.reload()
    page.locator("[data-js-glow]").tap()
    expect(page.locator("#spell")).to_be_visible()
    assert token(page) == asked
