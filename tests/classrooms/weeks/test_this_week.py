"""A group's week: its words, what it is about, and what has been taught by then."""

from datetime import date

import pytest

from classrooms.weeks.groups import group_of, members_of
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_for, week_of
from tests.games.driver import make_class
from words.lessons import all_lessons

LESSONS = {lesson.code: lesson for lesson in all_lessons()}


@pytest.fixture
def group(db):
    return make_class(3).groups.get()


def list_of(group, words):
    classroom = group.classroom
    return classroom.word_lists.create(
        author=classroom.teachers.get(), name="Hers", words=words.split()
    )


def test_a_class_starts_as_one_group_with_no_words(group):
    assert members_of(group).count() == 3
    assert not week_of(group).is_planned
    assert week_of(group).words == []


def test_a_student_is_in_the_first_group_until_put_in_another(group):
    other = group.classroom.groups.create(name="Willow")
    moved, stayed, _ = group.classroom.students.all()
    moved.group = other
    moved.save()

    assert (group_of(moved), group_of(stayed)) == (other, group)
    assert list(members_of(other)) == [moved]
    assert moved not in members_of(group)


def test_a_lesson_brings_the_lessons_before_it_and_none_after(group):
    set_week(group, LESSONS["ck"])

    taught = week_of(group).taught

    assert list(filter(taught.allows, ["ship", "neck", "the", "flag", "cake", "bell"])) == [
        "ship",
        "neck",
        "the",
    ]


def test_what_is_taught_follows_the_teachers_order(group):
    group.classroom.lesson_order = [
        *(code for code, lesson in LESSONS.items() if lesson.grade == 0),
        "a-e",
        "ck",
    ]
    set_week(group, LESSONS["ck"])

    assert week_of(group).taught.allows("cake")
    assert not week_of(group).taught.allows("ship")


def test_a_choice_that_is_changed_on_the_same_day_leaves_no_trace(group):
    set_week(group, LESSONS["a-e"])
    set_week(group, LESSONS["sh"])

    assert not week_of(group).taught.allows("cake")
    assert week_of(group).earlier_words == []


def test_earlier_weeks_give_their_words_for_review(group):
    set_week(group, LESSONS["sh"], on=date(2026, 9, 7))
    set_week(group, list_of(group, "Monday duck"), on=date(2026, 9, 14))
    set_week(group, LESSONS["ck"])

    earlier = [each.word for each in week_of(group).earlier_words]

    assert earlier[:2] == ["Monday", LESSONS["sh"].words[0]]
    assert "duck" not in earlier


@pytest.mark.parametrize(
    ("words", "patterns"),
    [
        ("duck sock back neck kick said", ("-ck",)),
        ("ship shop fish wish", ("sh",)),
        ("rain day train play was", ("ai", "ay")),
        ("because friend basket yellow", ()),
    ],
)
def test_a_teachers_list_is_about_the_pattern_that_most_of_its_words_show(group, words, patterns):
    set_week(group, list_of(group, words))

    assert week_of(group).patterns == patterns


def test_a_shorter_list_has_half_the_words_and_one_heart_word(group):
    set_week(group, LESSONS["ck"])
    student = group.classroom.students.first()
    student.short_list = True

    words = [each.word for each in week_for(student).words]

    assert words == [*LESSONS["ck"].words[:6], LESSONS["ck"].heart_words[0].word]


def test_a_week_has_a_sort_of_its_lesson_or_its_list(group):
    assert week_of(group).sort == ()

    set_week(group, LESSONS["ck"])
    assert week_of(group).sort == LESSONS["ck"].sort

    set_week(group, list_of(group, "coin boil soil point join boy toy joy"))
    assert [column.heading for column in week_of(group, is_short=True).sort] == ["oi", "oy"]
