"""What Teach shows, slide by slide."""

import pytest

from words.decodable import Taught
from words.lesson_matching import lesson_like
from words.lessons import all_lessons
from words.lexicon import standard_lexicon
from words.lists import CheckWord, sentence_for
from words.slides import Step, Topic, changed_box, slides_for
from words.word_sums import parts_summed

LESSONS = {lesson.code: lesson for lesson in all_lessons()}


def slides(step, code=None, words=(), refused=()):
    lesson = LESSONS.get(code)
    topic = Topic(
        title="Week",
        words=[CheckWord(each, sentence_for(each)) for each in words or lesson.dictated_words],
        tricky_parts={each.word: each.tricky for each in lesson.heart_words} if lesson else {},
        patterns=lesson.patterns if lesson else (),
        lesson=lesson,
        model_lesson=lesson or lesson_like(words),
        sort=lesson.sort if lesson else (),
        taught=Taught().after_list(words),
    )
    lexicon = standard_lexicon().with_rulings(refused=refused)
    return [slide for slide in slides_for(topic, lexicon) if slide.step is step]


def boxes(slide):
    """Lit boxes are in capitals."""
    return " ".join(
        "_" if not each.is_filled else each.box.letters.upper() if each.is_lit else each.box.letters
        for each in slide.boxes
    )


def built(code):
    return [slide.word for slide in slides(Step.BUILD, code) if slide.below]


def test_a_word_is_said_built_box_by_box_and_said_again():
    duck = [(boxes(slide), slide.says) for slide in slides(Step.BUILD, "ck")[:5]]

    assert duck == [
        ("_ _ _", "duck"),
        ("d _ _", ""),
        ("d u _", ""),
        ("d u CK", ""),
        ("d u CK", "duck"),
    ]


def test_the_words_that_are_built_show_each_spelling_and_sound_of_the_pattern():
    assert built("oa-ow")[:3] == ["boat", "snow", "toe"]
    assert built("s-es")[:3] == ["cats", "dogs", "boxes"]
    assert built("oo")[:2] == ["moon", "book"]


def test_homophones_are_built_in_pairs_each_with_its_sentence():
    first = slides(Step.BUILD, "homophones")[0]

    assert built("homophones")[:2] == ["meet", "meat"]
    assert first.then_says == sentence_for("meet")


def test_building_never_stops_at_a_rude_word():
    shown = [boxes(slide) for slide in slides(Step.BUILD, words=["assist"])]

    assert shown[1:3] == ["a _ _ _ _", "a ss i _ _"]


def test_only_a_lesson_about_word_parts_shows_them():
    assert slides(Step.BUILD, "doubling")[0].parts == ("run", "ing")
    assert not any(slide.parts for slide in slides(Step.BUILD, "double-consonants"))


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("smiling", "smile ing"),
        ("unlock", "un lock"),
        ("happily", "happy ly"),
        ("teapot", "tea pot"),
        ("I'm", "I am"),
        ("won't", "will not"),
        ("we'd", ""),
        ("dog's", ""),
        ("ring", ""),
    ],
)
def test_a_words_parts_are_spelled_as_they_are_alone(word, parts):
    assert parts_summed(word) == tuple(parts.split())


def test_a_heart_words_tricky_part_is_lit_in_a_lesson_and_in_a_list():
    assert boxes(slides(Step.HEART_WORDS, "short-e")[0]) == "s AI d"
    assert list(map(boxes, slides(Step.HEART_WORDS, words=["leaf", "friend"]))) == ["f r IE n d"]


def test_the_class_hears_the_next_word_of_a_chain_before_it_sees_the_change():
    chain = [(boxes(slide), slide.says) for slide in slides(Step.CHAIN, "ck")[:3]]

    assert chain == [("d u ck", "duck"), ("d u ck", "luck"), ("L u ck", "luck")]


@pytest.mark.parametrize(
    ("before", "after", "box"),
    [("cap", "cape", (3,)), ("cap", "clap", (1,)), ("grub", "rub", ()), ("pay", "paid", None)],
)
def test_a_box_may_be_added_or_taken_away(before, after, box):
    assert changed_box(before, after) == box


def test_a_refused_word_is_in_no_chain_and_no_sentence():
    chain = slides(Step.CHAIN, "ck", refused=["luck"])
    sentence = slides(Step.SENTENCE, "ck", refused=["duck"])[0].sentence

    assert list(dict.fromkeys(slide.word for slide in chain)) == ["lock", "sock", "sick", "kick"]
    assert sentence.text == "Give me back my sock."
    assert [letters for letters, is_lit in sentence.runs if is_lit] == ["ck", "ck"]


def test_a_list_gets_the_rule_for_its_pattern_as_it_sounds():
    assert slides(Step.RULE, words=["fly", "sky", "shy"])[0].says == LESSONS["open-vowels"].rule
    assert slides(Step.RULE, words=["baby", "city", "happy"])[0].says == LESSONS["y-ey"].rule


def test_letters_that_a_rule_names_one_by_one_are_shown_as_their_spelling():
    spelling, choice = (slides(Step.RULE, code)[0].rule for code in ("ai-ay", "ff-ll-ss-zz"))

    assert spelling.text.endswith("we often write ai. At the end, we write ay.")
    assert [letters for letters, is_lit in spelling.runs if is_lit] == ["ai", "ay"]
    assert choice.text == LESSONS["ff-ll-ss-zz"].rule


def test_a_long_list_is_read_on_several_slides_with_no_word_left_out():
    words = [*LESSONS["ck"].words, *LESSONS["ng"].words, "pumpkin"]

    pages = [[word.text for word in slide.words] for slide in slides(Step.WORDS, words=words)]

    assert list(map(len, pages)) == [12, 13]
    assert [word for page in pages for word in page] == words
