import pytest

from words.blends import FAMILIES
from words.features import marks_of
from words.skills import SKILLS, STANDARDS, skill_of_blend

STORED_CODES = """
    initial-consonants final-consonants short-a short-e short-i short-o short-u digraphs ck-ff-ll-ss
    am-an ng-nk l-blends r-blends s-blends final-blends other-blends inflections silent-e
    open-vowels vowel-teams r-controlled diphthongs other-vowels tch-dge soft-c-g silent-letters
    ending-changes heart-words se-ve-ze vowel-families contractions homophones syllable-sounds
    double-consonants consonant-le prefixes suffixes harder-heart-words weak-vowels longer-suffixes
"""


def test_a_code_that_may_be_stored_never_goes_away():
    assert set(STORED_CODES.split()) <= set(SKILLS)


def test_skills_run_from_kindergarten_to_grade_four():
    grades = [skill.grade for skill in SKILLS.values()]

    assert grades == sorted(grades)
    assert set(grades) == {0, 1, 2, 3, 4}


def test_no_pattern_belongs_to_two_skills():
    patterns = [pattern for skill in SKILLS.values() for pattern in skill.patterns]

    assert len(patterns) == len(set(patterns))


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_a_skill_has_true_examples_and_described_standards(skill):
    for word in skill.examples:
        assert skill.code in {mark.skill for mark in marks_of(word)}
    assert set(skill.standards) <= set(STANDARDS)


def test_a_card_practices_its_family():
    cards = {"tw": "other-blends", "str": "other-blends", "sh": "digraphs"}
    cards |= {blend: f"{f}-blends" for f in "lrs" for blend in FAMILIES[f"{f}-blends"]}

    assert {blend: skill_of_blend(blend) for blend in cards} == cards
