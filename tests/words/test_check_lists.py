import re

import pytest

from classrooms.reports.learner.steps import BLENDS
from words.features import marks_of
from words.lexicon import Verdict, standard_lexicon
from words.lists import DATA, sentence_for, words_for
from words.meanings import all_meanings
from words.skills import SKILLS, Feature

LEXICON = standard_lexicon()
each_skill = pytest.mark.parametrize("code", SKILLS)


@each_skill
def test_a_skill_has_enough_words_to_repeat_a_check(code):
    words = [each.word for each in words_for(code)]
    is_family = code.startswith("short-") or code[1:] == "-blends" or code == "final-blends"

    assert len(set(words)) == len(words) >= (32 if is_family else 24)


@each_skill
def test_each_word_is_familiar_shows_its_skill_and_is_in_its_sentence(code):
    for each in words_for(code):
        said = re.findall(r"[a-z']+", each.sentence.lower())
        assert LEXICON.is_familiar(each.word) or code == "contractions", each
        assert code in {mark.skill for mark in marks_of(each.word)}, each
        assert each.word in said, each
        assert len(said) <= 12, each
        assert Verdict.BLOCKED not in map(LEXICON.check, said), each


@pytest.mark.parametrize("code", ["l-blends", "r-blends", "s-blends"])
def test_a_family_list_goes_through_every_blend_before_it_repeats_one(code):
    blends = SKILLS[code].patterns
    first = words_for(code)[: len(blends)]

    shown = {m.pattern for each in first for m in marks_of(each.word) if m.feature == Feature.BLEND}

    assert shown == set(blends)


def test_every_blend_of_the_blend_report_has_a_listed_word():
    shown = {m.pattern for code in SKILLS for w in words_for(code) for m in marks_of(w.word)}

    assert shown >= set(BLENDS)


def test_a_word_has_one_sentence_and_the_file_is_sorted():
    lines = (DATA / "sentences.tsv").read_text(encoding="utf-8").splitlines()
    words = [line.split("\t")[0] for line in lines]

    assert words == sorted(set(words) - set(all_meanings()))
    assert sentence_for("Snug") == all_meanings()["snug"].sentence


def test_an_unknown_word_or_skill_has_nothing():
    assert (sentence_for("zorb"), words_for("juggling")) == ("", ())
