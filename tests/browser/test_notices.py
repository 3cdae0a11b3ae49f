"""A notice shows once, in the instruction's place, and covers nothing that a child needs."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import TABLETS
from tests.browser.playing import lay, piece, prompt

# Holds every notice on show, so that it can be measured however slow the machine is.
_KEEP_NOTICES = """const remove = Element.prototype.remove;
Element.prototype.remove = function () {
  if (!this.matches(".notice-card")) remove.call(this);
}"""
_COVERED = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const card = document.querySelector("#notices > *").getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }) =>
    Math.min(card.right - left, right - card.left, card.bottom - top, bottom - card.top) > 1;
  return [...document.querySelectorAll("#root :is(.top, button, .pod, .sea)")]
    .filter((each) => overlaps(each.getBoundingClientRect()))
    .map((each) => each.className);
}"""


def join(room):
    page = room.new_page()
    page.add_init_script(_KEEP_NOTICES)
    return room.join("Ava", page=page)


def assert_covers_nothing(page):
    expect(page.locator("#notices > :visible")).to_have_count(1)
    for width, height in TABLETS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_COVERED) == [], (width, height)


def test_a_misspelling_is_told_once_and_not_over_the_timer(open_class):
    room = open_class(students=2, preset="gentle", options={"seconds": 600})
    ava = join(room)
    room.begin(Ava="catsboerin")
    lay(ava, "CTB")
    ava.locator("#done").tap()
    expect(ava.locator("#notices")).to_have_text("That is not a word yet.")
    expect(prompt(ava)).to_have_text("Try again. Tap one of your peas.")
    assert_covers_nothing(ava)


def test_a_notice_leaves_the_octopus_in_view(open_class):
    room = open_class("octopus", 2, preset="gentle", options={"seconds": 600})
    ava = join(room)
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr", "tw"], ["og", "ap", "um"])
    piece(ava, "blend:tw").tap()
    piece(ava, "ending:og").tap()
    expect(ava.locator("#notices > :first-child")).to_contain_text("not a word")
    assert_covers_nothing(ava)
