"""Tabs that are hidden, displays that would sleep, and voices."""

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import button, prompt

_HIDDEN = """window.isHidden = true;
Object.defineProperty(document, "hidden", { get: () => isHidden });
window.streams = 0;
window.EventSource = class extends EventSource {
  constructor(url) { super(url); streams += 1; }
};"""
# Headless Chromium has no display to keep awake.
_WAKE_LOCK = """window.locks = 0;
const request = async () => ((locks += 1), { release: () => (locks -= 1) });
Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
# As Safari lists them, each marked as the default.
_SAFARIS_VOICES = """window.spoken = [];
const voices = [["Karen", "en-AU"], ["Bad News", "en-US"], ["Samantha", "en-US"]];
speechSynthesis.getVoices = () =>
  voices.map(([name, lang]) => ({ name, lang, default: true, localService: true }));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice?.name ?? null]);"""


def test_a_page_that_loads_in_a_hidden_tab_opens_no_stream_until_it_is_shown(open_class, new_page):
    page = new_page()
    page.add_init_script(_HIDDEN)
    open_class().join("Ava", page=page)
    assert page.evaluate("streams") == 0

    page.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")

    assert page.evaluate("streams") > 0


def test_the_projector_stays_awake_until_the_session_ends(open_class, new_page):
    room = open_class()
    page = new_page.projector(signed_in=room.seeded)
    page.add_init_script(_WAKE_LOCK)
    page.goto(f"{room.site.url}/sessions/{room.id}/")
    assert page.evaluate("locks") == 1

    room.backstage(backstage.end)

    expect(page.locator("#root")).not_to_have_attribute("data-stay-awake", "")
    assert page.evaluate("locks") == 0


def test_the_first_tap_wakes_the_voice_and_an_american_one_speaks(lesson_site, new_page):
    page = new_page()
    page.add_init_script(_SAFARIS_VOICES)
    page.goto(f"{lesson_site.url}/rules/peas/learn/")
    speaker = button(prompt(page), "Hear it")
    speaker.evaluate("(button) => { button.dataset.say = 'Hello'; delete button.dataset.clip; }")

    speaker.tap()

    assert page.evaluate("spoken") == [["", None], ["Hello", "Samantha"]]
