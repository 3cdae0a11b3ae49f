"""A child who cannot join has a way on, and the teacher sees who is waiting."""

import pytest
from django.utils import timezone

from classrooms.models import Classroom, Student
from classrooms.roster import cards, enrollment
from games.engine.narration import NEXT_STEP
from games.models import JoinRequest
from games.sessions import controls, lobby, solo
from games.transactions import edit_session
from tests.games.driver import new_tablet
from tests.games.views.browsers import holding, stranger, teacher_of, words_on

ASK = "Ask your teacher to let you in."


@pytest.fixture
def driver(make_driver):
    driver = make_driver(children=2)
    driver.ada, driver.ben = driver.children
    return driver


@pytest.fixture
def with_pictures(driver):
    Classroom.objects.update(joining=Classroom.Joining.PICTURES)


def say_yes(tablet, session, child, **fields):
    return tablet.post(f"/join/{session.code}/{child.pk}/", fields, follow=True)


def pictures(child, step=1):
    return " ".join(cards.pictures_on(cards.card_of(child))[::step])


def lock_out(driver, child):
    tablet = stranger()
    tablet.get(f"/join/{driver.session.code}/{child.pk}/")
    for _ in range(12):
        page = say_yes(tablet, driver.session, child, pictures=pictures(child, -1))
    assert ASK in page.text
    return tablet


def let_in(teacher, path="/waiting/"):
    return teacher.post(path, {"request": JoinRequest.objects.get().pk, "on": "1"})


@pytest.mark.usefixtures("with_pictures")
class TestPicturePasswords:
    def test_the_teacher_sees_a_locked_out_child_and_lets_them_in_with_one_tap(self, driver):
        tablet, teacher = lock_out(driver, driver.ada), teacher_of(driver)
        console = f"/sessions/{driver.id}/console/"
        assert "Child 01 is stuck at the picture password." in teacher.get(console).text

        let_in(teacher, f"{console}do/let-in/")

        assert "Pick a color." in tablet.get(f"/play/{driver.id}/").text

    def test_a_classmate_on_that_tablet_is_not_locked_out(self, driver):
        tablet = lock_out(driver, driver.ada)
        page = say_yes(tablet, driver.session, driver.ben, pictures=pictures(driver.ben))
        assert "Pick a color." in page.text

    def test_the_right_pictures_wait_too_but_a_new_card_works_at_once(self, driver):
        tablet = lock_out(driver, driver.ada)
        assert (
            ASK in say_yes(tablet, driver.session, driver.ada, pictures=pictures(driver.ada)).text
        )

        cards.replace_card(driver.ada)

        page = say_yes(tablet, driver.session, driver.ada, pictures=pictures(driver.ada))
        assert "Pick a color." in page.text

    def test_yes_without_three_pictures_is_no_guess(self, driver):
        tablet = stranger()
        for _ in range(15):
            say_yes(tablet, driver.session, driver.ada, pictures="flag")
        page = say_yes(tablet, driver.session, driver.ada, pictures=pictures(driver.ada))
        assert "Pick a color." in page.text

    def test_a_child_with_no_card_can_ask_and_can_think_better_of_it(self, driver):
        tablet = stranger()
        assert ASK in say_yes(tablet, driver.session, driver.ada, ask="").text
        assert not driver.session.participants.exists()

        page = tablet.post(f"/join/{driver.session.code}/", {"withdraw": ""}, follow=True)

        assert "Tap your name." in page.text
        assert not JoinRequest.objects.exists()


@pytest.mark.parametrize("why", ["is marked absent", "came late"])
def test_a_card_asks_the_teacher_when_its_name_is_not_listed(driver, why):
    if why == "came late":
        driver.do(controls.set_flag, "locked", True)
    else:
        enrollment.mark_absent(driver.ada, absent=True)
    tablet, teacher = stranger(), teacher_of(driver)
    assert ASK in tablet.post(f"/card/{cards.card_of(driver.ada).token}/", follow=True).text
    assert f"Child 01 {why}" in teacher.get("/waiting/").text

    let_in(teacher)

    assert "Pick a color." in tablet.get(f"/play/{driver.id}/").text
    assert not Student.objects.get(pk=driver.ada.pk).is_absent


@pytest.mark.parametrize("page", ["/waiting/", "/sessions/{}/", "/sessions/{}/console/"])
def test_a_child_who_plays_alone_is_let_in_from_whatever_page_the_teacher_has(driver, page):
    alone, teacher = solo.open_solo(driver.classroom, timezone.now()), teacher_of(driver)
    second, page = stranger(), page.format(driver.id)
    assert 'hx-get="/waiting/' in teacher.get(f"/classrooms/{driver.classroom.pk}/").text
    with edit_session(alone.pk) as change:
        lobby.join(change, student=driver.ada, tablet=new_tablet())
    assert ASK in say_yes(second, alone, driver.ada).text
    assert "Another tablet asks to be Child 01." in teacher.get(page).text

    answer = let_in(teacher, page if page == "/waiting/" else f"{page}do/let-in/")

    assert "Another tablet" not in answer.text
    assert NEXT_STEP.text in second.get(f"/play/{alone.pk}/").text


def test_another_teacher_neither_sees_nor_answers_a_request(driver, make_driver):
    own, other = driver.join(driver.ada), make_driver()
    driver.join(driver.ada)
    outsider = teacher_of(other)

    assert outsider.get("/waiting/").status_code == 204
    let_in(outsider)
    let_in(outsider, f"/sessions/{other.id}/console/do/let-in/")

    assert driver.participant(driver.ada).tablet == own


def test_a_child_who_waits_is_not_shown_the_last_childs_game(driver):
    driver.join(driver.ada)
    tablet = holding(driver.join(driver.ben))

    page = say_yes(tablet, driver.session, driver.ada)

    assert ASK in page.text
    assert "Child 02" not in words_on(page)


def test_replacing_a_card_signs_out_the_tablet_that_used_it(driver):
    finder, real = stranger(), stranger()
    finder.post(f"/card/{cards.card_of(driver.ada).token}/")
    driver.start()

    cards.replace_card(driver.ada)

    assert finder.get(f"/play/{driver.id}/screen/").status_code == 404
    real.post(f"/card/{cards.card_of(driver.ada).token}/")
    assert real.get(f"/play/{driver.id}/screen/").status_code == 200
    assert driver.place(driver.ada)
