"""From the class report to a tailored session, and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import behind, button, tap_out
from tests.games.planning.reported import plant_in_turn
from tests.harness.browsing import assert_accessible

PRIVATE = re.compile(r"need(s)? help|secure|growing|r-blends|short.e\b", re.IGNORECASE)


@pytest.fixture
def seeded(lesson_site):
    """Ava, Cora and Eli miss gr. Ben, Dev and Fay miss short e."""
    seeded = lesson_site.seed_class(6)
    behind(lesson_site, seeded.classroom_id, plant_in_turn, ["r-blends", "short-e"])
    return seeded


@pytest.fixture
def teacher(lesson_site, new_page, seeded):
    page = new_page.projector(signed_in=seeded)
    page.goto(f"{lesson_site.url}/classrooms/{seeded.classroom_id}/reports/")
    page.get_by_role("link", name="Plan a practice game").click()
    return page


def table_of(teacher, name):
    return teacher.locator(".plan-table", has=teacher.get_by_label(f"{name} sits at"))


def open_for_ava(site, teacher, tablet, seeded):
    button(teacher, "Open the projector").click()
    code = teacher.locator("#join-code").inner_text()
    session = int(re.search(r"sessions/(\d+)", teacher.url)[1])
    tablet.goto(f"{site.url}/join/{code}/")
    tablet.get_by_role("link", name="Ava").tap()
    button(tablet, "Yes").tap()
    tablet.wait_for_url("**/play/*/")
    behind(site, session, backstage.join_unseen, list(seeded.student_ids.values()))
    button(teacher, "Start").click()
    expect(teacher.locator("#more-time")).to_be_visible()
    return session


def finish(site, session, teacher):
    behind(site, session, backstage.play_on, stop_at_breaks=False)
    teacher.reload()
    expect(teacher.locator("#results")).to_be_visible()


def test_a_report_leads_to_star_words_and_they_lead_back_to_it(
    lesson_site, new_page, seeded, teacher
):
    expect(table_of(teacher, "Ava")).to_contain_text("need help with it (missed: gr-)")
    assert_accessible(teacher)
    number = teacher.get_by_label("Ava sits at").input_value()
    teacher.get_by_label("Ben sits at").select_option(number)
    expect(table_of(teacher, "Ava")).to_contain_text("Short e. Ben needs help with it.")

    tablet = new_page()
    session = open_for_ava(lesson_site, teacher, tablet, seeded)
    sitting = "Participant.objects.filter(session=session, table__number=number)"
    names = lesson_site.shell(
        f"{{each.student.given for each in {sitting}}}", session=session, number=number
    )
    assert names == {"Ava", "Ben", "Cora", "Eli"}
    tablet.locator("#ate-peas").tap()
    expect(tablet.locator("#done")).to_be_visible()
    form = behind(lesson_site, session, backstage.idea, "Ava")
    tap_out(tablet, form)
    expect(tablet.locator("#announcer")).to_contain_text("You made a star word!")
    assert not PRIVATE.search(tablet.content() + teacher.content())

    finish(lesson_site, session, teacher)
    word = form["letters"].lower()
    expect(teacher.locator("#our-words")).to_contain_text("A star word")
    teacher.get_by_role("link", name="Reports").click()
    teacher.get_by_role("link", name="Ava").last.click()
    expect(teacher.locator("main")).to_contain_text(word, timeout=30_000)


def test_a_table_plays_octopus_blends_with_the_deck_that_she_saw(
    lesson_site, new_page, seeded, teacher
):
    teacher.get_by_role("radio", name="Octopus Blends").check()
    expect(table_of(teacher, "Ava")).to_contain_text(re.compile(r"gr\s×6"))
    table_of(teacher, "Ava").get_by_text("Change the skills").click()
    table_of(teacher, "Ava").get_by_label("Digraphs").check()
    expect(table_of(teacher, "Ava").locator(".plan-reasons")).to_contain_text("Digraphs")
    shown = table_of(teacher, "Ava").locator(".help").inner_text().split("Endings")[0]

    tablet = new_page()
    open_for_ava(lesson_site, teacher, tablet, seeded)
    cards = tablet.locator(".pile i")
    expect(cards).to_have_count(24)
    assert set(cards.all_text_contents()) == set(re.findall(r"\b[a-z]{1,3}\b", shown))
    assert not PRIVATE.search(tablet.content() + teacher.content())
