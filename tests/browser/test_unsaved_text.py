"""No button loses what a teacher has typed."""

from playwright.sync_api import expect

from tests.browser.playing import button

NOT_SAVED = "What you typed here is not saved yet."


def test_a_name_outlasts_another_forms_button_until_it_is_saved(lesson_site, new_page):
    teacher = lesson_site.seed_class(1)
    page = new_page.laptop(signed_in=teacher)
    page.goto(f"{lesson_site.url}/classrooms/{teacher.classroom_id}/settings/")
    name = page.locator("input[name=name]")
    name.fill("Barn Owls")
    page.get_by_text("Does someone outside your class have it?").click()
    button(page, "Replace the bookmark").click()
    expect(page.get_by_text(NOT_SAVED)).to_be_visible()
    expect(name).to_have_value("Barn Owls")

    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Barn Owls")
    expect(page.get_by_text(NOT_SAVED)).to_be_hidden()
    assert "Barn Owls" not in page.evaluate("JSON.stringify(sessionStorage)")

    name.fill("Snowy Owls")
    button(page, "Sign out").click()
    page.wait_for_url("**/sign-in/")
    assert "Snowy Owls" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_checks_words_outlast_recordings_and_a_no(open_class):
    room = open_class(students=2).begin()
    page = room.new_page.laptop(signed_in=room.seeded)
    page.goto(f"{room.site.url}/classrooms/{room.seeded.classroom_id}/check/")
    words = page.get_by_label("Word 1", exact=True)
    words.fill("frog")
    replaced = words.element_handle()
    page.get_by_label("Tablets say the words").check()
    replaced.wait_for_element_state("hidden")
    expect(words).to_have_value("frog")

    button(page, "Open the projector").click()
    expect(page.get_by_role("heading", name="End Pea Pods?")).to_be_visible()
    button(page, "No, go back").click()
    expect(words).to_have_value("frog")

    button(page, "Open the projector").click()
    button(page, "Yes, and open the new one").click()
    expect(page.locator("#join-code")).to_be_visible()
    page.goto(f"{room.site.url}/")
    assert "frog" not in page.evaluate("JSON.stringify(sessionStorage)")
