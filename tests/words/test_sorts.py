"""The sort for a week: a lesson's own, or one made from a teacher's list."""

from itertools import accumulate

import pytest

from words.decodable import Taught, patterns_of
from words.lesson_matching import lesson_like
from words.lessons import all_lessons
from words.lexicon import standard_lexicon
from words.skills import SKILL_OF_PATTERN
from words.sorts import deciding_letters, heading_of, sort_for

LEXICON = standard_lexicon()
LESSONS = {lesson.code: lesson for lesson in all_lessons()}
BEFORE = dict(
    zip(LESSONS, accumulate(LESSONS.values(), Taught.after, initial=Taught()), strict=False)
)


def sort_of_list(text, before="tion", lexicon=LEXICON):
    words = text.split(", ")
    sort = sort_for(words, None, lesson_like(words), BEFORE[before].after_list(words), lexicon)
    return {column.heading: column.words for column in sort}


def test_a_lesson_has_its_own_sort_without_the_words_that_a_class_refuses():
    lesson = LESSONS["ai-ay"]
    lexicon = LEXICON.with_rulings(refused=["snail", *lesson.sort[2].words[1:]])

    assert sort_for(lesson.words, lesson, lesson, Taught(), LEXICON) == lesson.sort
    ai, ay = sort_for(lesson.words, lesson, lesson, Taught(), lexicon)
    assert "snail" not in ai.words
    assert ay == lesson.sort[1]


def test_a_list_is_sorted_by_the_patterns_that_tell_its_words_apart():
    assert sort_of_list("rain, play, mail, said, Monday, wait, ice cream") == {
        "ai": ("rain", "mail", "wait"),
        "ay": ("play", "Monday"),
    }


def test_a_list_of_one_pattern_is_sorted_against_words_that_have_been_taught():
    sort = sort_of_list("cake, game, late, wave", before="a-e")

    assert list(sort) == ["a_e", "a"]
    assert sort["a_e"] == ("cake", "game", "late", "wave")
    assert all(map(BEFORE["a-e"].allows, sort["a"]))


def test_a_contrast_that_has_not_been_taught_is_not_used():
    assert sort_of_list("rain, mail, wait, paid", before="sh") == {}


def test_a_refused_word_is_not_brought_in_as_a_contrast():
    lexicon = LEXICON.with_rulings(refused=["cap"])

    assert "cap" in sort_of_list("cake, game, late, wave")["a"]
    assert "cap" not in sort_of_list("cake, game, late, wave", lexicon=lexicon)["a"]


def test_a_list_whose_columns_only_an_ear_can_tell_gets_its_lessons_sort():
    assert list(sort_of_list("moon, book, soon, hook")) == ["like moon", "like book"]


@pytest.mark.parametrize(
    "words", ["said, was, they, friend", "apple, leaf, harvest, turkey", "zzt, qqa", "cat"]
)
def test_a_list_with_nothing_to_tell_apart_has_no_sort(words):
    assert sort_of_list(words) == {}


def test_any_lessons_words_typed_as_a_list_belong_in_one_column_each_and_are_taught():
    for code, lesson in LESSONS.items():
        sort = sort_of_list(", ".join(lesson.words), before=code)
        patterns = set(sort) & set(SKILL_OF_PATTERN)
        taught = BEFORE[code].after_list(lesson.words)

        for heading, words in sort.items():
            for word in words:
                assert patterns_of(word) & patterns == {heading} & patterns, (code, word)
                assert taught.allows(word), (code, word)


def test_headings_are_written_for_a_child():
    headings = ["-ck", "a", "m-", "sw-", "e-drop", "soft-c", "like moon"]

    assert list(map(heading_of, headings)) == [
        "-ck",
        "short a",
        "m",
        "sw-",
        "drop the e",
        "soft c",
        "like moon",
    ]


def test_the_letters_that_decide_a_word_are_those_of_its_columns_pattern():
    short, long = LESSONS["a-e"].sort

    assert deciding_letters(short, "cap") == (1,)
    assert deciding_letters(long, "cape") == (1, 3)
