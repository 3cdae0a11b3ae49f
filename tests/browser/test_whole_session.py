"""From a first launch to a parent's report, through the pages alone. Every name is invented."""

import re
import time

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import behind, button, lay, piece, prompt, set_timers, tap_out
from tests.harness.browsing import LIVELY
from tests.harness.processes import wait_until
from tests.harness.site import Site

CLASS_LIST = "Ava Brindlow\nBen Okafor-Lund\nCora Velk\nDev Marbeño"
NAMES = [line.split()[0] for line in CLASS_LIST.splitlines()]
_COUNT_CLICKS = """addEventListener("click", () => {
  sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1;
}, true)"""


def join(tablet, site, code, name):
    tablet.goto(f"{site.url}/join/")
    for character in code:
        tablet.locator(f'[data-key="{character}"]').tap()
    tablet.locator(".actions .primary").tap()
    tablet.get_by_role("link", name=name).tap()
    button(tablet, "Yes").tap()
    expect(prompt(tablet)).to_contain_text("Sit at your table")


def open_game(teacher, game, **choices):
    """Returns the session's id and its code."""
    teacher.get_by_role("link", name=f"Options and teams for {game}").click()
    teacher.get_by_text("More settings").click()
    for name, value in choices.items():
        teacher.locator(f"select[name={name}]").select_option(value)
    button(teacher, "Open the projector").click()
    code = teacher.locator("#join-code").inner_text()
    return int(re.search(r"sessions/(\d+)", teacher.url)[1]), code


def play_by_tapping(site, session, tablets):
    """Until the game is over or at a break. Returns the forms that each child tapped out."""
    made = {name: [] for name in tablets}
    while waiting := behind(site, session, backstage.waiting):
        form = behind(site, session, backstage.idea, waiting[0])
        tap_out(tablets[waiting[0]], form)
        made[waiting[0]].append(form)
    return made


def test_a_class_plays_both_games_and_the_words_reach_teacher_and_parent(new_page):
    launched = time.monotonic()
    with Site() as site:
        teacher, tablets = new_page.projector(), {name: new_page() for name in NAMES[1:]}
        tablets["Ava"] = new_page(**LIVELY)
        teacher.add_init_script(_COUNT_CLICKS)
        teacher.goto(site.first_teacher_link)
        teacher.get_by_label("Your name").fill("Sample Teacher")
        teacher.get_by_label("Email").fill("teacher@school.example")
        teacher.get_by_label("Password").fill("three green peas")
        button(teacher, "Make my account").click()
        teacher.get_by_label("Classroom name").fill("Owls")
        teacher.locator("textarea[name=names]").fill(CLASS_LIST)
        button(teacher, "Make the classroom").click()
        session, code = open_game(teacher, "Pea Pods", checking="referee", rounds="1", seconds="10")
        projector = teacher.context.new_page()
        projector.goto(teacher.url)
        teacher.go_back()
        for name, tablet in tablets.items():
            join(tablet, site, code, name)
        expect(projector.locator("#arrived")).to_have_text("4 here")
        button(projector, "Start").click()
        expect(tablets["Ava"].locator("#ate-peas")).to_be_visible()
        clicks = int(teacher.evaluate("sessionStorage.clicks")) + 1
        print(f"{clicks} clicks, and {time.monotonic() - launched:.0f} s, to a running game")
        assert clicks <= 6

        # Ava misspells, Ben spells, and the others wait for the buzzer. It is held back until then.
        set_timers(projector, "Off")
        behind(site, session, backstage.set_hand, "Ava", "frugaeiost")
        behind(site, session, backstage.set_hand, "Ben", "shipaeotnd")
        tablets["Ava"].locator("#ate-peas").tap()
        for name, word in (("Ava", "FROGE"), ("Ben", "SHIP")):
            expect(prompt(tablets[name])).to_contain_text("Make a word")
            lay(tablets[name], word)
            tablets[name].locator("#done").tap()
            if name == "Ava":
                tablets[name].locator("#mend-skip").tap()
            expect(prompt(tablets[name])).to_contain_text("Wait for your friends")
        expect(projector.get_by_role("img", name="ship")).to_be_visible()
        set_timers(projector, "Shown")
        wait_until(lambda: site.shell("GameEvent.objects.filter(cause='timer').exists()"))
        set_timers(projector, "Off")
        peas = play_by_tapping(site, session, tablets)
        button(projector, "Show the winners").click()
        expect(projector.locator("#our-words")).to_contain_text("Ben")
        expect(tablets["Ben"].get_by_role("group", name="Words made by")).to_contain_text("ship")

        projector.get_by_role("link", name="Classroom").click()
        session, code = open_game(projector, "Octopus Blends", short="True", seconds="None")
        for name, tablet in tablets.items():
            join(tablet, site, code, name)
        expect(projector.locator("#arrived")).to_have_text("4 here")
        button(projector, "Start").click()
        expect(projector.locator(".board")).to_be_visible()
        behind(site, session, backstage.hand_cards, "Ava", ["cl", "tw"], ["ap", "og", "um"])
        set_timers(projector, "Off")
        piece(tablets["Ava"], "blend:cl").tap()
        piece(tablets["Ava"], "ending:ap").tap()
        expect(piece(tablets["Ava"], "ending:ap")).to_contain_text("clap")
        octopus = play_by_tapping(site, session, tablets)
        expect(projector.locator("#our-words")).to_contain_text("Ava")

        projector.get_by_role("link", name="Reports").click()
        reports = projector.url
        for name in reversed(NAMES):
            teacher.goto(reports)
            teacher.locator(".students").get_by_role("link", name=name).click()
            expect(teacher.get_by_role("heading", name="Spelling report")).to_be_visible()
            expect(teacher.get_by_text("is being made")).to_be_hidden()
            spelled = {form["letters"].lower() for form in peas[name] if form["type"] == "build"}
            joined = {
                form["blend"] + form["ending"] for form in octopus[name] if form["type"] == "join"
            }
            made = spelled | joined | {"Ava": {"clap"}, "Ben": {"ship"}}.get(name, set())
            assert (latest := words_under(teacher, "Words right")) <= made
            assert len(latest) == min(len(made), 24)
        assert words_under(teacher, "Words missed") == {"froge"}
        teacher.get_by_role("link", name="Blends", exact=True).first.click()
        expect(teacher.locator(".blends")).to_contain_text("clap")
        button(teacher, "Turn on sharing").click()
        button(teacher, "Make a family link").click()
        parent = new_page()
        parent.goto(teacher.locator(".address").first.inner_text())
        expect(parent.get_by_role("heading", level=1)).to_contain_text("Ava")
        listed = parent.get_by_text("Latest words made in class:").inner_text().partition(":")[2]
        assert set() < set(re.findall("[a-z]+", listed)) <= made
        built = re.search(r"in games: ([^.]*)", parent.get_by_text("Built with cards").inner_text())
        assert set() < set(re.findall("[a-z]+", built[1])) <= joined | {"clap"}
        assert not re.search(r"\b(Ben|Cora|Dev)\b", parent.content())


def words_under(page, heading):
    return first_words(page.locator("h3", has_text=heading).locator("xpath=following::ul[1]/li"))


def first_words(items):
    return {text.split()[0] for text in items.all_text_contents()}


def test_one_browser_tries_every_role_in_the_demo(new_page):
    with Site("--demo") as site:
        page = new_page()
        page.goto(f"{site.url}/demo/")
        button(page, "Be a parent").tap()
        expect(page.get_by_role("heading", name="Tonight")).to_be_visible()
        page.goto(f"{site.url}/demo/")
        button(page, "Open Pea Pods").tap()
        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Join as a student").tap()
        tablet = opened.value
        tablet.locator(".names a").first.tap()
        button(tablet, "Yes").tap()
        button(page, "Start").tap()
        tablet.locator("#ate-peas").tap()
        tablet.locator("#cant-go").tap()
        expect(tablet.locator(".progress")).to_contain_text(", word 2")
        page.locator("#end").tap()
        button(page, "End now").tap()
        page.get_by_role("link", name="Reports").tap()
        expect(page.locator(".students")).to_contain_text(re.compile(r"\d+ of \d+"))
