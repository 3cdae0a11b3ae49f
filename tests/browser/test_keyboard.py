"""Joining and playing with no pointer, and what a screen reader is told."""

import re

from playwright.sync_api import expect

from tests.browser import backstage, positions
from tests.browser.looking import wait_for_guards
from tests.browser.playing import button, laid, piece, prompt

HAND, CAT = "catsboerin", {"type": "build", "letters": "CAT"}
MOST_TABS = 40
_RING_AND_POD = """() => {
  const ring = getComputedStyle(document.activeElement, "::after");
  const pod = getComputedStyle(document.getElementById("places")).backgroundColor;
  return [parseFloat(ring.borderTopWidth) >= 2 ? ring.borderTopColor : pod, pod];
}"""
_RECORD_ANNOUNCEMENTS = """() => {
  window.announced = "";
  const note = (changes) => changes.forEach(({ addedNodes }) =>
    addedNodes.forEach((node) => (announced += node.textContent.replace(/\\s+/g, " "))));
  new MutationObserver(note).observe(document.getElementById("announcer"), { childList: true });
}"""


def press(target):
    """Tab to it, and press Enter."""
    expect(target).to_be_enabled()
    wait_for_guards(target.page)
    for _ in range(MOST_TABS):
        if target.evaluate("(element) => element === document.activeElement"):
            return target.page.keyboard.press("Enter")
        target.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def assert_says(page, text):
    """The instruction is shown and announced, and the focus is on something that is there."""
    expect(prompt(page)).to_contain_text(text)
    expect(page.locator("#root :focus:not(:disabled)")).to_be_visible()
    assert text in page.evaluate("announced")


def ring_contrasts(page):
    """The focus ring's dark band against the pod, and against its own white edge."""
    ring, pod = (luminance(color) for color in page.evaluate(_RING_AND_POD))
    return [(light + 0.05) / (ring + 0.05) for light in (pod, 1)]


def luminance(color):
    channels = [int(each) / 255 for each in re.findall(r"\d+", color)]
    linear = [
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def join_by_keyboard(room, name):
    page = room.tablets[name] = room.new_page.laptop()
    page.goto(f"{room.site.url}/join/")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type(room.code + "\n")
    press(page.get_by_role("link", name=name))
    press(button(page, "Yes"))
    page.wait_for_url("**/play/*/")
    page.evaluate(_RECORD_ANNOUNCEMENTS)
    return page


def test_pea_pods_is_joined_and_played_by_keyboard(open_class):
    room = open_class(students=2, options={"rounds": 1})
    ava = join_by_keyboard(room, "Ava")
    press(ava.locator("button.color").first)
    room.begin(Ava=HAND, Ben=HAND)
    assert_says(ava, "Make a word")
    ava.keyboard.type("c\na\nt\n")
    focused = ava.locator(":focus").element_handle()
    room.do("pause")
    expect(ava.get_by_role("alert")).to_contain_text("Eyes on your teacher")
    room.do("resume")
    ava.wait_for_function("(pea) => pea === document.activeElement", arg=focused)
    press(ava.locator("#done"))
    assert_says(ava, "Wait for your friends")
    assert "You made a word! cat" in ava.evaluate("announced")

    room.backstage(backstage.make_moves, Ben=CAT)
    assert_says(ava, "Change the word")
    assert "Your pod has Ben’s word, cat: C, A, T." in ava.evaluate("announced")
    press(piece(ava, "pea:s"))
    expect(button(ava, "In front of cat").first).to_be_focused()
    ava.keyboard.press("Enter")
    ava.keyboard.press("Backspace")
    assert laid(ava) == ""
    ava.keyboard.press("b")
    ava.keyboard.press("ArrowRight")
    expect(button(ava, "On top of c")).to_be_focused()
    assert min(ring_contrasts(ava)) >= 3
    ava.keyboard.press("Enter")
    assert "Your pod has B, A, T." in ava.evaluate("announced")
    ava.keyboard.press("ArrowDown")
    expect(ava.locator("#done")).to_be_focused()
    press(ava.locator("#done"))
    assert_says(ava, "Wait for your friends")
    room.backstage(backstage.play_on)
    assert_says(ava, "Each pea that shows is a point")
    assert room.attempts("Ava") == [("cat", "right"), ("bat", "right")]


def test_a_hint_has_a_name_and_leads_the_keyboard_to_done(open_class):
    room = open_class(students=2)
    ava = join_by_keyboard(room, "Ava")
    room.begin(Ava=HAND)
    for instruction in ("where it glows", "peas that glow", "Make this word"):
        press(ava.locator("#hint"))
        assert_says(ava, instruction)
    expect(ava.locator("#hint")).to_have_accessible_description(re.compile("Hint 3 of 3"))
    for number, letter in enumerate(prompt(ava).locator(".letters").inner_text(), 1):
        press(button(ava, f"{letter}, hint").and_(ava.locator(".pea:enabled")).first)
        expect(button(ava, f"Place {number}, hint")).to_be_focused()
        ava.keyboard.press("Enter")
    assert_says(ava, "Now tap Done.")
    expect(ava.locator("#done")).to_be_focused()


def test_a_turn_of_octopus_blends_is_played_by_keyboard(open_class):
    room = open_class("octopus", 2)
    ava = join_by_keyboard(room, "Ava")
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr", "tw"], ["og", "ap", "um"])
    press(piece(ava, "blend:fr"))
    expect(piece(ava, "ending:og")).to_be_focused()
    ava.keyboard.press("Enter")
    expect(piece(ava, "ending:og")).to_contain_text("frog")
    press(ava.locator("#put-back"))
    assert_says(ava, "Watch your friends")

    room.backstage(backstage.pose, "Ava", positions.at_step, "move")
    assert_says(ava, "You spun 6. Tap a space that glows")
    for target in (ava.locator("button.space:visible").first, ava.locator("#spin")):
        token = ava.locator("#root").get_attribute("data-token")
        press(target)
        expect(ava.locator("#root")).not_to_have_attribute("data-token", token)
        expect(ava.locator("#root :focus:not(:disabled)")).to_be_visible()
        room.backstage(backstage.pose, "Ava", positions.at_step, "spin")
        assert_says(ava, "Tap the spinner")
    assert room.attempts("Ava")[0] == ("frog", "right")


def test_the_teacher_opens_and_closes_a_sheet_by_keyboard(open_class):
    projector = open_class(students=2).join_the_rest().projector
    press(projector.locator("#start"))
    expect(projector.locator("#go-on")).to_be_visible()
    expect(projector.locator("nav :focus")).to_be_visible()
    press(projector.locator("#tools"))
    expect(projector.get_by_role("dialog")).to_be_focused()
    press(button(projector, "Ava"))
    expect(projector.get_by_role("dialog", name="Ava")).to_be_focused()
    projector.keyboard.press("Escape")
    expect(projector.locator("#tools")).to_be_focused()
