"""The rule that a child hears after a miss."""

import re

import pytest

from words.features import marks_of
from words.lessons import all_lessons
from words.pattern_rules import all_rules, rule_for_miss
from words.skills import SKILL_OF_PATTERN


def test_every_pattern_has_a_short_rule():
    assert SKILL_OF_PATTERN.keys() <= all_rules().keys()
    assert max(len(rule.split()) for rule in all_rules().values()) <= 14


def test_the_letter_a_is_followed_by_punctuation_so_that_the_voice_names_it():
    assert [rule for rule in all_rules().values() if re.search(r". A ", rule)] == []


@pytest.mark.parametrize(
    ("written", "intended", "name"),
    [
        ("nek", "neck", "-ck"),
        ("nik", "neck", "e"),
        ("sip", "slip", "sl-"),
        ("skab", "scab", "sc-"),
        ("bote", "boat", "oa"),
        ("cak", "cake", "a_e"),
        ("weving", "waving", "a-"),
        ("boxs", "boxes", "-s/-es=es"),
        ("makeing", "making", "e-drop"),
        ("sed", "said", "tricky-part"),
        ("sale", "sail", "sound-alike"),
        ("bog", "dog", "reversed-d"),
        ("dat", "bat", "reversed-b"),
        ("bok", "dock", "-ck"),
        ("pin", "pen", "e"),
        ("monday", "Monday", "missing-capital"),
        ("caT", "cat", "extra-capital"),
        ("didnt", "didn't", "n't"),
        ("hope", "hop", "extra-e"),
        ("ship", "sip", "extra-letters"),
        ("luch", "lunch", "other"),
        ("", "cat", "other"),
        ("zorp", "zrop", "letter-order"),
    ],
)
def test_the_rule_is_for_the_most_basic_thing_missed(written, intended, name):
    assert rule_for_miss(written, intended) == all_rules()[name]


def test_the_letters_that_a_rule_asks_for_are_in_each_lesson_word_that_has_its_pattern():
    for word in {word.lower() for lesson in all_lessons() for word in lesson.dictated_words}:
        for mark in marks_of(word):
            missed = "".join("q" if at in mark.places else c for at, c in enumerate(word))
            rule = rule_for_miss(missed, word)
            asked = re.sub(r"sounds like \w|the Y to|Drop the silent E|^A ", "", rule)
            assert {c.lower() for c in re.findall(r"\b[A-Z]\b", asked)} <= set(word), (word, rule)
