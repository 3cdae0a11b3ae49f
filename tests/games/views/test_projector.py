"""What the class is shown on the projector, and what the console tells the teacher first."""

import re
from collections import Counter
from random import Random

import pytest

from classrooms.models import Student
from classrooms.word_lists.rulings import rule_on
from games.access import JoinedTablet
from games.engine.narration import MadeWord
from games.models import JoinRequest
from games.play.tables import Kind, Player
from games.realtime import presence
from games.sessions import controls, lifecycle, lobby
from games.views.teacher.celebration import (
    MOST_WORDS,
    CreditedWord,
    celebration_of,
    choose_words,
)
from tests.games.driver import new_tablet
from tests.games.views.browsers import teacher_of, words_on
from words.lexicon import standard_lexicon
from words.pictures import picture_of

WORDS = sorted(standard_lexicon().familiar)[:400]


def projector(driver, query=""):
    return teacher_of(driver).get(f"/sessions/{driver.id}/screen/{query}")


def console(driver):
    return words_on(teacher_of(driver).get(f"/sessions/{driver.id}/console/screen/"))


def connect(driver, children):
    tablets = [JoinedTablet(driver.id, driver.participant(each).tablet_id) for each in children]
    presence.mark_connected(*tablets)


def credited(word, seat=0, table=1, *, star=False):
    return CreditedWord(MadeWord(seat, word, star=star), Player(seat, seat, Kind.TEAM), table)


def chosen_from(words, seed=1):
    return choose_words(words, standard_lexicon(), Random(seed))


def class_of_forty():
    """The child in seat 0 of each table made ten words, and the others one each."""
    words = iter(WORDS)
    return [
        credited(next(words), seat, table)
        for table in range(10)
        for seat in range(4)
        for _ in range(1 if seat else 10)
    ]


def test_every_table_has_a_word_in_the_celebration_and_no_child_has_two():
    chosen = chosen_from(class_of_forty())

    assert len({(each.table, each.player) for each in chosen}) == len(chosen) == MOST_WORDS
    assert {each.table for each in chosen} == set(range(10))


def test_a_child_with_one_word_is_celebrated_as_often_as_a_child_with_ten():
    words = class_of_forty()
    seats = Counter(each.player.seat for seed in range(100) for each in chosen_from(words, seed))

    assert all(250 < seats[seat] < 350 for seat in range(4))


def test_a_star_word_is_chosen_first_and_then_one_with_a_picture():
    words = [credited("about"), credited("at"), credited("dog"), credited("in", star=True)]

    assert [each.made.word for each in chosen_from(words)] == ["in", "dog", "about"]


def test_a_word_that_two_children_made_is_shown_once():
    assert len(chosen_from([credited("dog", 0), credited("dog", 1)])) == 1


def test_the_end_shows_no_robots_word_and_none_that_the_teacher_refused(make_driver):
    driver = make_driver(children=2, least_seats=3, options={"rounds": 1}).begin()
    for child, word in zip(driver.children, ("DOG", "CAT"), strict=True):
        driver.set_hand(child, "catdog")
        driver.move(child, type="build", letters=word)
    driver.wait(5)  # the robot's move
    driver.do(lifecycle.end)
    rule_on(classroom=driver.classroom, text="cat", accepted=False)

    celebration = celebration_of(driver.session)

    assert [(each.made.word, each.player.name) for each in celebration.words] == [
        ("dog", "Child 01")
    ]
    assert "We made 1 word!" in words_on(projector(driver))


def test_a_word_is_not_credited_to_a_child_who_took_the_seat_later(make_driver):
    driver = make_driver(children=3)
    ada, ben, late = driver.children
    driver.begin([ada, ben]).set_hand(ada, "catdog")
    driver.move(ada, type="build", letters="DOG")
    seat = driver.place(ada)[1]
    driver.do(lobby.remove, driver.participant(ada))
    driver.join(late)
    assert driver.place(late)[1] == seat
    driver.do(lifecycle.end)

    [word] = celebration_of(driver.session).words

    assert word.player.name.endswith(" team")


def test_the_strip_names_who_each_table_still_waits_for(make_driver):
    driver = make_driver(children=8, seating="by-hand").begin()
    for child in driver.children[:3]:
        driver.move(child, type="cant-go")

    assert "Table 1 waits for Child 04 Table 2" in words_on(projector(driver))


def test_a_table_that_is_held_is_alone_in_the_spotlight_and_the_others_stay_a_tap_away(make_driver):
    page = projector(make_driver(children=12).begin(), "?table=2").text

    assert re.findall(r'id="table-(\d+)"', page) == ["2"]
    assert re.findall(r'id="to-table-(\d+)"', page) == ["1", "2", "3"]


def test_a_pause_asks_for_eyes_on_the_teacher_and_stills_the_spotlight(make_driver):
    driver = make_driver(children=8).begin()
    driver.do(controls.pause)

    assert "Eyes on your teacher!" in words_on(projector(driver))
    assert "data-still" in projector(driver).text


@pytest.mark.parametrize(("name", "pages"), [("Ava", 1), ("Christopher", 2), ("A" * 21, 4)])
def test_longer_names_spread_the_lobby_over_more_pages(make_driver, name, pages):
    driver = make_driver(children=28)
    for child in driver.children:
        driver.join(child)
    Student.objects.update(short_name=name)

    page = projector(driver)

    assert page.text.count('class="seating') == pages
    assert words_on(page).split().count(name) == 28


def test_a_check_shows_the_picture_of_the_word_that_the_teacher_reads(make_driver):
    led = make_driver("check", options={"words": ("frog", "ship")}).begin()
    own_pace = make_driver("check", options={"words": ("frog", "ship"), "recorded": True}).begin()
    frog = picture_of("frog").removesuffix(".svg")

    assert frog in projector(led).text
    assert frog not in projector(own_pace).text


def test_a_placement_does_not_show_who_was_stopped_early(make_driver):
    options = {"words": ("cat", "ship"), "recorded": True, "placement": True}
    driver = make_driver("check", options=options).begin()
    driver.move(driver.children[2], type="spell", letters="cat")
    driver.move(driver.children[2], type="spell", letters="ship")

    page = projector(driver)

    assert "1 of 4 finished" in words_on(page)
    assert "avatars" not in page.text
    assert "Child" not in page.text


def test_only_the_console_says_why_a_child_asks_to_join(make_driver):
    driver = make_driver()
    JoinRequest.objects.create(
        session=driver.session,
        student=driver.children[0],
        tablet=new_tablet(),
        sharing=False,
        reason=JoinRequest.Reason.PICTURES,
    )

    assert "Child 01 asks to join." in words_on(projector(driver))
    assert "stuck" not in projector(driver).text
    assert "Who needs help Child 01 is stuck at the picture password." in console(driver)


def test_the_console_opens_on_who_is_wrong_and_who_is_cut_off(make_driver):
    driver = make_driver(children=3, options={"checking": "coach"}).begin()
    ada, ben, _ = driver.children
    driver.wait(presence.TIMEOUT_SECONDS + 1)
    connect(driver, [ada, ben])
    driver.set_hand(ada, "catk")
    for letters in ("KAT", "TAK", "KTA"):
        driver.move(ada, type="build", letters=letters)

    needs = console(driver).partition("Words that were not accepted")[0]

    assert re.search("Who needs help Child 01 .* Wrong 3 times .* Not connected.* Child 03", needs)
    assert "Child 02" not in needs


def test_with_no_timer_the_console_points_out_a_child_who_has_not_moved(make_driver):
    driver = make_driver(children=2, options={"seconds": None}).begin()
    driver.move(driver.children[0], type="cant-go")
    assert "Nobody needs help right now" in console(driver)

    driver.wait(125, sweep=False)
    connect(driver, driver.children)

    assert "Who needs help Child 02 needs help table 1 Still thinking after 2" in console(driver)
