"""What a teacher can do in mid-lesson, from her phone or from the projector page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import POINTER, PROJECTORS, assert_well_made
from tests.browser.playing import button, laid, lay, prompt
from tests.harness.browsing import assert_accessible

HAND = "catsboerin"


def use_sheet(page, opener, *names):
    page.locator(opener).click()
    for name in names:
        button(page.get_by_role("dialog"), name).click()


@pytest.mark.parametrize("where", ["console", "projector"])
def test_every_rescue_works(open_class, where):
    room = open_class(students=3, options={"seconds": 600}, least_seats=3)
    ava = room.join("Ava")
    room.backstage(backstage.begin, [room.seeded.student_ids["Ben"]], {"Ava": HAND})
    page = room.console() if where == "console" else room.projector

    lay(ava, "BO")
    page.locator("#pausing").click()
    expect(ava.get_by_text("Eyes on your teacher")).to_be_visible()
    expect(ava.locator("#done")).to_be_hidden()
    button(page, "Continue").click()
    expect(ava.locator("#done")).to_be_visible()
    assert laid(ava) == "bo"
    page.locator("#more-time").click()
    expect(ava.locator(".timer")).to_have_attribute("data-allowed", "615.00")

    lay(ava, "boTE")
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Which word did you mean?")
    if where == "console":
        expect(page.locator(".desks li", has_text="Ava")).to_contain_text("done")
        button(page, "Accept bote").click()
    else:
        page.locator("#tools").click()
        assert "bote" not in page.content()
        page.get_by_label("Accept or refuse a word").fill("Bote ")
        button(page, "Accept").click()
        button(page, "Close").click()
    expect(ava.locator(".points")).to_have_text("4 points")
    assert room.attempts("Ava") == [("bote", "right")]

    room.join_the_rest()  # Cora comes late
    expect(ava.locator(".neighbors")).to_contain_text("Cora")
    use_sheet(page, "#tools", "Ava", "Let a computer player take over")
    expect(prompt(ava)).to_contain_text("A robot is playing for you")
    use_sheet(page, "#tools", "Ava", "Give the seat back")
    expect(ava.locator(".points")).to_have_text("4 points")
    page.locator("#buzzer").click()
    expect(ava.locator(".progress")).to_have_text("Round 1 of 3, word 2")
    use_sheet(page, "#end", "Finish after this round")
    expect(ava.locator(".progress")).to_have_text("Last round, word 2")


def test_only_the_console_says_who_is_offline_or_struggling(open_class):
    room = open_class(students=2, options={"checking": "coach"})
    room.join("Ava")
    console, projector = room.console(), room.projector
    room.begin(Ava=HAND)
    for letters in ("BOTE", "SNOR", "TROB"):
        room.backstage(backstage.make_moves, Ava={"type": "build", "letters": letters})
    ava, ben = (console.locator(".desks li", has_text=name) for name in room.names)
    expect(console.locator("#struggling")).to_contain_text(re.compile("Ava.*Wrong 3 times", re.S))
    expect(console.locator("#struggling")).to_be_in_viewport()
    expect(console.locator("#cut-off")).to_contain_text("Ben")
    expect(ava).not_to_contain_text("offline")
    expect(ben).to_contain_text("offline")
    assert_accessible(console)
    use_sheet(projector, "#tools", "Ava")
    expect(projector.get_by_role("dialog", name="Ava")).to_be_visible()
    assert not re.search("in a row|bote|snor|trob", projector.content())

    projector.goto(f"{room.site.url}/sessions/{room.id}/console/")
    expect(projector.get_by_role("heading", name="Your class may see this")).to_be_visible()
    assert "Ava" not in projector.content()
    assert_accessible(projector)
    button(projector, "Show it").click()
    expect(projector.locator(".struggle")).to_be_visible()


def test_a_game_is_put_away_resumed_and_brought_to_an_end_by_the_bell(open_class):
    room = open_class(students=2, options={"seconds": 120})
    ava, page = room.join("Ava"), room.projector
    room.begin(Ava=HAND, Ben=HAND)
    cat = {"type": "build", "letters": "CAT"}
    room.backstage(backstage.make_moves, Ava=cat)
    use_sheet(page, "#end", "Save for another day")
    expect(page.get_by_text("saved for another day")).to_be_visible()
    assert_accessible(page)
    expect(prompt(ava)).to_contain_text("Wait here")
    button(page, "Resume this game").click()
    ava.get_by_role("link", name="Ava").tap()
    button(ava, "Yes").tap()
    expect(page.locator("#arrived")).to_have_text("1 here")
    room.join_the_rest()
    button(page, "Start").click()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    expect(ava.locator(".points")).to_have_text("3 points")

    page.locator("#tools").click()
    page.get_by_label("Minutes until the bell").fill("1")
    page.get_by_role("button", name="Set", exact=True).click()
    expect(page.locator("#minutes-left")).to_have_text("1 min left")
    room.backstage(backstage.play_on, stop_at_breaks=False)
    expect(ava.locator("#result")).to_be_visible()
    assert room.site.shell(
        f"GameEvent.objects.filter(game__table__session={room.id}, cause='bell').exists()"
    )


def test_a_table_that_finishes_early_plays_again(open_class):
    room = open_class(students=5, options={"rounds": 1})
    ava = room.join("Ava")
    room.begin()
    table = room.site.shell(f"Participant.objects.filter(session={room.id}).first().table_id")
    names = room.site.shell(
        f"list(Student.objects.filter(participants__table={table}).values_list('given', flat=True))"
    )
    room.backstage(backstage.play_on, only=names)
    button(room.projector, "Show the winners").click()
    button(ava, "Play again").tap()
    expect(prompt(ava)).to_contain_text("Who ate peas last")


def test_after_a_minute_with_no_tablet_the_projector_says_what_to_try(open_class):
    room = open_class(students=2)
    page = room.projector
    expect(page.get_by_text("Waiting for players")).to_be_visible()
    room.ask(backstage.age, 1)
    expect(page.get_by_role("region", name="What to try")).to_contain_text("Same Wi-Fi")
    assert_well_made(page, PROJECTORS, POINTER)

    tablet = room.new_page()
    page.goto(f"{room.site.url}/check/")
    assert_accessible(page)
    tablet.goto(page.locator(".origin").first.inner_text())
    expect(tablet.locator("#updates")).to_contain_text("Moves will show at once")
    assert_well_made(tablet)
