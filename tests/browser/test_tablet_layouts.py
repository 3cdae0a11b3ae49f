"""Every screen of a tablet, at each size and at its fullest. Every name is invented."""

from playwright.sync_api import expect

from tests.browser import backstage, positions
from tests.browser.looking import (
    FINGER,
    TABLETS,
    assert_fits,
    assert_well_made,
    faults_at,
    smallest_type,
)
from tests.browser.playing import button, lay, piece, prompt
from tests.harness.browsing import PHONE, TABLET

LONG_NAMES = ["Maximiliana-Josephine W.", "Oluwadamilare A.", "Wolfgang Amadeus", "Guadalupe M."]
ME = LONG_NAMES[0]


def pose(room, page, arrange, *arguments):
    room.backstage(backstage.pose, ME, arrange, *arguments)
    room.wait_for(page)


def assert_letters_grow_at_double_zoom(page):
    """At 200 %, a page has half as many pixels each way, and each is twice as large."""
    lettered = (".pile i", ".endings .tile", "#prompt p")
    before = [smallest_type(page, each) for each in lettered]
    faults_at(page, (TABLET[0] // 2, TABLET[1] // 2), FINGER)
    for selector, size in zip(lettered, before, strict=True):
        assert 2 * smallest_type(page, selector) >= 1.5 * size, selector
    for control in (page.locator(".endings .tile").last, page.locator("#put-back")):
        control.focus()
        expect(control).to_be_in_viewport(ratio=0.9)


def test_the_way_in_fits_a_class_of_forty(open_class, new_page):
    room, page = open_class(students=40), new_page()
    page.goto(f"{room.site.url}/join/?code=nope")
    assert_well_made(page)
    page.goto(f"{room.site.url}/join/{room.code}/")
    assert_well_made(page, [size for size in TABLETS if size != PHONE])  # a phone scrolls the list
    page.get_by_role("link", name="Ava").tap()
    expect(button(page, "Yes")).to_be_visible()
    assert_well_made(page)
    room.set_classroom(joining="pictures")
    page.reload()
    assert_well_made(page)


def test_pea_pods_fits_with_ten_letter_words_flags_and_long_names(open_class):
    room = open_class("peas", LONG_NAMES, options={"checking": "challenge", "seconds": 600})
    page = room.join(ME)
    room.join_the_rest().wait_for(page)
    assert_well_made(page)
    room.do("start")
    room.backstage(backstage.set_hand, ME, "basketball")
    room.wait_for(page)
    assert_well_made(page)
    page.locator("#ate-peas").tap()
    lay(page, "BASKETBALL")
    assert_fits(page)
    pose(room, page, positions.three_letter_words)
    assert_fits(page)
    pose(room, page, positions.long_words, 2)
    expect(button(page, "Flag")).not_to_have_count(0)
    assert_well_made(page)
    room.do("pause")
    expect(page.locator("#paused")).to_be_visible()
    assert_well_made(page)
    room.do("resume")
    pose(room, page, positions.long_ladders)
    assert_well_made(page)
    room.do("end")
    expect(page.locator("#result")).to_be_visible()
    assert_well_made(page)


def test_zoomed_in_pea_pods_has_larger_letters_and_everything_in_reach(open_class):
    room = open_class(options={"seconds": 600})
    page = room.join("Ava")
    room.begin(Ava="catsboerin")
    room.backstage(backstage.pose, "Ava", positions.three_letter_words)
    room.wait_for(page)
    pieces = ("#places .pea", "#own-peas .pea", "#prompt p", ".neighbors .who")
    unzoomed = [smallest_type(page, each) for each in pieces]
    assert_fits(page, [(512, 384), (384, 512)])  # 200 %, on its side and upright
    assert all(
        2 * smallest_type(page, each) > was for each, was in zip(pieces, unzoomed, strict=True)
    )
    page.set_viewport_size({"width": 320, "height": 256})  # 400 %, where it scrolls
    assert page.locator("#game").evaluate("(game) => game.scrollWidth - game.clientWidth") == 0
    lay(page, "Bat")
    page.locator("#done").tap()
    expect(prompt(page)).to_contain_text("Wait for your friends")


def test_octopus_blends_fits_at_each_step_even_with_most_of_the_cards(open_class):
    room = open_class("octopus", LONG_NAMES, options={"seconds": 600})
    page = room.join(ME)
    room.begin()
    for step in ("spin", "move"):
        pose(room, page, positions.at_step, step)
        assert_well_made(page)
    for step in ("spin", "join"):
        pose(room, page, positions.late_in_a_game, step)
        assert_fits(page, [(768, 930), PHONE, TABLET])  # the first, under Safari's bars
    assert_letters_grow_at_double_zoom(page)
    room.backstage(backstage.hand_cards, ME, ["fr", "st", "tw"], ["og", "ick", "ap"])
    piece(page, "blend:fr").tap()
    assert_well_made(page)
    for step in ("join", "take", "pick", "move", None):
        pose(room, page, positions.many_cards, step)
        assert_well_made(page)
    room.do("hand-over", student=room.seeded.student_ids[ME], to="computer")
    expect(page.locator("#watching")).to_be_visible()
    assert_well_made(page)
