"""The projector with one table and with ten, and the teacher's sheets. Every name is invented."""

import pytest
from playwright.sync_api import expect

from tests.browser import backstage, positions
from tests.browser.looking import (
    POINTER,
    PROJECTORS,
    assert_readable_from_the_back,
    assert_well_made,
)
from tests.browser.playing import button
from tests.harness.browsing import PHONE, assert_accessible
from tests.harness.seeding import SAMPLE_NAMES

# Children join in alphabetical order, so the first table has four long names.
LONG_NAMES = [
    "Aaliyah-Maximiliana W.",
    "Aarav Venkataraghavan",
    "Abayomiolorunkoje",
    "Abdurrahman Muhammad",
]
FORTY = [*LONG_NAMES, *SAMPLE_NAMES[:33], "Christopher M.", "Guadalupe", "Mary Margaret"]


def check(room, *, axe=False):
    room.wait_for(room.projector)
    assert_readable_from_the_back(room.projector)
    if axe:
        assert_accessible(room.projector)


def seated(open_class, game, tables, **options):
    options = {"seconds": 600, **options}
    room = open_class(game, FORTY[: 4 * tables], options=options, seating="by-hand")
    room.ask(backstage.give_widest_code)
    return room.join_the_rest()


@pytest.mark.parametrize("tables", [1, 10])
def test_pea_pods_can_be_read_from_the_back_row(open_class, tables):
    room, axe = seated(open_class, "peas", tables, rounds=1), tables == 10
    check(room, axe=axe)
    room.begin().backstage(backstage.pose_all, positions.three_letter_words)
    room.backstage(backstage.pose, FORTY[0], positions.long_words, 2)
    check(room, axe=axe)
    room.backstage(backstage.pose_all, positions.short_ladders)
    room.backstage(backstage.pose, FORTY[0], positions.three_tie_on_long_ladders)
    check(room, axe=axe)
    room.projector.goto(f"{room.projector.url}?table=1&part=0&step=3")
    check(room)
    room.do("end")
    room.projector.locator("#all-tables").click()
    expect(room.projector.locator("#all-tables")).to_have_count(0)
    check(room, axe=axe)


@pytest.mark.parametrize("tables", [1, 10])
def test_octopus_blends_can_be_read_from_the_back_row(open_class, tables):
    room, axe = seated(open_class, "octopus", tables), tables == 1
    room.begin().backstage(backstage.pose_all, positions.word_just_made)
    check(room, axe=axe)
    room.backstage(backstage.pose, FORTY[0], positions.holding_eight_blends)
    check(room)
    room.projector.goto(f"{room.projector.url}?table=1&part=0")
    check(room, axe=axe)
    room.do("end")
    check(room)


def test_a_check_can_be_read_from_the_back_row(open_class):
    room = open_class("check", FORTY, options={"words": ("frog", "when")})
    room.ask(backstage.give_widest_code)
    check(room.join_the_rest())
    room.begin().backstage(backstage.play_on, only=FORTY[::3])
    check(room, axe=True)
    room.do("end")
    check(room)


def test_tables_take_turns_in_the_spotlight_until_the_teacher_holds_one(open_class):
    room = open_class(students=12).begin()
    page = room.new_page.projector(signed_in=room.seeded)
    page.clock.install()
    page.goto(f"{room.site.url}/sessions/{room.id}/")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    shown = page.locator(".table-tile:visible h2")
    first = int(shown.inner_text().split()[1])

    page.clock.fast_forward(9000)
    expect(shown).to_have_text(f"Table {first % 3 + 1}")

    page.clock.resume()
    button(page, "Table 3 waits").press("Enter")
    expect(button(page, "Table 3 waits")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Table 3 waits")).to_be_focused()
    expect(page.locator(".table-tile h2")).to_have_text(["Table 3"])
    page.keyboard.press("Escape")
    expect(page.locator(".table-tile")).to_have_count(3)


def test_every_sheet_and_the_console_fit_and_are_accessible(open_class):
    room = open_class("peas", 12, options={"seconds": 600})
    projector, console = room.begin().projector, room.console()
    student = room.seeded.student_ids["Ava"]
    for sheet in ("tools", "student", "rename", "table", "end", "join"):
        projector.goto(f"{projector.url.partition('?')[0]}?sheet={sheet}&student={student}&table=1")
        expect(projector.get_by_role("dialog")).to_be_focused()
        assert_well_made(projector, PROJECTORS, POINTER)
    assert_well_made(console, [PHONE], POINTER)
    button(console, "Tools").tap()
    expect(console.get_by_role("dialog")).to_be_focused()
    assert_well_made(console, [PHONE], POINTER)


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_teams_and_the_guided_game_fit_the_projector(open_class, game):
    room = open_class(game, 0, options={"seconds": 600}, mode="teams", least_seats=4)
    room.ask(backstage.give_widest_code)
    page = room.projector
    check(room, axe=True)
    page.get_by_role("link", name="Show how to play").click()
    expect(page.get_by_role("heading", name="Learn")).to_be_visible()
    assert_well_made(page)
    page.get_by_role("link", name="Stop learning").click()
    room.start().wait_for(page)
    assert_well_made(page, PROJECTORS, POINTER)
