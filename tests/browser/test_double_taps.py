"""Each kind of control is tapped twice, as a child or a hurried teacher would, and acts once."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import wait_for_guards
from tests.browser.playing import button, laid, piece, prompt

HAND = "catsboerin"
GAP_MS = 150  # well inside the guard, even when a busy machine stretches it
_NOTE_WHAT_IS_HIT_ON_CHANGE = """(button) => addEventListener("htmx:afterSettle", () => {
  const { x, y, width, height } = button.getBoundingClientRect();
  if (!button.textContent.includes("Continue")) return;
  window.hit ??= document.elementFromPoint(x + width / 2, y + height / 2).id;
})"""


def double_tap(control):
    """Both taps land on the same spot, whatever is there by the second."""
    page = control.page
    wait_for_guards(page)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.wait_for_timeout(GAP_MS)
    page.mouse.click(*spot)
    wait_for_guards(page)


def test_a_teachers_double_click_costs_the_class_nothing(open_class):
    room = open_class(students=2).join_the_rest()
    projector = room.projector
    double_tap(projector.locator("#start"))
    double_tap(button(projector, "Start round 1"))
    expect(projector.locator("#root")).to_contain_text(", word 1")
    double_tap(button(projector, "Pass the pods"))
    expect(projector.locator("#root")).to_contain_text(", word 2")
    double_tap(button(projector, "Pause"))
    expect(button(projector, "Continue")).to_be_visible()
    double_tap(projector.locator("#end"))
    expect(projector.get_by_role("dialog", name="End this game?")).to_be_visible()


def test_a_button_that_changes_under_the_mouse_ignores_the_click_for_the_old_one(open_class):
    room = open_class(students=2).begin()
    pausing = room.projector.locator("#pausing")
    pausing.hover()
    pausing.evaluate(_NOTE_WHAT_IS_HIT_ON_CHANGE)
    room.do("pause")
    expect(pausing).to_have_text("Continue")
    assert room.projector.evaluate("hit") == "tap-guard"


def test_a_pea_is_laid_once_and_one_pass_is_given_up(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    room.begin(Ava=HAND, Ben=HAND)
    double_tap(piece(ava, "pea:c"))
    double_tap(piece(ava, "place:0"))
    assert laid(ava) == "c"

    room.backstage(backstage.make_moves, Ben={"type": "build", "letters": "CAT"})
    ava.locator("#cant-go").press("Enter")
    ava.wait_for_timeout(GAP_MS)
    ava.keyboard.press("Enter")
    wait_for_guards(ava)
    expect(prompt(ava)).to_contain_text("Change the word")


def test_an_ending_takes_one_blend_and_a_bonus_word_one_answer(open_class):
    room = open_class("octopus", 2)
    ava, ben = room.join("Ava"), room.join("Ben")
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr", "tw"], ["og", "ap", "um"])
    room.wait_for(ava)
    double_tap(piece(ava, "blend:fr"))
    double_tap(piece(ava, "ending:og"))
    expect(piece(ava, "ending:og")).to_contain_text("frog")
    assert room.attempts("Ava") == [("frog", "right")]
    double_tap(ben.locator("#bonus-ask"))
    ben.locator('[data-types="a"]').tap()
    double_tap(ben.locator("#bonus-done"))
    expect(ben.locator("#bonus-slate")).to_have_count(0)
    assert len(room.attempts("Ben")) == 1


def test_a_key_types_twice(lesson_site, new_page):
    page = new_page()
    page.goto(f"{lesson_site.url}/join/")
    double_tap(page.locator('[data-key="K"]'))
    expect(page.get_by_label("Code")).to_have_value("KK")


def test_a_double_click_and_then_back_and_again_make_one_classroom(lesson_site, new_page):
    teacher = lesson_site.seed_class(1)
    page = new_page.laptop(signed_in=teacher)
    page.goto(f"{lesson_site.url}/classrooms/new/")
    for is_first in (True, False):
        page.get_by_label("Classroom name").fill("Twice")
        page.locator("textarea[name=names]").fill("Ava\nBen")
        double_tap(button(page, "Make the classroom"))
        expect(page.get_by_role("heading", level=1)).to_contain_text("Twice")
        if is_first:
            page.go_back()
    assert lesson_site.shell("Classroom.objects.filter(name='Twice').count()") == 1


def test_put_back_lets_go_of_the_blend_in_hand_alone(open_class):
    room = open_class("octopus", 2)
    ava = room.join("Ava")
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr", "tw", "cl"], ["og", "ap", "um"])
    expect(button(ava, "Put all back")).to_be_visible()
    piece(ava, "blend:tw").tap()
    double_tap(button(ava, "Put back"))
    expect(ava.locator("[data-blend]")).to_have_text(["fr", "cl"])
    assert room.attempts("Ava") == []
