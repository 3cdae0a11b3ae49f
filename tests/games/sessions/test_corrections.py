"""Work that was done under a wrong name goes to the right child, and no other work moves."""

import re

import pytest
from django.utils import timezone

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Membership, Student
from classrooms.reports.session_summaries import list_sessions
from classrooms.roster import enrollment
from games.catalog import GAMES
from games.engine.protocol import AnyOptions
from games.models import Sitting
from games.sessions import controls, corrections, lifecycle, lobby, solo
from tests.classrooms.class_helpers import make_teacher
from tests.games.driver import make_class
from tests.games.views.browsers import holding, signed_in, teacher_of, words_on


@pytest.fixture
def driver(make_driver):
    """Ada and Ben have joined, and Cleo has not."""
    driver = make_driver(children=3, least_seats=4)
    driver.ada, driver.ben, driver.cleo = driver.children
    return driver.begin([driver.ada, driver.ben])


def play(driver, child, word):
    driver.set_hand(child, word)
    assert driver.move(child, type="build", letters=word.upper()) is None


def words(driver):
    return [[each.written for each in driver.attempts(child)] for child in driver.children]


def sitting_of(word):
    return Attempt.objects.get(written=word).sitting


def give(teacher, driver, word, child):
    fields = {"sitting": sitting_of(word), "student": child.pk}
    return teacher.post(f"/sessions/{driver.id}/who-played/give/", fields, follow=True)


def rename(driver, picked, real, **fields):
    fields |= {"student": picked.pk, "other": real.pk}
    return teacher_of(driver).post(f"/sessions/{driver.id}/console/do/rename/", fields)


def test_a_childs_own_word_stays_his_when_a_later_wrong_name_is_put_right(driver):
    play(driver, driver.ben, "dog")
    driver.do(lobby.remove, driver.participant(driver.ben))
    tablet = driver.join(driver.cleo)
    play(driver, driver.cleo, "cat")

    rename(driver, driver.cleo, driver.ben)

    assert words(driver) == [[], ["dog", "cat"], []]
    assert driver.participant(driver.ben).tablet == tablet


def test_the_teacher_is_asked_who_was_on_the_first_tablet_and_both_children_play_on(driver):
    play(driver, driver.ada, "cat")
    first, second = driver.participant(driver.ada).tablet, driver.join(driver.ada)
    console = teacher_of(driver).get(f"/sessions/{driver.id}/console/")
    assert "asks to be Child 01. Who was on the first one?" in words_on(console)

    rename(driver, driver.ada, driver.cleo)
    play(driver, driver.ada, "pig")

    assert words(driver) == [["pig"], [], ["cat"]]
    assert driver.participant(driver.cleo).tablet == first
    assert driver.participant(driver.ada).tablet == second


def test_work_on_two_tablets_can_be_told_apart_after_a_hasty_yes(driver):
    driver.set_hand(driver.ada, "catdog")
    driver.move(driver.ada, type="build", letters="CAT")
    driver.join(driver.ada)
    driver.answer_request()
    driver.end_moments()
    driver.move(driver.ada, type="build", letters="DOG")

    give(teacher_of(driver), driver, "cat", driver.cleo)

    assert words(driver) == [["dog"], [], ["cat"]]
    assert driver.place(driver.ada)


def test_a_name_in_use_is_not_swapped_until_the_teacher_says_who_has_it(driver):
    play(driver, driver.ada, "cat")
    play(driver, driver.ben, "dog")
    query = {"sheet": "rename", "student": driver.ada.pk, "other": driver.ben.pk}
    sheet = teacher_of(driver).get(f"/sessions/{driver.id}/console/", query)
    assert "Then who is playing as Child 02?" in sheet.text
    assert "Another tablet has the name" in rename(driver, driver.ada, driver.ben).text
    assert words(driver) == [["cat"], ["dog"], []]

    sign_in = driver.participant(driver.ada).sign_in
    for _ in range(2):
        rename(driver, driver.ada, driver.ben, second=driver.ada.pk, sign_in=sign_in)

    assert words(driver) == [["dog"], ["cat"], []]


def test_a_child_who_changed_tablets_under_a_wrong_name_keeps_the_work_of_both(driver):
    play(driver, driver.ada, "cat")
    play(driver, driver.ben, "dog")
    tablet = driver.participant(driver.ada).tablet

    rename(driver, driver.ada, driver.ben, second=driver.ben.pk)

    assert words(driver) == [[], ["cat", "dog"], []]
    assert [each.tablet for each in driver.session.participants.all()] == [tablet]


def test_a_wrong_name_while_the_class_gathers_gives_each_child_their_own_seat(driver):
    seats = [driver.place(child)[1] for child in (driver.ada, driver.ben)]
    driver.do(lifecycle.suspend)
    driver.do(lifecycle.reopen)
    tablet = driver.join(driver.ada)

    driver.correct_name(driver.ada, driver.ben)
    driver.join(driver.ada)
    driver.do(controls.resume)

    assert driver.participant(driver.ben).tablet == tablet
    assert [driver.place(child)[1] for child in (driver.ada, driver.ben)] == seats


def test_after_the_game_a_sitting_is_given_away_and_back_and_both_reports_follow(driver):
    play(driver, driver.ada, "cat")
    driver.do(lifecycle.end)
    teacher = teacher_of(driver)
    summary = teacher.get(f"/classrooms/{driver.classroom.pk}/reports/sessions/{driver.id}/")
    assert f"/sessions/{driver.id}/who-played/" in summary.text

    def reported():
        reports = (driver.report(child) for child in (driver.ada, driver.cleo))
        return [list(report.words_made) for report in reports]

    page = give(teacher, driver, "cat", driver.cleo)
    assert "Child 03 Joined as Child 01" in words_on(page)
    assert reported() == [[], ["cat"]]

    page = give(teacher, driver, "cat", driver.ada)
    assert "Undo" not in words_on(page)
    assert reported() == [["cat"], []]
    assert {each.student for each in driver.session.participants.all()} == {driver.ada, driver.ben}


def test_a_checks_unanswered_words_are_counted_again_for_the_right_child(make_driver):
    driver = make_driver("check", children=2, options={"words": ("cat", "dog")})
    ada, ben = driver.children
    driver.begin([ada]).play_at(driver.table(ada))
    driver.end_moments()
    driver.do(lifecycle.end)
    before = list(driver.attempts(ada).values_list("intended", "outcome"))

    give(teacher_of(driver), driver, "cat", ben)

    assert before == [("cat", "right"), ("dog", "unanswered")]
    assert list(driver.attempts(ben).values_list("intended", "outcome")) == before
    assert not driver.attempts(ada)


def test_what_was_played_alone_can_be_given_to_the_right_child(make_driver):
    driver = make_driver(children=2)
    ada, ben = driver.children
    driver.id = solo.open_solo(driver.classroom, timezone.now()).pk
    driver.join(ada)
    peas = GAMES["peas"]
    driver.do(solo.begin, driver.participant(ada), peas, AnyOptions(peas.rules.printed))
    driver.end_breaks()
    play(driver, ada, "cat")
    driver.do(lobby.leave, driver.participant(ada))

    give(teacher_of(driver), driver, "cat", ben)

    assert words(driver) == [[], ["cat"]]


def test_only_an_adult_who_teaches_both_children_moves_work_between_them(driver):
    play(driver, driver.ada, "cat")
    play(driver, driver.ben, "dog")
    driver.do(lifecycle.end)
    helper = make_teacher("helper")
    Membership.objects.create(classroom=driver.classroom, teacher=helper, role="co-teacher")
    next_class = make_class(1, driver.classroom.teachers.exclude(pk=helper.pk).get())
    Student.objects.filter(pk=driver.ada.pk).update(classroom=next_class)
    client = signed_in(helper)

    assert give(client, driver, "cat", driver.ben).status_code == 404
    assert give(client, driver, "dog", driver.ada).status_code == 404
    fields = {"student": driver.ada.pk, "other": driver.cleo.pk}
    client.post(f"/sessions/{driver.id}/console/do/rename/", fields)
    shown = words_on(client.get(f"/sessions/{driver.id}/who-played/"))
    assert "Child 01" not in shown
    assert "1 try: cat" not in shown
    assert words(driver) == [["cat"], ["dog"], []]

    give(signed_in(next_class.teachers.get()), driver, "cat", driver.cleo)
    assert words(driver) == [[], ["dog"], ["cat"]]


def test_work_given_to_a_child_who_has_moved_on_stays_in_the_old_classs_record(driver):
    play(driver, driver.ben, "dog")
    driver.do(lifecycle.end)
    next_class = make_class(0)
    enrollment.move_student(driver.ada, to=next_class)

    driver.do(corrections.give_sitting, Sitting.objects.get(pk=sitting_of("dog")), driver.ada)

    assert [each.moved for each in list_sessions(driver.classroom)] == [1]
    assert list_sessions(next_class) == []


def test_a_seat_in_play_is_not_given_to_a_child_of_another_classroom(driver):
    outsider, sitting = make_class(1).students.get(), Sitting.objects.get(student=driver.ada)
    with pytest.raises(ServiceError, match="not in this classroom"):
        driver.correct_name(driver.ada, outsider)
    with pytest.raises(ServiceError, match="not in this classroom"):
        driver.do(corrections.give_sitting, sitting, outsider)


def test_a_form_with_nobody_chosen_says_so(driver):
    path = f"/sessions/{driver.id}/who-played/give/"
    page = teacher_of(driver).post(path, {"sitting": "1", "student": "x"}, follow=True)
    assert "Choose who really played." in page.text


def test_a_latecomer_is_shown_neither_the_seats_earlier_words_nor_its_win(make_driver):
    driver = make_driver(children=3)
    driver.ada, driver.ben, driver.cleo = driver.children
    driver.begin([driver.ada, driver.ben])
    play(driver, driver.ada, "cat")
    enrollment.mark_absent(driver.ada, absent=True)
    tablet = holding(driver.join(driver.cleo))
    driver.do(lifecycle.end)

    page, projector = (
        tablet.get(f"/play/{driver.id}/"),
        teacher_of(driver).get(f"/sessions/{driver.id}/"),
    )

    assert re.search(r"Most points: 3 points \w+ team", words_on(page))
    assert re.search(r"Won by \w+ team", words_on(projector))
    assert 'data-word="cat"' not in page.text


def test_children_at_full_tables_swap_in_mid_game_and_each_keeps_their_own_words(make_driver):
    driver = make_driver(children=8)
    tablets = {child: holding(driver.join(child)) for child in driver.children}
    driver.start()
    ada, ben = (min(driver.seating[number], key=lambda each: each.pk) for number in (1, 2))
    play(driver, ada, "cat")
    play(driver, ben, "dog")
    teacher, console = teacher_of(driver), f"/sessions/{driver.id}/console/"
    assert "Swap tables with" in teacher.get(console, {"sheet": "student", "student": ada.pk}).text

    fields = {"student": ada.pk, "at": driver.participant(ada).table_id, "other": ben.pk}
    for _ in range(2):
        teacher.post(f"{console}do/swap/", fields)

    assert [driver.table(child).table.number for child in (ada, ben)] == [2, 1]
    driver.do(lifecycle.end)
    result = tablets[ada].get(f"/play/{driver.id}/").text
    assert 'data-word="cat"' in result
    assert 'data-word="dog"' not in result
    assert "You won" not in result


def test_a_child_who_only_changed_tablets_still_wins(driver):
    play(driver, driver.ada, "cat")
    tablet = holding(driver.join(driver.ada))
    driver.answer_request()
    driver.do(lifecycle.end)

    assert "You won!" in tablet.get(f"/play/{driver.id}/").text
