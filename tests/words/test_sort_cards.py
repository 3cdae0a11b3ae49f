"""Dealing a sort: its key words, and what each card covers."""

from random import Random

import pytest

from words.entries import is_blocked
from words.lessons import all_lessons
from words.lexicon import standard_lexicon
from words.sort_cards import LitText, deal

LEXICON = standard_lexicon()
SORTS = {lesson.code: lesson.sort for lesson in all_lessons()}


def dealt(code, by_ear=False, silent=(), most_cards=20):
    return deal(
        SORTS[code],
        most_cards=most_cards,
        can_say=lambda word: word not in silent,
        by_ear=by_ear,
        lexicon=LEXICON,
        rng=Random(1),
    )


def faces(code, **choices):
    cards = dealt(code, **choices).cards
    return {each.word.text: "_".join(each.uncovered or [each.word.text]) for each in cards}


def test_a_key_word_has_a_picture_where_it_can_and_is_no_card():
    headers = dealt("a-e").headers

    assert [(each.heading, each.key_word) for each in headers] == [
        ("short a", LitText("cap", (1,))),
        ("a_e", LitText("snake", (2, 4))),
    ]
    assert "snake" not in faces("a-e")


def test_a_short_deal_has_as_many_cards_for_each_column():
    assert sorted(card.column for card in dealt("short-o", most_cards=6).cards) == [
        0,
        0,
        1,
        1,
        2,
        2,
    ]


@pytest.mark.parametrize(
    ("code", "word", "face"),
    [
        ("first-letters", "map", "_ap"),
        ("am-an", "pan", "p_"),
        ("a-e", "tap", "t_"),
        ("a-e", "tape", "t_"),
        ("e-drop", "hoping", "h_ing"),
        ("e-drop", "hopping", "h_ing"),
        ("se-ve-ze", "goose", "goo_"),
        ("homophones", "meet", "meet"),
        ("not-contractions", "isn't", "isn't"),
        ("two-syllables", "dentist", "dentist"),
        ("r-blends", "grass", "_"),
    ],
)
def test_a_card_covers_what_would_give_its_column_away_if_a_listener_can_tell(code, word, face):
    assert faces(code)[word] == face


def test_a_child_who_goes_by_ear_sees_the_letters_that_no_ear_can_tell():
    assert faces("ea")["team"] == "t_m"
    assert faces("ea", by_ear=True)["team"] == "team"
    assert faces("ea", by_ear=True)["net"] == "n_t"


def test_a_word_that_cannot_be_said_is_shown_whole():
    assert faces("ea", silent=["team"])["team"] == "team"


def test_no_cover_leaves_a_rude_word():
    shown = {part for code in SORTS for face in faces(code).values() for part in face.split("_")}

    assert [part for part in shown if part and is_blocked(part, LEXICON)] == []
