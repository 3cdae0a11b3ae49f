"""Challenges, ladders, teams, shared tablets, and what classmates must never see."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import assert_well_made
from tests.browser.playing import button, lay, piece, prompt, tap_out
from tests.harness.browsing import assert_accessible

HAND = "catsboerin"


def build(letters, beneath=""):
    return {"type": "build", "letters": letters, "beneath": beneath}


def test_a_challenge_clears_a_misspelling_that_the_projector_never_showed(open_class):
    room = open_class(students=2, options={"checking": "challenge"})
    ava, projector = room.join("Ava"), room.projector
    room.begin(Ava=HAND, Ben=HAND)
    room.backstage(backstage.make_moves, Ava=build("CAT"), Ben=build("BOTE"))
    expect(projector.get_by_role("img", name="not yet checked")).to_have_count(2)
    assert "bote" not in projector.content()
    button(ava, "Flag bote").tap()
    expect(ava.locator("#notices")).to_contain_text("It is not a word")
    expect(prompt(ava)).to_contain_text("Make a word")
    room.wait_for(projector)
    assert "bote" not in projector.content()


def test_the_projector_steps_through_a_ladder_and_names_only_winners(open_class):
    room = open_class(students=2, options={"rounds": 1})
    room.set_student("Ben", family="Okafor-Lund")
    projector = room.projector
    room.begin(Ava=HAND, Ben=HAND)
    room.backstage(backstage.make_moves, Ava=build("CAT"), Ben=build("SNOR"))
    room.backstage(backstage.make_moves, Ava=build("BONES"), Ben=build("Bat", "cat"))
    button(projector, "Look at the words").click()
    rungs = projector.locator(".one-ladder .rung")
    expect(rungs).to_have_text(["cat"])
    button(projector, "Next word").click()
    expect(rungs).to_have_text(["cat", "bat"])
    expect(rungs.last.locator(".changed")).to_have_text(["b"])
    assert_accessible(projector)
    button(projector, "Back to the peas").click()
    expect(projector.locator(".round-result")).to_contain_text("Ava")
    assert not re.search(r"\bBen\b|snor|Okafor", projector.content())
    button(projector, "Show the winners").click()
    expect(projector.locator(".winners .named")).to_have_text(["Ava"])
    assert sorted(projector.locator(".our-words button").all_inner_texts()) == [
        "bat",
        "bones",
        "cat",
    ]
    assert not re.search("snor|Okafor", projector.content())


def test_a_childs_extra_time_hidden_timer_and_coach_show_to_nobody_else(open_class):
    room = open_class(students=2, options={"seconds": 300})
    room.set_student("Ava", extra_time=True, hide_timer=True, always_coach=True)
    ava, ben, projector = room.join("Ava"), room.join("Ben"), room.projector
    room.begin(Ava=HAND, Ben=HAND)
    expect(ben.locator(".timer")).to_have_attribute("data-allowed", "600.00")
    expect(ava.locator(".timer")).to_have_count(0)
    room.wait_for(projector)
    views = [ben.locator(".neighbors"), projector.locator(".pods-live")]
    before = [view.inner_html().split() for view in views]
    for page, instruction in ((ava, "Try again"), (ben, "Which word did you mean?")):
        lay(page, "BOTE")
        page.locator("#done").tap()
        expect(prompt(page)).to_contain_text(instruction)
        if page is ava:
            for view, html in zip(views, before, strict=True):
                room.wait_for(view.page)
                assert view.inner_html().split() == html
    for page in (ben, projector):
        assert not re.search(r"coach|extra.time|hide.timer", page.content(), re.IGNORECASE)


def test_two_children_share_a_tablet_and_each_is_credited(open_class):
    room = open_class(students=2)
    page = room.join("Ava")
    room.join("Ben", page=page, answer="Yes, with")
    room.begin(Ava=HAND, Ben=HAND)
    words = {"Ava": "CAT", "Ben": "SIT"}
    for _ in range(2):
        expect(page.locator(".curtain")).to_be_visible()
        expect(page.locator("#own-peas")).to_be_hidden()
        assert_accessible(page)
        name = button(page, "I am").inner_text().split()[-1]
        button(page, "I am").tap()
        lay(page, words[name])
        page.locator("#done").tap()
    expect(page.locator(".progress")).to_contain_text(", word 2")
    expect(page.locator(".curtain")).to_be_visible()
    assert [room.attempts(name) for name in words] == [[("cat", "right")], [("sit", "right")]]


def test_four_children_fit_a_lobby_and_a_child_who_keeps_tapping_takes_no_other_turn(open_class):
    room = open_class(students=4)
    first, *others = room.seeded.student_ids
    page = room.join(first)
    for name in others:
        room.join(name, page=page, answer="Yes, with")
    expect(button(page, "Not me")).to_have_count(4)
    assert_well_made(page)
    room.begin()
    taking = button(page, "I am")
    name, box = taking.inner_text().split()[-1], taking.bounding_box()
    taking.tap()

    with page.expect_response("**/move/"):
        button(page, "I can").tap()
    page.locator(".next-player", has_not_text=name).wait_for(state="attached")
    for _ in range(8):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(200)

    expect(page.locator("#own-peas")).to_be_hidden()
    taking.tap()
    expect(page.locator("#own-peas")).to_be_visible()


def test_a_shared_tablet_is_handed_over_between_octopus_turns(open_class):
    room = open_class("octopus", 2)
    page = room.join("Ava")
    room.join("Ben", page=page, answer="Yes, with")
    room.begin().backstage(backstage.hand_cards, "Ava", ["fr"], ["og", "ap", "um"])
    room.wait_for(page)
    button(page, "I am Ava").tap()
    piece(page, "ending:og").tap()
    button(page, "I am Ben").tap()
    expect(page.locator("#spin")).to_be_visible()
    assert (room.attempts("Ava"), room.attempts("Ben")) == ([("frog", "right")], [])


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_teams_take_turns_on_the_projector_and_reach_no_report(open_class, new_page, game):
    room = open_class(game, 0, mode="teams").begin()
    room.do("last-round")
    page = new_page(signed_in=room.seeded)  # a touch board
    page.goto(f"{room.site.url}/sessions/{room.id}/")
    teams = set()
    while waiting := room.ask(backstage.waiting):
        teams.add(waiting[0])
        expect(page.locator("h1")).to_contain_text(waiting[0])
        tap_out(page, room.ask(backstage.idea, waiting[0]))
    if room.ask(backstage.waiting) is not None:
        button(page, "Show the winners").tap()
    expect(page.locator(".winners")).to_be_visible()
    assert len(teams) == 2
    assert not room.site.shell(f"Attempt.objects.filter(session_id={room.id}).exists()")
