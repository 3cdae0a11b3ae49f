"""The projector with few tables and many, and the teacher's sheets. Every name is invented."""

import pytest
from playwright.sync_api import expect

from tests.browser import backstage, positions
from tests.browser.looking import POINTER, PROJECTORS, assert_fits, assert_well_made, smallest_type
from tests.browser.playing import button
from tests.harness.browsing import PHONE

# Tables, and the least size in pixels of a three-letter word's letters and of a name, at 1024×768.
LEAST_TYPE = {1: (40, 30), 4: (20, 16), 6: (20, 16), 10: (14, 11)}


def check(room, *, measuring=(), axe=False):
    room.wait_for(room.projector)
    least = {}
    for size in PROJECTORS:
        assert_fits(room.projector, [size], POINTER)
        least = {each: smallest_type(room.projector, each) for each in measuring}
        print(len(room.names) // 4, "tables at", size, least)
    if axe:
        assert_well_made(room.projector, [])
    return list(least.values())


@pytest.mark.parametrize("tables", LEAST_TYPE)
def test_pea_pods_can_be_read_from_the_back_row(open_class, tables):
    room = open_class("peas", 4 * tables, options={"seconds": 600, "rounds": 1})
    axe = tables in (1, 10)
    check(room.join_the_rest(), measuring=[".guest"], axe=axe)
    room.begin().backstage(backstage.pose_all, positions.three_letter_words)
    letters, names = check(room, measuring=[".pea", ".who"], axe=axe)
    assert letters >= LEAST_TYPE[tables][0]
    assert names >= LEAST_TYPE[tables][1]
    room.backstage(backstage.pose_all, positions.short_ladders)
    check(room, measuring=[".rung i"], axe=axe)
    room.backstage(backstage.pose, "Ava", positions.long_words, 2)
    check(room)
    room.backstage(backstage.pose, "Ava", positions.long_ladders)
    check(room)
    room.do("end")
    check(room, axe=axe)


@pytest.mark.parametrize("tables", LEAST_TYPE)
def test_octopus_blends_can_be_read_from_the_back_row(open_class, tables):
    room = open_class("octopus", 4 * tables, options={"seconds": 600})
    room.begin().backstage(backstage.pose_all, positions.word_just_made)
    letters, names = check(room, measuring=[".word", ".who"], axe=tables == 10)
    assert letters >= LEAST_TYPE[tables][0]
    assert names >= LEAST_TYPE[tables][1]
    room.do("end")
    check(room, axe=tables == 10)


def test_every_sheet_and_the_console_fit_and_are_accessible(open_class):
    room = open_class("peas", 12, options={"seconds": 600})
    projector, console = room.begin().projector, room.console()
    student = room.seeded.student_ids["Ava"]
    for sheet in ("tools", "student", "rename", "end", "join"):
        projector.goto(f"{projector.url.partition('?')[0]}?sheet={sheet}&student={student}")
        expect(projector.get_by_role("dialog")).to_be_focused()
        assert_well_made(projector, PROJECTORS, POINTER)
    assert_well_made(console, [PHONE], POINTER)
    button(console, "Tools").tap()
    expect(console.get_by_role("dialog")).to_be_focused()
    assert_well_made(console, [PHONE], POINTER)


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_teams_and_the_guided_game_fit_the_projector(open_class, game):
    room = open_class(game, 0, options={"seconds": 600}, mode="teams", least_seats=4)
    page = room.projector
    check(room, axe=True)
    page.get_by_role("link", name="Show how to play").click()
    expect(page.get_by_role("heading", name="Learn")).to_be_visible()
    assert_well_made(page)
    page.get_by_role("link", name="Stop learning").click()
    room.start()
    check(room, axe=True)
