"""What lets a child play alone: hints, speech, meanings, and something to do."""

from playwright.sync_api import expect

from tests.browser import backstage, positions
from tests.browser.playing import button, laid, lay, piece, prompt
from tests.harness.browsing import LIVELY, assert_accessible

HAND = "catsboerin"
FROG = (["fr", "tw"], ["og", "ap", "um"])
# As an iPad does, this refuses sound that no tap asked for.
_IPAD_SOUND = """window.played = [];
HTMLMediaElement.prototype.play = async function () {
  if (window.event?.type !== "click") throw new DOMException("Tap first.", "NotAllowedError");
  played.push(this.src);
}"""


def glowing(page):
    return page.locator("[data-js-glow]:visible:enabled")


def test_hints_come_in_steps_mark_the_try_as_aided_and_can_be_turned_off(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    room.begin(Ava=HAND)
    for instruction in ("where it glows", "peas that glow", "Make this word"):
        ava.locator("#hint").tap()
        expect(prompt(ava)).to_contain_text(instruction)
        expect(glowing(ava)).not_to_have_count(0)
    word = prompt(ava).locator(".letters").inner_text()
    lay(ava, word.upper())
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    assert room.attempts("Ava", ("written", "aided")) == [(word, True)]
    room.do("hints", on=0)
    room.backstage(backstage.play_on, phases=1)
    expect(ava.locator("#done")).to_be_visible()
    expect(ava.locator("#hint")).to_have_count(0)


def test_octopus_hints_lead_to_a_word_and_bonus_words_fill_the_wait(open_class):
    room = open_class("octopus", 2)
    ava = room.join("Ava")
    room.begin().backstage(backstage.hand_cards, "Ava", *FROG)
    room.wait_for(ava)
    for instruction in ("light bulb", "two cards that glow", "Make this word"):
        ava.locator("#hint").tap()
        expect(prompt(ava)).to_contain_text(instruction)
    expect(button(ava, "Hint: fr")).to_have_attribute("aria-current", "true")
    for card in glowing(ava).all():
        card.tap()
    expect(piece(ava, "ending:og")).to_contain_text("frog")
    ava.locator("#put-back").tap()

    ava.locator("#bonus-ask").tap()
    for letter in "zq":
        ava.locator(f'[data-types="{letter}"]').tap()
    assert_accessible(ava)
    room.backstage(backstage.buzz)
    expect(prompt(ava)).to_contain_text("Your turn")
    expect(ava.locator("#announcer")).to_contain_text("Your bonus word can wait")
    room.backstage(backstage.buzz)
    expect(ava.locator("#bonus-slate")).to_have_text("zq")
    ava.locator("#bonus-done").tap()
    expect(prompt(ava)).to_contain_text("Fix your word.")
    assert room.attempts("Ava", ("written", "aided")) == [("frog", True), ("zq", False)]


def test_a_button_speaks_and_a_word_shows_its_meaning_even_when_muted(open_class, new_page):
    room, ava = open_class("octopus", 2), new_page()
    ava.add_init_script(_IPAD_SOUND)
    room.join("Ava", page=ava)
    room.begin().backstage(backstage.hand_cards, "Ava", *FROG)
    piece(ava, "blend:fr").tap()
    piece(ava, "ending:og").tap()
    expect(piece(ava, "ending:og")).to_contain_text("frog")
    ava.locator("#put-back").tap()
    expect(prompt(ava)).to_contain_text("Watch your friends")
    assert ava.evaluate("played") == []
    button(prompt(ava), "Hear it").tap()
    [clip] = ava.evaluate("played")
    assert ava.evaluate("(clip) => fetch(clip).then((answer) => answer.ok)", clip)

    room.projector.locator("#mute").click()
    expect(ava.locator("#root")).to_have_attribute("data-muted", "")
    button(prompt(ava), "Hear it").tap()
    piece(ava, "ending:og").tap()
    expect(ava.locator("#word-card b")).to_have_text("frog")
    expect(ava.locator("#word-card img")).to_be_visible()
    expect(ava.locator("[data-shows=meaning]")).not_to_be_empty()
    expect(ava.locator("[data-shows=sentence]")).to_contain_text("frog")
    assert_accessible(ava)
    assert ava.evaluate("played") == [clip]
    with ava.expect_response("**/screen/"):  # the same screen again, this time not by the stream
        ava.evaluate("dispatchEvent(new Event('online'))")
    button(ava, "OK").tap()
    expect(ava.locator("#word-card")).to_be_hidden()


def test_a_tap_shows_before_the_server_answers(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    room.begin(Ava=HAND)
    ava.route("**/play/**", lambda route: None)  # nothing is ever answered
    piece(ava, "pea:c").tap()
    assert piece(ava, "pea:c").get_attribute("aria-pressed") == "true"
    assert "Now tap a place" in prompt(ava).inner_text()
    piece(ava, "place:0").tap()
    assert laid(ava) == "c"
    ava.locator("#done").tap()
    assert ava.locator("#done").get_attribute("data-js-pressed") == ""


def test_a_lucky_pea_opens_a_dead_end(open_class):
    room = open_class(students=2, preset="gentle")
    ava = room.join("Ava")
    room.begin(Ava="v" * 10, Ben="frogaeistn")
    room.backstage(backstage.make_moves, Ben={"type": "build", "letters": "FROG"})
    ava.locator("#cant-go").tap()
    got = ava.locator("#notices .notice-card", has_text="new pea").locator("b").inner_text()
    expect(piece(ava, f"pea:{got}")).to_be_visible()


def test_nothing_moves_for_a_child_who_asks_for_stillness(open_class):
    room = open_class("octopus", 2)
    still, lively = room.join("Ava"), room.join("Ben", **LIVELY)
    still.evaluate("() => { Element.prototype.animate = () => (window.moved = true); }")
    room.begin()
    for name, page in (("Ben", lively), ("Ava", still)):
        room.backstage(backstage.pose, name, positions.at_step, "move", 0)
        expect(prompt(page)).to_contain_text("Tap a space")
        assert bool(page.evaluate("document.getAnimations().length")) == (page is lively)
        with page.expect_response("**/move/"):
            page.locator("button.space:visible").first.tap()
    room.wait_for(still)
    assert not still.evaluate("window.moved")
