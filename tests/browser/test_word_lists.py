"""This week's words, from a paste to a game and to paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_classroom_pages import assert_fits_and_is_accessible
from tests.classrooms.class_helpers import url
from tests.harness.browsing import PHONE


def button(page, name):
    return page.get_by_role("button", name=name)


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_a_teacher_pastes_a_list_edits_its_deck_and_plays(lesson_site, new_page):
    seeded = lesson_site.seed_class()
    page = new_page(PHONE, signed_in=seeded)
    page.goto(lesson_site.url + url("class-words", seeded.classroom_id))
    page.get_by_role("link", name="New list").click()
    page.get_by_label("Paste or type your words").fill("Week 4\n1. FROG\n2. SHED\n3. AT\n4. SNOP")
    button(page, "Show the words").click()
    page.get_by_label("Word 4").fill("snorp")
    button(page, "Take out shed").click()
    button(page, "Put back shed").click()
    expect(page.get_by_label("Word 2")).to_have_value("shed")
    expect(page.get_by_label("Add more words")).to_be_empty()
    page.get_by_text("Pick spelling patterns").click()
    page.get_by_label("R-controlled").check()
    assert_fits_and_is_accessible(page)
    button(page, "Use this week").click()
    assert_fits_and_is_accessible(page)
    button(page, "Accept “snorp”").click()
    page.get_by_role("link", name="This week", exact=True).click()
    page.get_by_role("link", name="Options and teams for Octopus Blends").click()
    page.get_by_label("Words", exact=True).select_option(index=1)

    preview, verdict = page.locator("#preview"), page.locator("#verdict")
    expect(verdict).to_contain_text("at. Two cards")
    expect(preview).to_contain_text("snorp")
    page.get_by_label("Blends, patterns and word families").fill("thr")
    expect(page.get_by_label("Beginning cards")).to_have_value(re.compile("thr"))
    page.get_by_label("Beginning cards").fill("fr fr sh sh st st gr zh")
    expect(preview).to_contain_text(re.compile(r"any other card:\s+(\w+- )*zh-"))
    expect(verdict).to_contain_text("snorp. These cards cannot make it.")
    expect(page.get_by_label("Beginning cards")).to_be_focused()
    assert_fits_and_is_accessible(page)
    page.get_by_text("More settings").click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_label("Length").select_option("True")
    button(page, "Play with these words").click()

    page.wait_for_url(re.compile(r"/sessions/\d+/$"))
    page.goto(page.url + "paper/")
    expect(page.locator(".paper-blend")).to_have_text(
        ["fr", "fr", "sh", "sh", "st", "st", "gr", "zh"]
    )
    assert_fits_and_is_accessible(page)


@pytest.mark.parametrize(("game", "sheets"), [("Pea Pods", 2), ("Octopus Blends", 5)])
def test_the_pieces_take_the_same_sheets_on_letter_and_a4(lesson_site, new_page, game, sheets):
    seeded = lesson_site.seed_class()
    page = new_page.laptop(signed_in=seeded)
    page.goto(lesson_site.url + url("classroom", seeded.classroom_id))
    button(page, f"{game}: Gentle").click()
    page.wait_for_url(re.compile(r"/sessions/\d+/$"))

    page.goto(page.url + "paper/")

    assert [pages_in(page.pdf(format=size)) for size in ("Letter", "A4")] == [sheets, sheets]
