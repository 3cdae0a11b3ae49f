"""A word's picture, in a browser."""

from playwright.sync_api import expect

from tests.browser.looking import POINTER, PROJECTORS, TABLETS, assert_fits, assert_well_made
from words.pictures import picture_of


def test_a_check_shows_the_words_picture_large_enough_on_every_screen(open_class):
    room = open_class("check", 2, options={"words": ("frog", "the")})
    ava = room.join("Ava")
    room.begin()
    for page, sizes in ((ava, TABLETS), (room.projector, PROJECTORS)):
        clue = page.locator("#root .picture")
        expect(clue).to_have_attribute("src", f"/static/{picture_of('frog')}")
        clue.evaluate("(image) => image.decode()")
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            assert clue.bounding_box()["height"] >= 64, (width, height)
    assert_well_made(ava)
    assert_fits(room.projector, PROJECTORS, POINTER)
