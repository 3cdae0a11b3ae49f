"""A teacher plans a week and divides her class, by touch, on a phone."""

from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.test_classroom_pages import assert_fits_and_is_accessible
from tests.harness.browsing import PHONE


def test_a_teacher_starts_a_lesson_makes_a_group_and_moves_both_on(shared_site, new_page):
    seeded = shared_site.seed_class(["Ava", "Ben"])
    page = new_page(PHONE, signed_in=seeded)
    page.goto(f"{shared_site.url}/classrooms/{seeded.classroom_id}/")
    button(page, "Start with the first lesson").tap()
    page.get_by_role("link", name="Make groups").tap()
    button(page, "Add a group").tap()
    page.get_by_role("radiogroup", name="Group of Ben").get_by_label("Willow").tap()
    assert_fits_and_is_accessible(page)
    page.get_by_role("button", name="Save").tap()

    page.get_by_role("link", name="Change for Willow").tap()
    page.get_by_text("Grade 1").tap()
    page.locator("[name=lesson][value=ck]").tap()
    button(page, "Next lesson for every group").tap()

    expect(page.get_by_role("heading", name="Willow ff, ll, ss and zz")).to_be_visible()
    expect(page.get_by_role("heading", name="Maple Long vowels in old")).to_be_visible()
    assert_fits_and_is_accessible(page)
    assert shared_site.shell("Student.objects.get(given='Ben').group.name") == "Willow"
