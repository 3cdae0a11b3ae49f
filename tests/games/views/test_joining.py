"""From a code, a bookmark or a card to a seat."""

from copy import deepcopy

import pytest

from classrooms.models import Classroom
from classrooms.roster import cards
from games.realtime import presence
from games.sessions import lifecycle, lobby
from tests.games.views.browsers import stranger, teacher_of, words_on


@pytest.fixture
def driver(make_driver):
    return make_driver(children=2)


def confirm(driver, child):
    return f"/join/{driver.session.code}/{child.pk}/"


def test_a_code_is_read_as_meant_whatever_the_keyboard_added(driver):
    code = driver.session.code

    answer = stranger().get("/join/", {"code": f" {code[:2].lower()} {code[2:].title()}. "})

    assert answer.url == f"/join/{code}/"


def test_names_are_listed_only_while_the_session_is_open(driver):
    path, tablet = f"/join/{driver.session.code}/", stranger()
    assert "Child 01" in tablet.get(path).text

    driver.do(lifecycle.end)

    assert "Child 01" not in tablet.get(path).text
    assert "That code did not work." in tablet.get(path).text


def test_looking_at_a_name_does_not_take_it(driver):
    assert "Is this you?" in stranger().get(confirm(driver, driver.children[0])).text
    assert not driver.session.participants.exists()


def test_guessing_at_codes_is_slowed_for_that_browser_alone(driver):
    guesser, code = stranger(), driver.session.code
    for number in range(40):
        guesser.get("/join/", {"code": f"AAA{number}"})

    assert guesser.get("/join/", {"code": code}).status_code != 302
    assert stranger().get("/join/", {"code": code}).status_code == 302


def test_joining_signs_a_teacher_out_of_that_browser(driver):
    shared = teacher_of(driver)

    shared.post(confirm(driver, driver.children[0]))

    assert shared.get("/").url.startswith("/sign-in/")


def test_a_teacher_who_signs_in_on_a_joined_tablet_is_signed_out_when_the_child_goes_on(driver):
    shared = stranger()
    shared.post(confirm(driver, driver.children[0]))
    shared.force_login(driver.classroom.teachers.get())

    assert shared.get(f"/play/{driver.id}/").status_code == 200
    assert shared.get("/").url.startswith("/sign-in/")


def test_with_picture_passwords_a_name_alone_is_not_enough_but_a_card_is(driver):
    Classroom.objects.update(joining=Classroom.Joining.PICTURES)
    first, second = driver.children
    pictures = cards.pictures_on(cards.card_of(first))

    wrong = stranger().post(confirm(driver, first), {"pictures": " ".join(reversed(pictures))})
    assert "Those are not your pictures." in words_on(wrong)
    assert not driver.session.participants.exists()

    stranger().post(confirm(driver, first), {"pictures": " ".join(pictures)})
    stranger().post(f"/card/{cards.card_of(second).token}/")
    assert driver.session.participants.count() == 2


def test_any_page_that_a_child_bookmarked_leads_to_the_next_session(driver, make_driver):
    tablet = stranger()
    page = tablet.post(confirm(driver, driver.children[0])).url
    driver.start().do(lifecycle.end)
    driver.sleep(24 * 60 * 60)
    assert "Wait here for the next game." in tablet.get(page, follow=True).text

    later = make_driver(classroom=driver.classroom)

    assert "Tap your name." in tablet.get(page, follow=True).text
    assert not later.session.participants.exists()


def test_a_yes_whose_answer_was_lost_can_be_sent_again(driver):
    tablet, path = stranger(), confirm(driver, driver.children[0])
    tablet.get(path)
    before = deepcopy(tablet.cookies)
    tablet.post(path)
    tablet.cookies = before

    assert "Pick a color." in tablet.post(path, follow=True).text


def test_a_full_server_refuses_a_new_tablet_and_its_games_go_on(make_driver, settings):
    settings.MAX_TABLETS = 2
    playing, later = make_driver(children=2).begin(), make_driver(children=1)
    child, tablet = playing.children[0], stranger()

    def knock():
        return tablet.post(confirm(later, later.children[0]))

    assert "Too many tablets are playing right now." in words_on(knock())
    assert not later.session.participants.exists()

    settings.MAX_TABLETS = 1
    playing.do(lobby.leave, playing.participant(child))
    assert stranger().post(confirm(playing, child)).status_code == 302  # back to her own seat
    assert playing.move(playing.children[1], type="cant-go") is None

    playing.wait(presence.TIMEOUT_SECONDS + 1)  # the tablets have been shut
    assert knock().status_code == 302
