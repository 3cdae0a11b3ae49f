"""A teacher records her own voice, with Chromium's made-up microphone."""

import pytest
from playwright.sync_api import expect

from tests.classrooms.word_lists.sounds import tone
from tests.harness.browsing import assert_accessible, find_chromium, launch
from words.wav import as_wav, samples_in

_SAVE_LIST = """WordList.objects.create(
    classroom_id=classroom, author_id=teacher, name="Week 3", words=["frog", "Zorblat", "gnus"]
).pk"""

_SECONDS_KEPT = """async (bytes) => {
  const { wavOf } = await import("/static/js/wav.js");
  const file = await wavOf(new Blob([new Uint8Array(bytes)]));
  return file && (file.size - 44) / 32000;
}"""


def listen_page(site, seeded):
    pk = site.shell(_SAVE_LIST, classroom=seeded.classroom_id, teacher=seeded.teacher_id)
    return f"/classrooms/{seeded.classroom_id}/words/lists/{pk}/listen/"


def test_she_records_a_word_hears_it_and_deletes_it(lesson_site, new_page):
    site, seeded = lesson_site, lesson_site.seed_class(1)
    page = new_page.laptop(signed_in=seeded)
    page.goto(site.direct_url + listen_page(site, seeded))
    line = page.locator("[data-text=Zorblat]")
    assert_accessible(page)

    # Left alone, it stops at a word's limit. It is then played back.
    with page.expect_response(
        lambda answer: "audio/wav" in answer.headers.values(), timeout=60_000
    ):
        line.get_by_role("button", name="Record").click()
        expect(line.get_by_role("button", name="Stop")).to_be_visible()
    expect(line).to_contain_text("Your voice")
    expect(line.get_by_role("button", name="Redo")).to_be_focused()

    line.get_by_role("button", name="Delete").click()
    expect(line).to_contain_text("No voice yet")

    quiet, said = bytes(16000), samples_in(tone(0.3))
    assert page.evaluate(_SECONDS_KEPT, list(as_wav(quiet + said + quiet))) == 0.7
    assert page.evaluate(_SECONDS_KEPT, list(as_wav(quiet))) is None


class TestWithTheMicrophoneRefused:
    @pytest.fixture
    def browser(self, browser):
        with launch(browser.browser_type, find_chromium(), microphone="deny") as refusing:
            yield refusing

    def test_she_is_told_why_she_cannot_record(self, lesson_site, new_page):
        site, seeded = lesson_site, lesson_site.seed_class(1)
        page, path = new_page.laptop(signed_in=seeded), listen_page(site, seeded)
        record = page.get_by_role("button", name="Record Zorblat")

        page.goto(site.url + path)
        expect(page.get_by_text("You cannot record from here")).to_be_visible()
        expect(record).to_be_disabled()

        page.goto(site.direct_url + path)
        expect(page.get_by_text("You cannot record from here")).to_be_hidden()
        record.click()
        expect(page.get_by_role("main")).to_contain_text("not allowed to use the microphone")
