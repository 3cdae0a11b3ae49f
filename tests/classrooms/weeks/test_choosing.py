"""Choosing a week, going on to the next lesson, undoing, and reordering the lessons."""

import pytest

from classrooms.models import WordList
from classrooms.weeks.lesson_order import lessons_of
from classrooms.weeks.planning import undo_token
from classrooms.weeks.this_week import week_of
from tests.classrooms.class_helpers import make_class, make_teacher, text_of, url
from tests.classrooms.reports.attempts import ago
from tests.classrooms.weeks.helpers import give, title_for
from tests.classrooms.word_lists.sounds import record
from words.lessons import all_lessons


def go_on(client, group, code):
    return client.post(
        url("next-lesson", group.classroom), {f"lesson-{group.pk}": code}, follow=True
    )


def undo(client, group, token=None):
    token = token or undo_token(week_of(group))
    client.post(url("undo-week", group.classroom), {f"undo-{group.pk}": token})
    return token


def order_of(classroom):
    classroom.refresh_from_db()
    return " ".join(each.code for each in lessons_of(classroom))


def test_the_picker_shows_rules_and_words_and_marks_what_is_done(client, maple):
    give(maple, "sh", days_ago=7)

    client.post(url("choose-week", maple), {"lesson": "ck"})

    page = text_of(client.get(url("choose-week", maple)))
    assert "sh Done" in page
    assert f"ck This week {week_of(maple).lesson.rule} duck" in page
    assert page.count("Done") == 1


def test_a_lesson_that_does_not_exist_changes_nothing(client, maple):
    give(maple, "sh")

    page = client.post(url("choose-week", maple), {"lesson": "algebra"})

    assert "not one of the lessons" in text_of(page)
    assert title_for(maple) == "sh"


@pytest.mark.parametrize(("grade", "code"), [(0, "first-letters"), (1, "sh"), (5, "doubling")])
def test_a_class_begins_with_its_grades_first_lesson(maple, grade, code):
    maple.classroom.grade = grade

    assert week_of(maple).next_lesson.code == code


def test_nothing_comes_after_the_last_lesson(maple):
    give(maple, all_lessons()[-1].code)

    assert week_of(maple).next_lesson is None


def test_next_lesson_sent_twice_skips_none(client, maple):
    give(maple, "sh", days_ago=7)

    pages = [go_on(client, maple, "ch") for _ in range(2)]

    assert title_for(maple) == "ch"
    assert "changed meanwhile" not in text_of(pages[1])


def test_next_lesson_from_an_old_page_does_not_go_back(client, maple):
    give(maple, "ck", days_ago=7)

    assert "changed meanwhile" in text_of(go_on(client, maple, "ch"))
    assert title_for(maple) == "ck"


@pytest.mark.parametrize("days_ago", [0, 7])
def test_undo_brings_back_the_week_before_and_goes_no_further(client, maple, days_ago):
    give(maple, "sh", days_ago=14)
    give(maple, "ch", days_ago)
    go_on(client, maple, "th")

    undo(client, maple, undo(client, maple))

    assert [each.code for each in week_of(maple).lessons_had] == ["sh", "ch"]


def test_undo_from_yesterdays_page_changes_nothing(client, maple, time_machine):
    give(maple, "sh")
    token = undo_token(week_of(maple))
    time_machine.move_to(ago(-1))

    undo(client, maple, token)

    assert title_for(maple) == "sh"


def test_another_classs_group_is_out_of_reach(client, classroom):
    theirs = make_class(make_teacher("other")).groups.get()

    client.post(url("next-lesson", classroom), {f"lesson-{theirs.pk}": "sh"})

    assert title_for(theirs) == ""


def test_a_list_goes_to_one_group_or_to_all(client, classroom, maple, willow):
    address = f"{url('new-word-list', classroom)}?group={willow.pk}"
    client.post(address, {"words": "frog", "name": "Pond", "this_week": ""})
    assert (title_for(maple), title_for(willow)) == ("", "Pond")

    client.post(url("use-word-list", classroom, WordList.objects.get()))
    assert title_for(maple) == "Pond"


def test_deleting_a_list_in_use_leaves_no_words_and_the_lessons_go_on(client, classroom, maple):
    give(maple, "sh", days_ago=7)
    client.post(url("new-word-list", classroom), {"words": "frog", "this_week": ""})

    page = client.post(url("delete-word-list", classroom, WordList.objects.get()), follow=True)

    assert "It was in use" in text_of(page)
    assert week_of(maple).words == []
    assert week_of(maple).next_lesson.code == "ch"
    for address in (url("classroom", classroom), url("choose-week", maple)):
        assert client.get(address).status_code == 200


def test_each_rows_buttons_move_it_one_place_however_often_they_are_sent(client, classroom):
    address = url("lesson-order", classroom)

    def row(code):
        return next(r for r in client.get(address).context["rows"] if r.lesson.code == code)

    for move in [f"ch:{row('ch').down}"] * 2:
        client.post(address, {"move": move})
    assert " sh th ch ck " in order_of(classroom)

    client.post(address, {"move": f"b-d-h:{row('b-d-h').up}"})
    assert order_of(classroom).startswith("b-d-h first-letters ")

    client.post(address, {"reset": ""})
    assert " sh ch th ck " in order_of(classroom)


def test_teach_next_skips_no_lesson_and_warns_of_what_its_words_need(client, classroom, maple):
    give(maple, "sh")

    client.post(url("choose-week", maple), {"next": "ed"})

    assert " sh ed ch " in order_of(classroom)
    rows = client.get(url("lesson-order", classroom)).context["rows"]
    (early,) = [row for row in rows if row.too_early]
    assert early.lesson.code == "ed"
    assert "Final blends mp, nd and nt" in early.too_early.needs
    assert "what comes later in your order" in text_of(client.get(url("choose-week", maple)))


def test_a_lessons_word_can_be_heard_in_her_own_voice(client, classroom):
    token = record(classroom, "duck").token

    assert token in client.get(url("listen-to-lesson", classroom, "ck")).text
    assert client.get(url("listen-to-lesson", classroom, "algebra")).status_code == 404
