"""A short game of each kind in WebKit, which has an iPad's rules for sound."""

import time

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import backstage
from tests.browser.playing import Class
from tests.harness.processes import wait_until
from tests.harness.webkit import webkit

# Notes errors, what WebKit answers to each clip, and which it played to the end.
_WATCH = """window.errors = []; window.clips = []; window.played = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  this.onended = () => played.push(new URL(this.src).pathname);
  const answer = play.call(this);
  clips.push(this.paused ? "refused" : "allowed");
  return answer;
};"""
TAP_COUNTS_FOR = 6  # seconds: for five, WebKit lets a page sound as if it were still being tapped
_SPINS = "GameEvent.objects.filter(game__table__session=session, data__type='spun').count()"
_TAKES_TAPS = "body:has(#tap-guard[hidden]) #screen:not([data-js-settling])"


class Tablet:
    def __init__(self, driver, room):
        self.driver, self.room = driver, room
        self._waiting = WebDriverWait(driver, 60, 0.2, ignored_exceptions=[WebDriverException])

    def join(self, name):
        student_id = self.room.seeded.student_ids[name]
        self.driver.get(f"{self.room.site.direct_url}/join/{self.room.code}/{student_id}/")
        self._waiting.until(lambda _: self._click(By.XPATH, "//button[contains(., 'Yes')]"))
        self.sees("Sit at your table" if self.room.is_at_tables else "start soon")
        self.driver.execute_script(_WATCH)

    def tap(self, *selectors):
        for selector in selectors:
            found = f"{_TAKES_TAPS} {selector}:enabled"
            self._waiting.until(lambda _, found=found: self._click(By.CSS_SELECTOR, found), found)

    def tap_pieces(self, *names):
        self.tap(*(f'[data-piece="{name}"]' for name in names))

    def sees(self, text, within="#prompt"):
        self._waiting.until(
            lambda driver: text in driver.find_element(By.CSS_SELECTOR, within).text, text
        )

    def value(self, name):
        return self.driver.execute_script(f"return {name}")

    def _click(self, *locator):
        self.driver.find_element(*locator).click()
        return True


@pytest.fixture(scope="module")
def driver():
    with webkit() as driver:
        yield driver


@pytest.fixture
def join(driver, lesson_site):
    """Opens a session for Ava and Ben, and joins Ava on WebKit."""

    def join(game, **options):
        tablet = Tablet(driver, Class(lesson_site, None, game, 2, options=options))
        tablet.join("Ava")
        tablet.room.backstage(backstage.begin, [tablet.room.seeded.student_ids["Ben"]], {})
        return tablet

    return join


def test_pea_pods_is_played_and_a_word_that_arrives_by_the_stream_is_spoken(join):
    ava = join("peas", rounds=1)
    room = ava.room
    room.backstage(backstage.set_hand, "Ava", "catsboerin")
    room.backstage(backstage.set_hand, "Ben", "catsboerin")
    room.backstage(backstage.make_moves, Ben={"type": "build", "letters": "SAT"})
    ava.sees("s", within=".neighbors .pod")
    ava.tap_pieces("pea:c", "place:0", "pea:a", "place:1", "pea:t", "place:2")
    wait_until(lambda: room.backstage(backstage.has_draft, letters="CAT"))
    time.sleep(TAP_COUNTS_FOR)

    room.backstage(backstage.buzz)

    ava.sees("Change the word")
    assert ava.value("clips") == ["allowed"]
    ava.tap_pieces("pea:b", "place:0", "done")
    ava.sees("Wait for your friends")
    room.backstage(backstage.buzz)
    ava.sees("is a point")
    room.backstage(backstage.end_breaks)
    ava.sees("You won")
    assert room.attempts("Ava") == [("cat", "right"), ("bat", "right")]
    assert ava.value("errors") == []


def test_octopus_blends_is_played(join):
    ava = join("octopus", short=True)
    ava.room.backstage(backstage.hand_cards, "Ava", ["fr", "tw"], ["og", "ap", "um"])
    ava.tap_pieces("blend:fr", "ending:og")
    ava.sees("og", within=".endings .ending:has(.on)")
    ava.tap_pieces("put-back")
    ava.sees("Bonus word", within="#bonus-ask")
    ava.room.backstage(backstage.buzz)
    ava.tap_pieces("spin")
    wait_until(lambda: ava.room.site.shell(_SPINS, session=ava.room.id) == 2, seconds=60)

    ava.room.backstage(backstage.end)

    ava.sees("frog", within=".result")
    assert ava.room.attempts("Ava") == [("frog", "right")]
    assert ava.value("errors") == []


def test_a_check_is_heard_in_the_teachers_own_voice_and_spelled(join):
    ava = join("check", words=("cat",), sentences=("My cat naps.",), recorded=True)
    word, sentence = ava.room.backstage(backstage.record_voice, "cat", "My cat naps.")

    ava.tap(f'#listen[data-clip^="{word}"]')
    wait_until(lambda: ava.value("played") == [word, sentence, word], seconds=60)
    ava.tap(*(f'[data-types="{letter}"]' for letter in "cat"), "#spelled")

    ava.sees("All done")
    assert ava.room.attempts("Ava") == [("cat", "right")]
    assert ava.value("errors") == []
