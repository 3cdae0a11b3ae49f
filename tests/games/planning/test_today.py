"""The words that a child gets in Today, and the support that comes with each."""

from datetime import timedelta
from random import Random
from statistics import mean

import pytest

from classrooms.models import WordList, WordRuling
from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import skills_of
from classrooms.weeks.planning import set_week
from classrooms.weeks.regrouping import add_group
from classrooms.weeks.this_week import week_for
from games.catalog import CATALOG
from games.engine.practice import Support
from games.planning.today.assignment import assignment_for
from games.planning.today.history import Try, due_on
from games.planning.today.steps import steps_among
from tests.classrooms.reports.learner.children import INVENTORY, NO_VOWELS, RANDOM_KEYS
from tests.games.planning.today_children import (
    CHILDREN,
    LESSONS,
    MONDAY,
    Child,
    enroll,
    live_days,
    store,
    untaught_among,
)
from words.decodable import patterns_of
from words.dictation import can_dictate
from words.pictures import picture_of

pytestmark = pytest.mark.django_db

BEGINNER, BEHIND, STRONG, IMPROVING, TAPPER = CHILDREN.values()
UNKNOWN, PERFECT = Child(2, (1, 1, 1, 1)), Child(1, (1, 1, 1, 1), INVENTORY)
CK = LESSONS["ck"]
SILENT = ["gnus", "quokka", "zebus"]
DROPS_BLENDS = "cat ship chin bath bed fog/frog cab/crab dum/drum sip/slip fat/flat"


def day(number):
    return MONDAY + timedelta(days=number)


def given(student, number=0):
    return {each.word: each for each in assignment_for(student, day(number), Random(1)).words}


def with_list(child, words, **fields):
    student = enroll(child)
    classroom = student.classroom
    saved = WordList.objects.create(
        classroom=classroom, author=classroom.teachers.get(), name="Mine", words=words, **fields
    )
    set_week(classroom.groups.get(), saved, on=MONDAY)
    return student


def supports(days):
    return [mean(each.support for each in lived.assignment.words) for lived in days]


@pytest.mark.parametrize(
    ("child", "lesson"),
    [(BEGINNER, "b-d-h"), (BEHIND, "ck"), (STRONG, "ck"), (TAPPER, "first-letters")],
)
def test_a_week_goes_round_the_list_and_asks_nothing_untaught(child, lesson):
    student, listed = enroll(child, LESSONS[lesson]), set(LESSONS[lesson].dictated_words)

    days = live_days(student, child, Random(1), days=4)

    for each in days:
        assert len(set(each.words)) == len(each.words) == (10 if child.grade else 7)
        assert len(listed.intersection(each.words)) >= 0.6 * len(each.words)
        sorted_words = [word for column in each.assignment.sort for word in column.words]
        assert untaught_among(each.words + sorted_words, student) == []
    if not child.is_random:  # Spell ends early after a run of misses
        asked = {word for each in days for word in each.words}
        assert set(filter(can_dictate, listed)) <= asked


@pytest.mark.parametrize(
    ("grade", "lesson", "as_one_group", "among_groups"),
    [
        (2, "b-d-h", Support.NONE, Support.FIRST_SOUND),
        (0, "doubling", Support.FIRST_SOUND, Support.NONE),
    ],
)
def test_among_groups_a_new_child_starts_at_their_lessons_grade(
    grade, lesson, as_one_group, among_groups
):
    student = enroll(Child(grade, ()), LESSONS[lesson])
    assert max(each.support for each in given(student).values()) is as_one_group

    add_group(student.classroom)

    assert max(each.support for each in given(student).values()) is among_groups


def test_a_lessons_sort_gains_the_weeks_words_that_fit_one_column():
    def sort_of(lesson):
        return assignment_for(enroll(PERFECT, lesson), MONDAY, Random(1)).sort

    with_ck, with_g = sort_of(CK)

    assert set(with_ck.words) == {*CK.words, *CK.sort[0].words}
    assert with_g == CK.sort[1]
    assert sort_of(LESSONS["oo"]) == LESSONS["oo"].sort  # no pattern tells its two sounds apart


def test_a_word_of_the_week_that_was_missed_comes_back_next_day_with_boxes():
    student = enroll(PERFECT, CK)
    missed, *others = (word for word in given(student) if word in CK.words)
    store(student, day(0), "q", missed)
    for word in others:
        store(student, day(0), word)

    tuesday = given(student, 1)

    assert tuesday[missed].support is Support.EXTRA_TILES
    assert {each.support for word, each in tuesday.items() if word != missed} == {Support.NONE}


def test_a_missed_word_waits_longer_each_time_until_it_is_right_unaided_on_two_days():
    tries, waits = [Try("duck", MONDAY, is_right=False)], []
    for support in (Support.OWN_TILES, Support.EXTRA_TILES, Support.NONE, Support.NONE):
        due = due_on(tries)
        waits.append((due - tries[-1].day).days)
        tries.append(Try("duck", due, True, support))

    assert waits == [1, 2, 4, 7]
    assert due_on(tries) is None


def test_a_word_missed_three_days_running_rests_for_a_week():
    tries = [Try("duck", day(number), is_right=False) for number in range(3)]

    assert due_on(tries[:2]) == day(2)
    assert due_on(tries) == day(9)


@pytest.mark.parametrize(
    "where", [{"practice": False}, {"task": "spelling", "intent": "confirmed"}]
)
def test_a_miss_in_a_check_or_a_game_is_reviewed_once_it_has_been_taught(where):
    student = enroll(UNKNOWN, CK)
    store(student, day(-1), "wab", "web", **where)
    store(student, day(-1), "bot", "boat", **where)

    assert "web" in given(student)
    assert "boat" not in given(student)


def test_last_weeks_words_come_back():
    student = enroll(UNKNOWN, CK)
    earlier = list(LESSONS.values())[list(LESSONS).index("ck") - 1]
    set_week(student.classroom.groups.get(), earlier, on=day(-7))

    assert set(given(student)) & set(earlier.dictated_words)


def test_a_child_who_has_mastered_the_list_gets_other_words_of_its_pattern():
    student = enroll(PERFECT, CK)
    for word in CK.dictated_words:
        store(student, day(0), word)

    others = set(given(student, 1)) - set(CK.dictated_words)

    assert len(others) == 4
    assert sum("-ck" in patterns_of(word) for word in others) >= 2


def test_a_kindergarten_beginner_starts_with_the_first_sounds_of_picture_words():
    words = given(enroll(BEGINNER, LESSONS["b-d-h"]))

    assert sum(each.support is Support.FIRST_SOUND for each in words.values()) >= 6
    assert all(picture_of(word) for word in words if word in LESSONS["b-d-h"].dictated_words)
    assert all(each.is_spoken for each in words.values())


def test_support_starts_from_the_report_and_follows_how_each_day_went():
    strong, improving, tapper = (
        supports(live_days(enroll(child, CK), child, Random(2)))
        for child in (STRONG, IMPROVING, TAPPER)
    )

    assert strong[0] == Support.NONE
    assert improving[0] == Support.OWN_TILES
    assert improving[-1] < Support.EXTRA_TILES
    assert tapper[0] < tapper[-1] == Support.OWN_TILES


@pytest.mark.parametrize(("child", "count"), [(BEGINNER, 5), (UNKNOWN, 6)])
def test_a_shorter_list_means_fewer_words(child, count):
    student = enroll(child, CK, short_list=True)

    words = given(student)

    assert len(words) == count
    assert len(set(words) & {each.word for each in week_for(student).words}) >= 0.6 * count


@pytest.mark.parametrize("words", [["duck"], ["duck", "sock", "neck"], SILENT, ["duck", *SILENT]])
@pytest.mark.parametrize("child", [BEGINNER, UNKNOWN])
def test_a_short_or_silent_list_still_makes_most_of_the_words(child, words):
    chosen = given(with_list(child, words))

    assert len(set(chosen) & set(words)) >= 0.6 * len(chosen) > 0


def test_a_child_who_cannot_read_gets_only_the_words_that_tablets_can_say():
    words = ["duck", "sock", "neck", *SILENT]

    assert set(given(with_list(BEGINNER, words))).isdisjoint(SILENT)
    assert not given(with_list(UNKNOWN, words))["gnus"].is_spoken


def test_her_sentence_comes_with_her_word_and_a_refused_word_never_comes():
    student = with_list(UNKNOWN, ["duck", "sock"], sentences={"duck": "Duck under the rope."})
    store(student, day(-1), "wab", "web")
    for word in ("sock", "web"):
        WordRuling.objects.create(classroom=student.classroom, word=word, accepted=False)

    words = given(student)

    assert words["duck"].sentence == "Duck under the rope."
    assert set(words).isdisjoint({"sock", "web"})


def ranks_with_no_week(grade, answers):
    words = given(enroll(Child(grade, (), answers)))
    assert len(words) == 10
    return [max(map(rank_of, skills_of(word))) for word in words]


def test_with_no_week_the_words_are_at_the_childs_own_gap():
    assert set(ranks_with_no_week(1, NO_VOWELS)) == {rank_of("short-vowel")}
    assert set(ranks_with_no_week(1, DROPS_BLENDS)) == {rank_of("blend")}
    assert min(ranks_with_no_week(3, INVENTORY)) > rank_of("long-vowel")


def test_no_word_of_a_check_that_looks_random_comes_back():
    assert "paper" not in given(enroll(Child(3, (), RANDOM_KEYS)))


@pytest.mark.parametrize(
    ("suited", "steps"),
    [
        ("octopus peas spell sort", "sort spell octopus"),
        ("peas octopus spell", "spell peas octopus"),
        ("spell sort", "sort spell spell"),
        ("spell peas", "spell peas spell"),
    ],
)
def test_where_a_step_does_not_suit_another_takes_its_place(suited, steps):
    chosen = steps_among([CATALOG[code] for code in suited.split()])

    assert [each.code for each in chosen] == steps.split()
