"""Spell on a tablet: boxes and tiles by touch and by keyboard, and what is said."""

from playwright.sync_api import expect

from games.engine.practice import PracticeWord, Support
from games.sound_boxes.rules.state import Options
from tests.browser import backstage
from tests.browser.looking import assert_well_made
from tests.browser.playing import behind, button, prompt
from tests.browser.test_dictation_sound import NOTE_CLIPS
from tests.harness.browsing import PHONE, TABLET
from tests.harness.processes import wait_until
from words.speech import word_clip


def begin_spelling(site, page, options):
    classroom_id = site.seed_class(["Ava"]).classroom_id
    session_id, code = behind(site, classroom_id, backstage.open_solo)
    page.goto(f"{site.url}/join/{code}/")
    page.get_by_role("link", name="Ava").tap()
    button(page, "Yes").tap()
    page.wait_for_url("**/play/*/")
    behind(site, session_id, backstage.begin_alone, "spell", options)
    page.evaluate("location.reload()")  # which counts as a tap, so that the page may speak


def test_a_child_fills_the_boxes_and_is_led_through_a_miss(shared_site, new_page):
    words = (
        PracticeWord(word="ship", support=Support.OWN_TILES),
        PracticeWord(word="refreshments", support=Support.EXTRA_TILES),
    )
    ava = new_page(reduced_motion="reduce")
    ava.add_init_script(NOTE_CLIPS)
    begin_spelling(shared_site, ava, Options(words=words))
    boxes = ava.locator(".sound-box b")

    def lay(*tiles):
        for tile in tiles:
            ava.locator(f'[data-tile="{tile}"]').tap()

    ava.wait_for_function("clip => played.includes(clip)", arg=word_clip("ship"))
    lay("sh", "i")
    button(ava, "Done").tap()  # nothing is sent while a box is empty
    button(ava, "Box 2").tap()
    lay("p")
    wait_until(lambda: shared_site.shell("has(tiles='sh,p,')", has=backstage.has_draft))
    ava.evaluate("sessionStorage.clear()")  # as on another tablet
    ava.reload()
    expect(boxes).to_have_text(["sh", "p", ""])
    lay("i")
    button(ava, "Done").tap()

    for instruction in ("Let's fix it", "once more"):
        expect(prompt(ava)).to_contain_text(instruction)
        expect(boxes).to_have_text(["sh", "", ""])
        expect(ava.locator(".tried")).to_contain_text("shpi")
        lay("p", "i")
        button(ava, "Done").tap()
    expect(ava.locator("[data-js-glow]")).to_have_text("i")
    lay("p", "i", "p")  # only the tile that glows is taken
    button(ava, "Done").tap()
    button(ava, "Next").tap()

    expect(boxes).to_have_count(11)
    assert_well_made(ava, (PHONE, TABLET))
    ava.keyboard.type("ref")
    ava.keyboard.press("Backspace")
    ava.keyboard.type("freshments\n")
    expect(prompt(ava)).to_contain_text("That is right!")
    assert shared_site.shell(
        "list(Attempt.objects.values_list('written', 'first_try', 'support'))"
    ) == [
        ("shpi", True, 2),
        ("shpi", False, 2),
        ("shpi", False, 2),
        ("ship", False, 2),
        ("refreshments", True, 1),
    ]
