"""Typing in a placement from paper, in a browser."""

from playwright.sync_api import expect

from tests.harness.browsing import PHONE, assert_accessible


def test_a_paper_placement_is_typed_in_by_keyboard_and_saved_as_she_goes(shared_site, new_page):
    seeded = shared_site.seed_class(["Ava", "Ben"])
    page = new_page.laptop(signed_in=seeded)
    page.goto(f"{shared_site.url}/classrooms/{seeded.classroom_id}/")
    page.get_by_role("link", name="Set up a placement").click()
    assert_accessible(page)
    page.get_by_role("button", name="I read, they use paper").click()
    page.get_by_role("link", name="Type in the answers").click()
    ava, ben = (page.get_by_role("row").filter(has_text=name) for name in ("Ava", "Ben"))
    boxes = ava.get_by_role("textbox")
    first, second = (boxes.nth(at).get_attribute("data-word") for at in (0, 1))

    boxes.first.click()
    for key in ("Enter", second[0], "Enter", "Shift+Enter"):
        page.keyboard.press(key)

    expect(ben.get_by_role("textbox").first).to_be_focused()
    expect(ava.get_by_role("status")).to_have_text("Saved")
    page.reload()
    expect(boxes.first).to_have_value(first)
    expect(boxes.nth(1)).to_have_value(second[0])
    assert_accessible(page)
    width, height = PHONE
    page.set_viewport_size({"width": width, "height": height})  # where no box lies off to the side
    last = boxes.last.bounding_box()
    assert last["x"] + last["width"] <= width
    page.get_by_role("button", name="Save, and see the groups").click()
    expect(page.get_by_role("heading", name="Not placed")).to_be_visible()  # on two words
    expect(page.get_by_role("heading", name="1 has not taken it")).to_be_visible()
    assert_accessible(page)
