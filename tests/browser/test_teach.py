"""Teach on the projector, driven by a clicker and by touch."""

from playwright.sync_api import expect

from tests.browser.looking import PROJECTORS, assert_well_made
from words.speech import word_clip

_NOTE_CLIPS = """window.played = [];
HTMLMediaElement.prototype.play = async function () { played.push(this.src); };"""


def test_a_teacher_steps_through_a_lesson_and_the_class_sorts(lesson_site, new_page):
    seeded = lesson_site.seed_class(["Ava"])
    group = lesson_site.shell(f"Classroom.objects.get(pk={seeded.classroom_id}).groups.get().pk")
    page = new_page((1280, 720), signed_in=seeded, reduced_motion="reduce")
    page.add_init_script(_NOTE_CLIPS)
    page.goto(f"{lesson_site.url}/groups/{group}/teach/?lesson=ck")
    slide = page.locator(".slide:visible")
    filled = slide.locator(".sound-box b:visible")

    page.get_by_role("button", name="Next").tap()
    assert page.evaluate("played.pop()").endswith(word_clip("duck"))
    page.get_by_role("button", name="Mute").tap()
    for key in ("Space", "PageDown", "ArrowRight", "PageUp"):
        page.keyboard.press(key)
    expect(filled).to_have_text(["d", "u"])

    page.reload()
    expect(filled).to_have_text(["d", "u"])
    expect(page.locator("[aria-current=step]")).to_have_text("Build")

    page.get_by_role("button", name="Sort", exact=True).tap()
    page.keyboard.press("PageDown")
    expect(slide.locator(".cover")).to_be_visible()
    slide.locator("[data-wrong]").tap()
    expect(slide.locator(".sort-card mark")).to_be_visible()
    expect(slide.locator(".placed-word")).to_have_count(0)
    slide.locator("[data-right]").tap()
    expect(slide.locator(".placed-word")).to_have_count(1)
    assert page.evaluate("played") == [], "it is still muted"
    assert_well_made(page, PROJECTORS)
