"""The built-in lessons: what they hold, and that each uses only what came before."""

import re
from dataclasses import replace
from itertools import accumulate, pairwise

import pytest

from words.decodable import Taught, patterns_of
from words.dictation import can_dictate
from words.features.affixes import as_prefixed, as_suffixed
from words.features.heart_words import TRICKY_PARTS
from words.lessons import all_lessons
from words.lexicon import Verdict, standard_lexicon
from words.lists import sentence_for
from words.skills import SKILL_OF_PATTERN, SKILLS
from words.slides import changed_box
from words.sounds import sounds_of

LEXICON = standard_lexicon()
LESSONS = {lesson.code: lesson for lesson in all_lessons()}
_, *_SO_FAR = accumulate(LESSONS.values(), Taught.after, initial=Taught())
TAUGHT = dict(zip(LESSONS, _SO_FAR, strict=True))
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def words_in(*texts):
    return re.findall(r"[a-z']+", " ".join(texts).lower())


def used_words(lesson):
    return words_in(*lesson.words, *lesson.sort_words, *lesson.chain, *lesson.sentences)


def too_early(lesson):
    needs = {word: TAUGHT[lesson.code].untaught(word) for word in used_words(lesson)}
    return {word: untaught for word, untaught in needs.items() if untaught}


def is_familiar(word):
    """A word built from a familiar one counts, as "sadness" and "didn't" do."""
    built = (find(word, said) for said in sounds_of(word) for find in (as_prefixed, as_suffixed))
    return LEXICON.is_familiar(word) or word in ("a", "i") or "'" in word or any(built)


def differ_by_one_sound(first, second):
    short, long = sorted((first, second), key=len)
    if len(short) == len(long):
        return sum(a != b for a, b in zip(short, long, strict=True)) == 1
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def test_the_lessons_run_from_kindergarten_to_grade_3_and_no_code_is_used_twice():
    grades = [lesson.grade for lesson in all_lessons()]

    assert len(LESSONS) == len(grades) >= 72
    assert grades == sorted(grades)
    assert all(grades.count(grade) >= 15 for grade in range(4))


@each_lesson
def test_a_lesson_uses_only_what_has_been_taught(lesson):
    assert too_early(lesson) == {}


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("first-letters", "bat"),  # a new letter
        ("first-letters", "sit"),  # a new vowel
        ("first-letters", "the"),  # next week's heart word
        ("five-vowels", "stop"),
        ("five-vowels", "cats"),
        ("five-vowels", "zzt"),  # no word at all
        ("ch", "lunch"),  # no pattern marks its n
        ("ck", "sixth"),  # nor its x
        ("th", "duck"),
        ("ng", "bank"),
        ("a-e", "face"),
        ("o-e", "nose"),
        ("ee", "been's"),
        ("ea", "head"),  # taught letters, with another sound
        ("oa-ow", "cow"),
        ("ing", "running"),
        ("er-est", "rabbit"),
        ("tion", "island"),
    ],
)
@pytest.mark.parametrize("part", ["words", "chain", "sentences", "sort"])
def test_a_word_planted_too_early_is_caught(code, word, part):
    lesson = LESSONS[code]
    planted = replace(lesson.sort[0], words=(word,)) if part == "sort" else word

    assert set(too_early(replace(lesson, **{part: (*getattr(lesson, part), planted)}))) == {word}


@each_lesson
def test_each_word_shows_the_lesson_and_each_pattern_has_a_word(lesson):
    shown = {word: patterns_of(word) & set(lesson.patterns) for word in lesson.words}
    # A consonant is taught for both ends of a word, though few short words end in v or z.
    wanted = {each for each in lesson.patterns if SKILL_OF_PATTERN[each] != "final-consonants"}

    assert 8 <= len(lesson.words) <= 12
    assert [word for word, patterns in shown.items() if not patterns] == []
    assert wanted - set().union(*shown.values()) == set()


@each_lesson
def test_every_word_is_familiar_and_nothing_is_rude(lesson):
    words = [*used_words(lesson), *words_in(*lesson.dictated_words)]
    said = words_in(lesson.rule, *map(sentence_for, lesson.dictated_words))

    assert [word for word in words if not is_familiar(word)] == []
    assert [word for word in (*words, *said) if LEXICON.check(word) is Verdict.BLOCKED] == []


@each_lesson
def test_every_word_and_heart_word_has_a_sentence_to_dictate(lesson):
    assert [word for word in lesson.dictated_words if not sentence_for(word)] == []


@each_lesson
def test_tablets_can_dictate_every_word_and_heart_word(lesson):
    """One word that they cannot say would leave the week's whole check for the teacher to read."""
    assert [word for word in lesson.dictated_words if not can_dictate(word)] == []


@each_lesson
def test_a_word_in_a_sort_fits_its_own_column_and_no_other(lesson):
    patterns = {column.heading for column in lesson.sort} & set(SKILL_OF_PATTERN)

    for column in lesson.sort:
        for word in column.words:
            assert patterns_of(word) & patterns == {column.heading} & patterns, word


@each_lesson
def test_a_chain_changes_one_sound_and_one_box_at_a_time(lesson):
    for before, after in pairwise(lesson.chain):
        pairs = ((one, other) for one in sounds_of(before) for other in sounds_of(after))
        assert any(differ_by_one_sound(*pair) for pair in pairs), (before, after)
        assert changed_box(before, after) is not None, (before, after)


@each_lesson
def test_a_rule_is_short_and_can_be_spoken(lesson):
    assert len(lesson.rule.split()) <= 26
    assert re.fullmatch(r"[A-Za-z ,.:?!]+", lesson.rule)
    # The voice says the letter's name only before punctuation. Elsewhere it says the word "a".
    assert not re.search(r"[a-z,] A ", lesson.rule)
    assert 2 <= len(lesson.sentences) <= 3


def test_a_heart_word_is_marked_as_the_reports_mark_it():
    for lesson in all_lessons():
        for heart in lesson.heart_words:
            assert heart.tricky == TRICKY_PARTS.get(heart.word, heart.tricky), heart


def test_the_steps_begin_in_the_order_of_learning():
    order = (
        "short-a digraphs s-blends silent-e r-controlled ending-changes syllable-sounds prefixes"
    )
    begun = [SKILL_OF_PATTERN[each] for lesson in all_lessons() for each in lesson.patterns]

    assert [skill for skill in dict.fromkeys(begun) if skill in order.split()] == order.split()


def test_every_skill_up_to_grade_3_has_a_lesson():
    taught = {SKILL_OF_PATTERN[each] for lesson in all_lessons() for each in lesson.patterns}
    wanted = {code for code, skill in SKILLS.items() if skill.grade <= 3}

    assert wanted - taught == {"heart-words", "harder-heart-words"}  # a few in every lesson
