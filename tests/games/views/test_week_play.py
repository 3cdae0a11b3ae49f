"""Opening a game that is dealt from the week, and playing it."""

from random import Random

import pytest
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports.learner.bonus_words import recorded_words
from classrooms.reports.learner.evidence import findings
from classrooms.reports.rows import rows_of
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_for
from games.catalog import CATALOG
from games.models import GameSession
from games.planning.bonus_words import bonus_word_for
from tests.classrooms.class_helpers import url
from tests.games.driver import SessionDriver, make_class
from tests.games.views.browsers import signed_in, tablets_of, words_on
from words.lessons import all_lessons

LESSONS = {lesson.code: lesson for lesson in all_lessons()}
GAMES = ["peas", "octopus"]
pytestmark = pytest.mark.django_db


class Room(SessionDriver):
    """A class with a group for each lesson given, whose children are shared out in turn."""

    def __init__(self, *codes, children=2):
        self.classroom, self.clock, self.rng = make_class(children), None, Random(1)
        self.teacher = signed_in(self.classroom.teachers.get())
        self.groups = [self.classroom.groups.get()]
        self.groups += [self.classroom.groups.create(name="Willow") for _ in codes[1:]]
        for group, code in zip(self.groups, codes, strict=True):
            set_week(group, LESSONS.get(code))
        for number, child in enumerate(self.classroom.students.order_by("pk")):
            Student.objects.filter(pk=child.pk).update(group=self.groups[number % len(codes)])
        self.children = list(self.classroom.students.order_by("pk"))

    def open(self, game, route="week-play", **fields):
        response = self.teacher.post(url(route, self.classroom, game), fields)
        self.id, self.rules = GameSession.objects.latest("pk").pk, CATALOG[game].rules
        assert response.url == f"/sessions/{self.id}/"
        return self

    def page(self, below=""):
        return words_on(self.teacher.get(f"/sessions/{self.id}/{below}"))

    def console(self):
        return words_on(signed_in(self.classroom.teachers.get()).get(url("console", self.session)))

    def screen(self, tablet):
        return words_on(tablet.get(f"/play/{self.id}/screen/"))


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_opens_the_weeks_game_whose_words_are_on_show_before_and_during_it(game):
    room = Room("ck").open(game)
    tablet = tablets_of(room)[0]

    assert "sock rock lock" in room.page()
    assert "sock rock lock" in room.screen(tablet)
    room.start()
    assert "sock rock lock" in room.screen(tablet)
    assert room.replays()


def test_the_teacher_is_told_which_words_are_left_out_and_only_she_why():
    room = Room("ck").open("octopus")

    assert "Left out of this game: sick, kick." in room.page()
    assert "rude" not in room.page()
    assert "sick, kick. The cards would also spell a rude" in room.console()


@pytest.mark.parametrize("game", GAMES)
def test_each_group_has_its_own_tables_and_words_and_the_projector_shows_neither(game):
    room = Room("short-i", "ai-ay", children=10).open(game)
    tablets_of(room)

    assert "Our words" not in room.page()
    room.start()
    assert sorted(map(len, room.seating.values())) == [2, 2, 3, 3]
    for child in room.children:
        assert {each.student.group for each in room.table(child).players} == {child.group}
        assert week_for(child).lesson.words[0] in room.table(child).state.setup.options.words


def test_a_child_who_was_marked_absent_and_comes_sits_with_their_group():
    room = Room("short-i", "ai-ay", children=6)
    Student.objects.filter(pk=room.children[1].pk).update(absent_on=timezone.localdate())
    room.open("peas")
    Student.objects.update(absent_on=None)

    tablets_of(room)

    assert {frozenset(table) for table in room.seating.values()} == {
        frozenset(room.children[::2]),
        frozenset(room.children[1::2]),
    }


def test_a_game_for_one_group_has_that_groups_week():
    room = Room("short-i", "ai-ay")

    session = room.open("peas", group=room.groups[1].pk).session

    assert session.group == room.groups[1]
    assert "rain" in session.options["words"]


@pytest.mark.parametrize("game", GAMES)
def test_a_week_that_does_not_suit_a_game_reviews_an_earlier_one_and_says_so(game):
    room = Room("not-contractions").open(game)
    words = room.session.options["words"]

    assert len(words) >= 6
    assert all(map(week_for(room.children[0]).taught.allows, words))
    assert f"words don’t suit {CATALOG[game].title}, so it reviews" in room.page()


def test_only_the_teachers_view_names_the_group_whose_week_does_not_suit():
    room = Room("ck", "compounds").open("octopus")

    assert "Some tables have other words" in room.page()
    assert "Willow" not in room.page()
    assert "Willow: This week’s words don’t suit" in room.console()


def test_with_no_week_the_tap_opens_the_usual_game():
    room = Room(None).open("octopus")

    assert not room.session.options["blends"]
    assert "so this is the usual game" in room.page()


def test_the_form_opened_for_a_group_starts_with_its_week():
    room = Room("short-i", "ck")
    address = url("new-session", room.classroom, "octopus")

    page = room.teacher.get(address, {"group": room.groups[1].pk})

    assert f'<option value="week-{room.groups[1].pk}" selected>' in page.text
    assert "sick, kick. The cards would" in words_on(page)


def test_the_form_deals_each_group_its_week_with_the_rules_that_she_chose():
    room = Room("short-i", "ck").open("peas", "new-session", list="weeks", rounds="1")

    planned = [table.options for table in room.session.planned_tables.all()]

    assert {(each["words"][0], each["rounds"]) for each in planned} == {("pig", 1), ("duck", 1)}


def test_teams_cannot_have_each_groups_week():
    room = Room("short-i", "ck")
    fields = {"list": "weeks", "players": "teams-2", "seed": "1"}

    page = room.teacher.post(url("new-session", room.classroom, "peas"), fields)

    assert "Choose one group’s week" in words_on(page)
    assert not GameSession.objects.exists()


@pytest.mark.parametrize(
    ("letters", "outcome", "aided"),
    [
        ("DUCK", "right", True),
        ("DUK", "wrong", True),
        ("TUCK", "right", False),
        ("TRAIN", "right", False),  # it is not taught, and still counts
    ],
)
def test_a_try_at_a_word_on_show_is_not_unaided_spelling(letters, outcome, aided):
    room = Room("ck").open("peas").begin()
    child = room.children[0]
    room.set_hand(child, "ducktraine")

    room.move(child, type="build", letters=letters, start="0", beneath="")

    assert list(room.attempts(child).values_list("outcome", "aided")) == [(outcome, aided)]


def test_a_single_consonants_card_is_evidence_of_no_blend():
    room = Room("short-i").open("octopus").begin()
    room.play_to_the_end()

    rows = rows_of(Attempt.objects.all())

    assert len(rows) > 10
    assert not any(map(findings, rows))


def test_bonus_words_are_taught_ones_and_not_those_on_show():
    child = Room("short-i").children[0]
    week = week_for(child)

    words = {bonus_word_for(child.pk, recorded_words(), Random(seed)) for seed in range(8)}

    assert all(map(week.taught.allows, words))
    assert words.isdisjoint(week.lesson.words)
