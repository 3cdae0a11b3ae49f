from playwright.sync_api import expect

from games.engine.narration import TAP_A_PLANT
from tests.browser.test_check_and_solo import join
from tests.harness.browsing import assert_accessible
from words.speech import recording_of


def spell_and_open_today(student_id):
    from django.utils import timezone

    from classrooms.models import Student
    from games.sessions import solo
    from tests.classrooms.families.histories import dictate

    student = Student.objects.get(pk=student_id)
    dictate(student, "duk/duck sock rock ship")
    return solo.open_solo(student.classroom, timezone.now()).code


def test_a_child_visits_the_garden_and_hears_a_plants_words(lesson_site, new_page):
    site, tablet = lesson_site, new_page()
    ava = site.seed_class(["Ava"]).student_ids["Ava"]
    join(tablet, site, site.shell("prepare(ava)", prepare=spell_and_open_today, ava=ava), "Ava")

    with tablet.expect_request(f"**/{recording_of(TAP_A_PLANT.text)}"):
        tablet.get_by_role("link", name="My garden").tap()
    plants, words = tablet.locator(".plant"), tablet.get_by_role("dialog")
    expect(plants).to_have_count(2)
    assert_accessible(tablet)

    with tablet.expect_request("**/speech/*.mp3"):
        plants.first.tap()
    expect(words.locator(".word")).to_have_text(["rock", "sock", "duck"])
    tablet.keyboard.press("Escape")
    expect(words).to_be_hidden()
    expect(plants.first).to_be_focused()

    tablet.get_by_role("link", name="Done").tap()
    expect(tablet.get_by_role("link", name="My garden")).to_be_visible()
