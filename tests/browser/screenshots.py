"""The manual's pictures. scripts/take_screenshots.py runs this; the test suite does not."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from games.engine.practice import PracticeWord, Support
from games.sound_boxes.rules.state import Options
from tests.browser import backstage, positions
from tests.browser.playing import behind, button, lay, piece, prompt
from tests.browser.test_spell import begin_spelling
from tests.harness.browsing import PROJECTOR
from tests.harness.processes import ROOT
from tests.harness.site import Site

FOLDER = ROOT / "docs" / "teachers" / "images"
MOST_BYTES = 200_000


def save(page, name, down_to=None):
    """The screenful, or the page from its top to the bottom of `down_to`."""
    expect(page.locator("#notices > *")).to_have_count(0)
    area = {"x": 0, "y": 0, **page.viewport_size}
    if down_to:
        box = down_to.bounding_box()
        area["height"] = box["y"] + box["height"]
    shot = page.screenshot(animations="disabled", clip=area, full_page=bool(down_to))
    picture = Image.open(BytesIO(shot)).convert("RGB")
    FOLDER.mkdir(parents=True, exist_ok=True)
    path = FOLDER / f"{name}.png"
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    assert path.stat().st_size < MOST_BYTES


def builds(**words):
    """Each is the word beneath and the word built, with new peas in capitals."""
    pairs = {name: text.rpartition(" ") for name, text in words.items()}
    return {
        name: {"type": "build", "beneath": beneath, "letters": letters}
        for name, (beneath, _, letters) in pairs.items()
    }


def test_peas(open_class):
    room = open_class(preset="gentle", options={"seconds": 90}, seating="by-hand")
    page = room.join("Ava")
    room.begin(Ava="sunbhmoetr", Ben="pigfaeotrs", Cora="hopwaeintr", Dev="catmeiosnr")
    room.backstage(backstage.make_moves, **builds(Ava="SUN", Ben="PIG", Cora="HOP", Dev="CAT"))
    expect(page.locator(".progress")).to_contain_text(", word 2")
    room.backstage(backstage.make_moves, **builds(Ben="sun Fun", Cora="pig Wig"))
    lay(page, "Bat")
    piece(page, "pea:h").tap()
    save(page, "peas")


def test_octopus(open_class):
    room = open_class("octopus", preset="gentle", options={"seconds": 90})
    page = room.join("Ava")
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr", "st", "cl"], ["og", "ick", "ap"])
    piece(page, "blend:fr").tap()
    piece(page, "ending:og").tap()
    expect(piece(page, "ending:og")).to_contain_text("frog")
    piece(page, "blend:st").tap()
    save(page, "octopus")


def test_projector(open_class):
    room = open_class(students=28, preset="gentle", options={"seconds": 90}, seating="by-hand")
    room.join_the_rest()
    expect(room.projector.locator("#start")).to_be_enabled()
    save(room.projector, "lobby")
    room.begin().backstage(backstage.pose_all, positions.three_letter_words)
    room.backstage(backstage.play_on, phases=1, only=room.names[::2])
    expect(room.projector.locator(".strip .is-done")).to_have_count(14)
    save(room.projector, "projector")


def test_teach(lesson_site, new_page):
    seeded = lesson_site.seed_class(["Ava"])
    behind(lesson_site, seeded.classroom_id, backstage.open_today, "ck", 1)
    group = lesson_site.shell(f"Classroom.objects.get(pk={seeded.classroom_id}).groups.get().pk")
    page = new_page(PROJECTOR, signed_in=seeded)
    page.goto(f"{lesson_site.url}/groups/{group}/teach/")
    for _ in range(3):
        page.keyboard.press("PageDown")
    expect(page.locator(".slide:visible .sound-box b:visible")).to_have_text(["d", "u"])
    save(page, "teach")


def test_today(lesson_site, new_page):
    page = new_page()
    words = [PracticeWord(word=word, support=Support.NONE) for word in ("sock", "duck", "neck")]
    begin_spelling(lesson_site, page, Options(words=tuple(words)))
    expect(page.locator("#spell")).to_be_visible()
    page.keyboard.type("sok\n")
    expect(prompt(page)).to_contain_text("fix it")
    save(page, "today")


def test_sample_classroom(new_page):
    with Site("--demo") as site:
        page = new_page()
        page.goto(f"{site.url}/demo/")
        button(page, "Be the teacher").tap()
        tabs = page.get_by_role("navigation", name="Classroom")
        tabs.get_by_role("link", name="This week").tap()
        expect(page.locator(".week.of-a-group")).to_have_count(3)
        save(page, "week", down_to=page.get_by_role("link", name="Change the groups"))
        tabs.get_by_role("link", name="Reports").tap()
        ben = page.get_by_role("link", name="Ben Sample").first
        expect(ben).to_be_visible()
        save(page, "groups")
        ben.tap()
        expect(page.get_by_role("heading", name="Spelling report")).to_be_visible()
        save(page, "report")
        tabs.get_by_role("link", name="Families").tap()
        page.get_by_role("link", name="Preview for Ben").tap()
        page.wait_for_url("**/preview/**")
        save(page, "family")

        page = new_page()
        page.goto(f"{site.url}/demo/")
        button(page, "Be a student").tap()
        page.get_by_role("link", name="Ben").tap()
        button(page, "Yes").tap()
        page.get_by_role("link", name="My garden").tap()
        expect(page.locator(".plant").first).to_be_visible()
        save(page, "garden")
