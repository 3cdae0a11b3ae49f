"""Teach, as a teacher opens it."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_of
from tests.classrooms.word_lists.sounds import record
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in, words_on
from words.lessons import all_lessons
from words.speech import word_clip

LESSONS = {lesson.code: lesson for lesson in all_lessons()}


@pytest.fixture
def group(db):
    return make_class(1).groups.get()


@pytest.fixture
def teach(group):
    teacher = signed_in(group.classroom.teachers.get())
    return lambda **query: teacher.get(reverse("teach", args=[group.pk]), query, follow=True)


def steps_on(page):
    return re.findall(r'data-go-to="(\w+)"', page.text)


def give_list(group, *words):
    classroom = group.classroom
    author = classroom.teachers.get()
    set_week(group, classroom.word_lists.create(author=author, name="<b>Hers", words=list(words)))


def test_every_lesson_can_be_taught(teach):
    for code, lesson in LESSONS.items():
        page = teach(lesson=code)

        chain = ["Chain"] if lesson.chain else []
        assert steps_on(page) == ["Rule", "Build", "Heart", *chain, "Sort", "Words", "Read"], code
        assert lesson.rule in unescape(page.text), code


def test_a_preview_says_so_and_stores_nothing(teach, group):
    set_week(group, LESSONS["ck"])

    with CaptureQueriesContext(connection) as queries:
        page = teach(lesson="sh")

    assert "Preview" in words_on(page)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert week_of(group).lesson.code == "ck"
    assert "Preview" not in words_on(teach(lesson="ck"))


def test_the_end_offers_the_weeks_games_to_the_group_but_a_preview_does_not(teach, group):
    set_week(group, LESSONS["ck"])
    play = reverse("week-play", args=[group.classroom_id, "octopus"])
    for_group = f'name="group" value="{group.pk}"'
    assert play in teach().text
    assert for_group not in teach().text

    group.classroom.groups.create(name="Willow")

    assert for_group in teach().text
    assert play not in teach(lesson="sh").text


def test_an_unknown_lesson_is_not_found(teach):
    assert teach(lesson="no-such").status_code == 404


def test_a_group_with_no_words_is_sent_back_to_choose_some(teach):
    assert "There are no words to teach yet." in words_on(teach())


def test_a_list_about_one_pattern_gets_that_lessons_rule(teach, group):
    give_list(group, "truck", "block", "stick", "snack", "said")

    page = teach()

    assert LESSONS["ck"].rule in page.text
    assert steps_on(page)[:5] == ["Rule", "Build", "Heart", "Chain", "Sort"]


def test_a_list_of_unrelated_words_gets_no_rule_chain_or_sort(teach, group):
    give_list(group, "pumpkin", "Fourth of July", "leaf", "T-shirt", "zorbly")

    page = teach()

    assert steps_on(page)[:2] == ["Words", "Build"]
    assert {"Rule", "Chain", "Sort"}.isdisjoint(steps_on(page))
    assert "<b>Hers" not in page.text


def test_her_recording_is_played_in_place_of_the_built_in_clip(teach, group):
    set_week(group, LESSONS["ck"])
    assert word_clip("duck") in teach().text

    hers = record(group.classroom, "duck")

    page = teach().text
    assert reverse("recording", args=[hers.token]) in page
    assert word_clip("duck") not in page
