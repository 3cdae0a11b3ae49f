"""Today on a tablet, which fetches each activity's files only when it is first shown."""

from playwright.sync_api import expect

from games.engine.narration import HEAR_THE_WORDS
from games.peas.rules.narration import TAP_TO_START
from tests.browser import backstage
from tests.browser.looking import assert_well_made
from tests.browser.playing import behind, piece
from tests.browser.test_dictation_sound import NOTE_CLIPS
from tests.browser.test_first_load import count_bytes
from tests.harness.browsing import PHONE, TABLET
from words.speech import recording_of


def test_a_child_who_cannot_read_goes_from_step_to_step(lesson_site, new_page):
    site, seeded, page = lesson_site, lesson_site.seed_class(["Ava", "Ben"]), new_page()
    session_id, code = behind(site, seeded.classroom_id, backstage.open_today, "b-d-h", 0)
    sizes = count_bytes(page)
    page.add_init_script(NOTE_CLIPS)
    page.goto(f"{site.url}/join/{code}/")
    page.get_by_role("link", name="Ava").tap()
    page.get_by_role("button", name="Yes").tap()

    page.locator("[data-js-glow]").tap()
    expect(page.locator("#sort")).to_be_visible()
    print(f"today: {sizes.total():.0f} bytes in {len(sizes)} requests")
    assert sizes.total() < 150_000
    piece(page, "column-0").tap()
    behind(site, session_id, backstage.play_on)

    page.get_by_role("button", name="Next: Spell").tap()
    page.locator("[data-tile]").first.tap()
    expect(page.get_by_role("button", name="Done")).to_be_enabled()
    asked = page.locator("#spell").get_attribute("data-card")
    page.get_by_role("button", name="Stop for now").tap()
    expect(page.locator("#step-1")).to_contain_text("Done")
    assert_well_made(page, (TABLET, PHONE))

    page.reload()
    page.locator("[data-js-glow]").tap()
    expect(page.locator("#spell")).to_have_attribute("data-card", asked)

    def hear(prompt):
        page.wait_for_function("clip => played.includes(clip)", arg=recording_of(prompt.text))

    behind(site, session_id, backstage.play_on)
    page.get_by_role("button", name="Next: Play").tap()
    hear(HEAR_THE_WORDS)
    page.get_by_role("button", name="OK").tap()
    hear(TAP_TO_START)
