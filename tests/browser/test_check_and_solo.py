"""The five-minute check and the question at the tally, in a browser."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import assert_fits, assert_well_made
from tests.browser.playing import Class, behind, lay, token
from tests.harness.browsing import PHONE, TABLET, assert_accessible

SIZES = (TABLET, (768, 1024), PHONE)
ZOOMED = ((512, 384), (640, 360), (384, 512))  # common screens at 200 %


def spell(page, letters):
    before = token(page)
    for letter in letters:
        page.locator(f"[data-types={letter}]").tap()
    page.get_by_role("button", name="Done").tap()
    expect(page.locator("#root")).not_to_have_attribute("data-token", before)


def join(page, site, code, name):
    page.goto(f"{site.url}/join/{code}/")
    page.get_by_role("link", name=name).tap()
    page.get_by_role("button", name="Yes").tap()


def assert_usable(page):
    assert_accessible(page)
    for width, height in (*SIZES, TABLET):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """() => [...document.querySelectorAll("#screen button")].every((button) => {
                const box = button.getBoundingClientRect();
                const inside = box.right <= innerWidth && box.bottom <= innerHeight;
                return !box.width || (Math.min(box.width, box.height) > 47.9 && inside);
            })"""
        )


def test_a_dictation_reaches_the_parents_page(shared_site, new_page):
    site, seeded = shared_site, shared_site.seed_class(["Ava", "Ben"])
    laptop, tablet = new_page.laptop(signed_in=seeded), new_page()
    laptop.goto(f"{site.url}/classrooms/{seeded.classroom_id}/")
    laptop.get_by_role("link", name="Set up a check").click()
    laptop.get_by_label("Which words").select_option("own")
    laptop.get_by_label("Paste or type your words").fill("1. SLIP\n2. boat - We row the boat.")
    laptop.get_by_role("button", name="Show the words").click()
    expect(laptop.get_by_label("Sentence 2")).to_have_value("We row the boat.")
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Open the projector").click()
    join(tablet, site, laptop.locator("#join-code").inner_text(), "Ava")
    laptop.get_by_role("button", name="Start").click()
    cookies = behind(site, seeded.teacher_id, backstage.sign_in)
    phone = new_page(PHONE, signed_in=replace(seeded, cookies=cookies))
    phone.goto(f"{laptop.url}console/")
    expect(phone.locator("#to-read")).to_contain_text("slip")

    with tablet.expect_response("**/draft/"):
        tablet.locator("[data-types=s]").tap()
    tablet.reload()
    expect(tablet.locator("#slate")).to_have_text("s")
    assert "slip" not in tablet.content() + laptop.content()
    assert_usable(tablet)
    spell(tablet, "ip")
    expect(laptop.locator("#ready")).to_have_text("1 of 1 ready")
    assert_accessible(laptop)
    assert_accessible(phone)
    phone.get_by_role("button", name="Next word").tap()
    expect(phone.locator("#to-read")).to_contain_text("We row the boat.")
    expect(tablet.locator("#slate")).to_have_text("")
    tablet.keyboard.type("crap\n")
    expect(tablet.locator("#notices")).to_contain_text("Try another word.")
    expect(tablet.locator("#slate")).to_have_text("")
    tablet.keyboard.type("Boatt")
    tablet.keyboard.press("Backspace")
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#prompt")).to_contain_text("Wait for the next word.")
    phone.get_by_role("button", name="Finish").tap()
    expect(tablet.locator("#prompt")).to_contain_text("All done.")

    laptop.get_by_role("link", name="Reports").click()
    laptop.goto(f"{site.url}/students/{seeded.student_ids['Ava']}/report/")
    expect(laptop.get_by_role("main")).to_contain_text("sip", timeout=30_000)
    laptop.get_by_role("button", name="Turn on sharing").click()
    laptop.get_by_role("button", name="Make a family link").click()
    parent = new_page(PHONE)
    parent.goto(laptop.locator(".address").inner_text())
    expect(parent.get_by_role("main")).to_contain_text("boat")
    assert "Ben" not in parent.content()


def test_a_child_says_which_word_they_meant_and_mends_it(shared_site, new_page):
    driver = Class(shared_site, new_page, "peas", 2)
    ava = driver.join("Ava")
    driver.join_the_rest().start(Ava="katsberoin")
    lay(ava, "KAT")
    ava.locator("#done").tap()
    expect(ava.locator("#prompt")).to_contain_text("Which word did you mean?")
    driver.backstage(backstage.play_on)

    expect(ava.locator("#screen[data-js-settling]")).to_have_count(0)
    assert_usable(ava)
    ava.get_by_role("button", name="cat", exact=True).tap()

    expect(ava.locator("#mend-rule")).to_contain_text("Write the letter C")
    ava.locator('[data-tile="c"]').tap()
    ava.reload()
    expect(ava.get_by_role("button", name="Box 1: C")).to_be_visible()
    assert_usable(ava)
    ava.locator("#mend-done").tap()

    expect(ava.locator("#notices")).to_contain_text("You fixed it!")
    expect(ava.locator("#prompt")).to_contain_text("Each pea that shows is a point.")
    meant = shared_site.shell("Attempt.objects.filter(written='kat').last().intended")
    assert meant == "cat"


def test_capitals_and_signs_are_spelled_by_tapping_and_by_typing(shared_site, new_page):
    words = ("Mrs", "we're", "T-shirt", "a lot", "I'm")
    options = {"words": words, "capitals": True, "recorded": True}
    room = Class(shared_site, new_page, "check", 1, options=options)
    ava = room.join("Ava", reduced_motion="reduce")
    room.begin()

    def tap(*names):
        before = token(ava)
        for name in (*names, "Done"):
            ava.get_by_role("button", name=name, exact=True).tap()
        expect(ava.locator("#root")).not_to_have_attribute("data-token", before)

    def press(text):
        before = token(ava)
        ava.keyboard.type(f"{text}\n")
        expect(ava.locator("#root")).not_to_have_attribute("data-token", before)

    assert_fits(ava, ZOOMED, least=35)
    assert_well_made(ava, (PHONE, TABLET))
    tap("Capital", "m", "r", "s")
    tap("w", "e", "Apostrophe", "r", "e")
    press("T-shirt")
    press(" a  lot")
    press("i'm")

    assert room.attempts("Ava") == [*((word, "right") for word in words[:4]), ("i'm", "wrong")]
