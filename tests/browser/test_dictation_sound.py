"""What a tablet plays in a check, with the browser's real player."""

from playwright.sync_api import expect

from tests.browser.playing import Class, token
from words.speech import spoken_sentence, word_clip

# Notes each clip that begins. While `isLooping`, the present one does not end.
NOTE_CLIPS = """window.played = []; window.isLooping = false;
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  window.player = this;
  this.loop = isLooping;
  played.push(new URL(this.src).pathname.replace("/static/", ""));
  return play.call(this);
};"""


def test_a_tablet_says_word_sentence_word_and_stops_at_the_next_word(shared_site, new_page):
    options = {"words": ("cup", "cat"), "recorded": True}
    room, ava = Class(shared_site, new_page, "check", 1, options=options), new_page()
    ava.add_init_script(NOTE_CLIPS)
    room.join("Ava", page=ava)
    room.begin()

    ava.locator("#listen").tap()
    ava.wait_for_function("() => played.length === 3 && player.ended")
    word = word_clip("cup")
    assert ava.evaluate("played") == [word, spoken_sentence("cup").clip, word]

    ava.evaluate("isLooping = true")
    ava.locator("#listen").tap()
    ava.wait_for_function("() => !player.paused")
    before = token(ava)
    ava.locator("#skip").tap()
    expect(ava.locator("#root")).not_to_have_attribute("data-token", before)
    ava.wait_for_function("() => player.paused")
    assert len(ava.evaluate("played")) == 4
