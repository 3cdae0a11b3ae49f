"""A classroom's first page: the week, and what each of its buttons starts."""

import pytest

from classrooms.weeks.planning import set_week
from classrooms.weeks.regrouping import add_group
from games.sessions import lifecycle
from tests.classrooms.class_helpers import text_of, url
from tests.classrooms.weeks.helpers import give, put, title_for
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in
from tests.harness.html_forms import Page


class FirstPage:
    def __init__(self):
        self.classroom = make_class(3)
        self.maple = self.classroom.groups.get()
        self.address = url("classroom", self.classroom)
        self.client = signed_in(self.classroom.teachers.get())

    def divide(self):
        willow = add_group(self.classroom)
        put(self.classroom.students.last(), willow)
        give(self.maple, "sh", days_ago=7)
        give(willow, "a-e", days_ago=7)
        return willow

    @property
    def text(self):
        return text_of(self.client.get(self.address))

    def tap(self, label):
        forms = Page(self.address, self.client.get(self.address).text).forms
        form = next(each for each in forms if label in each.label)
        return self.client.post(form.address, form.data())


@pytest.fixture
def page(db):
    return FirstPage()


def test_a_new_class_starts_its_first_lesson_goes_on_and_undoes_in_a_tap_each(page):
    page.tap("Start with the first lesson: sh")
    assert "This week: sh" in page.text
    assert "ship" in page.text

    page.tap("Next lesson: ch")
    assert "This week: ch" in page.text

    page.tap("Undo")
    assert "This week: sh" in page.text


@pytest.mark.parametrize("code", ["", "ck"])
def test_a_class_that_is_not_divided_reads_of_groups_only_once(page, code):
    if code:
        give(page.maple, code)

    assert page.text.lower().count("group") == 1
    assert "Maple" not in page.text


def test_every_group_goes_on_and_back_at_once(page):
    willow = page.divide()

    page.tap("Next lesson for every group")
    assert (title_for(page.maple), title_for(willow)) == ("ch", "Long i with silent e")

    page.tap("Undo for every group")
    assert (title_for(page.maple), title_for(willow)) == ("sh", "Long a with silent e")


def test_undoing_the_next_lessons_leaves_a_list_that_was_set_that_day(page):
    page.divide()
    cedar = page.classroom.groups.create(name="Cedar")
    own = page.classroom.word_lists.create(name="Mine", author=page.classroom.teachers.get())
    set_week(cedar, own)

    page.tap("Next lesson for Maple and Willow")
    assert "Maple: ch. Willow: Long i with silent e." in page.text
    page.tap("Undo for Maple and Willow")

    assert (title_for(page.maple), title_for(cedar)) == ("sh", "Mine")


def test_two_groups_start_a_game_and_a_check_and_both_are_shown_with_no_childs_name(page):
    willow = page.divide()

    page.tap("Pea Pods for Willow")
    page.tap("Check Maple")

    opened = {(each.group, each.game) for each in lifecycle.open_sessions(page.classroom)}
    assert opened == {(willow, "peas"), (page.maple, "check")}
    assert page.text.count("Back to the projector") == 2
    assert "Child 0" not in page.text


def test_a_groups_words_are_off_the_page_while_its_check_is_open(page):
    page.divide()
    assert "ship" in page.text

    page.tap("Check Maple")

    assert "ship" not in page.text
    assert "cake" in page.text


def test_the_whole_class_plays_its_weeks_in_one_tap(page):
    page.divide()

    page.tap("Octopus Blends")

    session = lifecycle.open_sessions(page.classroom).get()
    assert (session.group, session.game) == (None, "octopus")


def test_today_turns_on_and_off(page):
    page.tap("Turn on Today")
    assert "Today is on" in page.text

    page.tap("Turn it off")
    assert "Turn on Today" in page.text


def test_a_word_with_no_clip_is_offered_for_recording(page):
    teacher = page.classroom.teachers.get()
    words = page.classroom.word_lists.create(author=teacher, name="Hers", words=["cat", "zorp"])

    page.client.post(url("use-word-list", page.classroom, words))

    assert "Tablets have no voice for zorp. Record it" in page.text
    assert "Next lesson" not in page.text
