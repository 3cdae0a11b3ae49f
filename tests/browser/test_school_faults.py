"""What goes wrong in a school, where the browser matters."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.playing import button, laid, lay, piece, prompt, set_timers
from tests.harness.processes import wait_until

HAND, CAT = "catsboerin", {"type": "build", "letters": "CAT"}
_OPEN_IDLE_CONNECTIONS = """Promise.all([1, 2, 3, 4, 5].map((number) =>
  fetch(`/healthz?${number}`).then((answer) => answer.text())))"""
_WRONG_CLOCK = "{{ const now = Date.now; Date.now = () => now() + {minutes} * 60000; }}"


def seconds_shown(page):
    return int(page.locator(".timer b").inner_text())


def lay_and_save(room, page, letters):
    lay(page, letters)
    is_saved = partial(room.backstage, backstage.has_draft, letters=letters)
    wait_until(lambda: page.title() and is_saved(), what="the draft")


def test_three_reloads_and_five_taps_on_done_make_one_word(open_class):
    room = open_class(students=2)
    ava = room.join("Ava")
    room.begin(Ava=HAND)
    hand = ava.locator("#own-peas .pea").all_inner_texts()
    lay_and_save(room, ava, "CA")
    for _ in range(3):
        ava.reload()
        assert laid(ava) == "ca"
        assert ava.locator("#own-peas .pea").all_inner_texts() == hand
    lay(ava, "caT")
    done = ava.locator("#done").bounding_box()
    for _ in range(5):
        ava.touchscreen.tap(done["x"] + 20, done["y"] + 20)
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    ava.reload()
    expect(ava.locator(".points")).to_have_text("3 points")
    assert room.attempts("Ava") == [("cat", "right")]


def test_a_latecomer_plays_in_a_computer_players_seat_in_round_two(open_class):
    room = open_class(students=2, options={"rounds": 2})
    room.backstage(backstage.begin, [room.seeded.student_ids["Ava"]], {})
    room.backstage(backstage.play_on)
    room.backstage(backstage.end_breaks)
    ben = room.join("Ben")
    expect(ben.locator(".progress")).to_contain_text("Last round")
    expect(ben.locator(".neighbors .who")).to_contain_text(["Ava"])
    room.backstage(backstage.play_on, phases=1, only=["Ava"])
    assert room.attempts("Ben") == []


def test_a_closed_tab_or_another_tablet_leads_back_to_the_same_seat(open_class, new_page):
    room = open_class(students=2)
    first = room.join("Ava")
    room.begin(Ava=HAND)
    lay_and_save(room, first, "CA")
    again = first.context.new_page()
    first.close()
    room.join("Ava", page=again)
    assert laid(again) == "ca"

    second = room.join("Ava", page=new_page())
    expect(prompt(second)).to_contain_text("Ask your teacher")
    button(room.projector, "Switch tablets").click()
    expect(second.locator("#places .laid:visible")).to_have_text(["c", "a"])
    expect(prompt(again)).to_contain_text("Tap your name")
    assert room.site.shell(f"Participant.objects.filter(session={room.id}).count()") == 2


def test_a_countdown_can_be_lengthened_hidden_or_off_and_a_pass_still_ends(open_class):
    room = open_class(students=2, options={"seconds": 600})
    ava, projector = room.join("Ava"), room.projector
    room.begin()
    allowed = f"Game.objects.get(table__session={room.id}).deadline"
    before = room.site.shell(allowed)
    with projector.expect_response("**/more-time/"):
        projector.locator("#more-time").click()
    assert (room.site.shell(allowed) - before).total_seconds() == pytest.approx(15)
    for choice, timers in (("Hidden", 0), ("Shown", 1), ("Off", 0)):
        set_timers(projector, choice)
        expect(ava.locator(".timer")).to_have_count(timers)
    button(projector, "Pass the pods").click()
    expect(ava.locator(".progress")).to_contain_text(", word 2")


def test_a_tablet_that_slept_on_dead_connections_catches_up_in_two_seconds(
    open_class, new_page, network
):
    """The seconds are the page's own, so that a busy machine makes no difference."""
    room, ava = open_class(students=2, options={"seconds": 600}), new_page()
    ava.clock.install()
    room.join("Ava", page=ava, url=network.url)
    room.begin(Ava=HAND, Ben=HAND)
    ava.clock.pause_at(time.time() + 60)
    ava.evaluate(_OPEN_IDLE_CONNECTIONS)
    network.stall()
    room.backstage(backstage.make_moves, Ava=CAT, Ben=CAT)
    room.do("more-time")
    network.heal()
    expect(ava.locator(".progress")).to_contain_text(", word 1")
    network.requests.clear()
    ava.clock.fast_forward("02:00")
    ava.clock.run_for(2000)
    wait_until(lambda: f"GET /play/{room.id}/screen/" in network.requests, what="a poll to arrive")
    ava.clock.resume()
    expect(ava.locator(".progress")).to_contain_text(", word 2")
    deadline = room.site.shell(f"Game.objects.get(table__session={room.id}).deadline")
    assert deadline.timestamp() - time.time() - 2 < seconds_shown(ava) <= 615


def test_twenty_seconds_without_wi_fi_lose_nothing(open_class, network):
    room = open_class(students=2)
    ava = room.join("Ava", url=network.url)
    room.begin(Ava=HAND, Ben=HAND)
    network.drop()
    back_at = time.monotonic() + 20
    lay(ava, "CAT")
    ava.locator("#done").tap()
    expect(ava.get_by_text("Reconnecting")).to_be_visible()
    room.backstage(backstage.make_moves, Ben=CAT)
    ava.wait_for_timeout(1000 * max(back_at - time.monotonic(), 0))  # the outage
    assert laid(ava) == "cat"
    network.heal()
    expect(ava.locator(".progress")).to_contain_text(", word 2")
    expect(ava.get_by_text("Reconnecting")).to_be_hidden()
    assert room.attempts("Ava") == [("cat", "right")]


@pytest.mark.parametrize("fault", ["answer_502", "lose_answer"])
def test_a_word_counts_once_after_a_502_or_a_lost_answer(open_class, network, fault):
    room = open_class(students=2)
    network.buffer()  # so that only the page's own requests can tell it what happened
    ava = room.join("Ava", url=network.url)
    room.begin(Ava=HAND)
    lay(ava, "CAT")
    getattr(network, fault)("/move/")
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    expect(ava.get_by_text("Reconnecting")).to_be_hidden()
    assert "Bad Gateway" not in ava.content()
    assert room.attempts("Ava") == [("cat", "right")]


def test_tablets_whose_clocks_are_wrong_show_the_same_time(open_class, new_page):
    room = open_class(students=2, options={"seconds": 30})
    for name, minutes in (("Ava", 40), ("Ben", -40)):
        page = new_page()
        page.add_init_script(_WRONG_CLOCK.format(minutes=minutes))
        room.join(name, page=page)
    room.begin()
    clock = f"Game.objects.get(table__session={room.id}).deadline.timestamp()"
    deadline = room.site.shell(clock)
    for page in room.tablets.values():
        most = deadline - time.time()
        shown = seconds_shown(page)
        assert deadline - time.time() - 1 <= shown <= min(most + 5, 30)


def test_the_next_lesson_asks_who_is_playing(open_class):
    room = open_class(students=2)
    page = room.join("Ava")
    room.begin()
    room.do("end")
    button(room.projector, "Play again").click()
    expect(room.projector.get_by_text("Waiting for players")).to_be_visible()
    page.get_by_role("link", name="Next game").tap()
    expect(prompt(page)).to_contain_text("Tap your name")
    expect(page.locator(".playing")).to_have_count(0)
    page.get_by_role("link", name="Ben").tap()
    button(page, "Yes").tap()
    expect(room.projector.locator(".guest")).to_have_text(["Ben"])


def test_a_child_who_watched_for_45_minutes_can_still_play(open_class, new_page):
    room, ava = open_class(students=2), new_page()
    ava.clock.install()
    room.join("Ava", page=ava)
    room.begin(Ava=HAND)
    room.site.shell("age(session, 45)", age=backstage.age, session=room.id)
    ava.clock.fast_forward("45:00")
    assert all(cookie["expires"] > time.time() + 3600 for cookie in ava.context.cookies())
    lay(ava, "CAT")
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    assert room.attempts("Ava") == [("cat", "right")]


def test_a_closed_projector_page_is_found_again_and_works(open_class):
    room = open_class(students=2).join_the_rest().start()
    page = room.projector.context.new_page()
    room.projector.close()
    page.goto(f"{room.site.url}/classrooms/{room.seeded.classroom_id}/")
    page.get_by_role("link", name="Back to the projector").click()
    button(page, "Pass the pods").click()
    expect(page.locator(".progress")).to_contain_text(", word 2")


def test_a_classmates_move_leaves_a_half_built_word_and_the_focus_alone(open_class):
    room = open_class(students=3)
    ava = room.join("Ava")
    room.begin(Ava=HAND, Ben=HAND)
    hand = ava.locator("#own-peas .pea").all_inner_texts()
    lay(ava, "CA")
    piece(ava, "pea:t").tap()
    piece(ava, "pea:s").focus()
    room.backstage(backstage.make_moves, Ben=CAT)
    expect(ava.locator(".neighbors .tick")).to_have_count(1)
    assert laid(ava) == "ca"
    assert ava.locator("#own-peas .pea").all_inner_texts() == hand
    expect(piece(ava, "pea:t")).to_have_attribute("aria-pressed", "true")
    expect(piece(ava, "pea:s")).to_be_focused()
    expect(prompt(ava)).to_contain_text("Now tap a place")


def test_a_game_goes_on_over_plain_http_with_every_response_held_back(open_class, network):
    room = open_class(students=2)
    network.buffer()
    ava = room.join("Ava", url=network.url)
    assert not ava.evaluate("isSecureContext")
    room.begin(Ava=HAND, Ben=HAND)
    lay(ava, "CAT")
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    room.backstage(backstage.make_moves, Ben=CAT)
    expect(ava.locator(".progress")).to_contain_text(", word 2")
    expect(ava.get_by_text("Reconnecting")).to_be_hidden()

    ava.goto(f"{network.url}/try/")
    expect(ava.locator("#updates")).to_contain_text("the slower way")
    network.heal()
    ava.reload()
    expect(ava.locator("#updates")).to_contain_text("Moves will show at once")


def test_peas_are_laid_swapped_and_taken_back_by_tapping(open_class):
    room = open_class(students=2)
    ava = room.join("Ava", is_mobile=True)
    room.begin(Ava=HAND, Ben=HAND)
    lay(ava, "CAB")
    piece(ava, "place:2").tap()
    assert laid(ava) == "ca"
    lay(ava, "BaT")
    assert laid(ava) == "bat"
    expect(piece(ava, "pea:c")).to_be_enabled()
    ava.locator("#done").tap()
    room.backstage(backstage.make_moves, Ben=CAT)
    expect(ava.locator(".progress")).to_contain_text(", word 2")
    lay(ava, "Scat", start=1)
    ava.locator("#done").tap()
    expect(prompt(ava)).to_contain_text("Wait for your friends")
    assert room.attempts("Ava") == [("bat", "right"), ("scat", "right")]


def test_a_keyboards_capitals_and_spaces_are_read_as_meant(open_class, new_page):
    room, ava = open_class(students=2), new_page()
    ava.goto(f"{room.site.url}/join/")
    field = ava.get_by_label("Code")
    expect(field).to_have_attribute("autocorrect", "off")
    expect(field).to_have_attribute("spellcheck", "false")
    field.fill(f"{room.code.capitalize()} ")
    field.press("Enter")
    expect(prompt(ava)).to_contain_text("Tap your name")
    room.join("Ava", page=ava)
    room.begin(Ava=HAND)
    ava.keyboard.press("Shift+C")
    expect(piece(ava, "pea:c")).to_have_attribute("aria-pressed", "true")


def test_a_slur_neither_scores_nor_reaches_another_screen(open_class):
    room = open_class(students=2, options={"checking": "challenge"})
    ava, ben, projector = room.join("Ava"), room.join("Ben"), room.projector
    room.begin(Ava="spickaeotn")
    lay(ava, "SPICK")
    ava.locator("#done").tap()
    expect(ava.locator("#places .laid:visible")).to_have_count(0)
    lay_and_save(room, ava, "SPICK")
    button(projector, "Pass the pods").click()
    for page in (ava, ben, projector):
        expect(page.locator(".progress")).to_contain_text(", word 2")
        expect(page.locator(".pod .stack .pea")).to_have_count(0)
        assert "spick" not in page.content().lower()
    assert room.attempts("Ava") == []
