import re
from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.word_lists.sorts import has_sort, sort_for
from tests.classrooms.class_helpers import attempt, build_reports, make_class, make_teacher, url
from words.features import marks_of
from words.lexicon import standard_lexicon
from words.lists import words_for
from words.skills import SKILLS


def drop_the_l_of_blends(student):
    for number, each in enumerate(words_for("l-blends")[:12]):
        attempt(
            student,
            each.word.replace("l", "", 1),
            "wrong",
            task="dictation",
            intended=each.word,
            intent="known",
            laid=list(range(len(each.word) - 1)),
            session_id=number % 3,
            made_at=timezone.now() - timedelta(days=number % 3),
        )
    build_reports(student)


@pytest.mark.parametrize("code", [code for code in SKILLS if has_sort(SKILLS[code])])
def test_every_skill_with_patterns_to_compare_has_a_sort_of_familiar_words_that_fits_a_page(
    code,
):
    sort = sort_for(SKILLS[code], [], standard_lexicon())

    assert len(sort.columns) in (2, 3)
    assert 6 <= len(set(sort.cards)) == len(sort.cards) <= 15
    assert all(map(standard_lexicon().is_familiar, sort.cards)) or code == "contractions"


def test_a_sort_starts_from_what_the_group_missed():
    misses = [("sw-", "swim"), ("sw-", "sweet"), ("sk-", "skate"), ("sw", "")]

    sort = sort_for(SKILLS["s-blends"], misses, standard_lexicon().with_rulings(refused=["swam"]))

    assert [column.heading for column in sort.columns][:2] == ["sw-", "sk-"]
    assert {"swim", "sweet", "skate"} <= set(sort.cards)
    assert "swam" not in {*sort.cards, sort.columns[0].key_word}


def test_no_word_belongs_in_two_columns():
    sort = sort_for(SKILLS["digraphs"], [("wh", "which"), ("ch", "which")], standard_lexicon())

    headings = {column.heading for column in sort.columns}
    for column in sort.columns:
        for word in (column.key_word, *column.words):
            assert {mark.pattern for mark in marks_of(word)} & headings == {column.heading}


def test_a_short_vowel_is_sorted_against_its_neighbors():
    sort = sort_for(SKILLS["short-e"], [], standard_lexicon())

    assert [column.heading for column in sort.columns] == ["short e", "short i", "short a"]


def test_a_groups_sheet_names_no_child_and_no_level(client, classroom, maya):
    drop_the_l_of_blends(maya)
    address = url("word-sorts", classroom)
    assert address in client.get(url("class-reports", classroom)).text

    page = client.get(address).text

    (sheet,) = re.findall(r'<section class="leaf word-sort">.*?</section>', page, re.DOTALL)
    assert "Maya" in page
    assert "plum" in sheet
    assert not re.search("(?i)maya|blends|help|grade|level|group", sheet)


def test_with_no_group_there_is_nothing_to_print(client, classroom):
    assert "nothing to print" in client.get(url("word-sorts", classroom)).text


def test_a_stranger_sees_no_sorts(client, classroom):
    theirs = make_class(make_teacher("stranger"))

    assert client.get(url("word-sorts", theirs)).status_code == 404
