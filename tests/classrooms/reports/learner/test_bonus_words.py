from random import Random

from msgspec.structs import replace

from classrooms.reports.learner import Overview, judge
from classrooms.reports.learner.bonus_words import next_bonus_word, recorded_words
from classrooms.reports.learner.steps import BLENDS, rank_of
from classrooms.reports.learner.word_choice import skills_of
from tests.classrooms.reports.learner import lessons
from tests.classrooms.reports.learner.children import (
    FIRST_DAY,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    learner_of,
    measured,
    own_words,
)

NEW_CHILD = judge(Overview(FIRST_DAY))


def bonus(answers, week=0):
    return [replace(row, bonus=True, practice=True) for row in check(answers, week)]


def chosen(learner, earlier=(), seed=0):
    among, usual = recorded_words(), rank_of("digraph")
    return next_bonus_word(learner, earlier, among=among, usual=usual, rng=Random(seed))


def spelled_rightly(learner, count):
    rows = []
    for _ in range(count):
        rows += bonus(chosen(learner, rows))
    return [row.intended for row in rows]


def test_no_word_lies_above_an_unmet_step():
    words = spelled_rightly(learner_of(check(NO_VOWELS)), 20)
    assert max(rank_of(code) for word in words for code in skills_of(word)) == rank_of(
        "short-vowel"
    )


def test_a_miss_is_followed_up_at_once_with_another_word():
    for seed in range(5):
        word = chosen(NEW_CHILD, bonus("cat ship sed/sled"), seed)
        assert word != "sled"
        assert "sl-" in recorded_words()[word] or "l-blends" in skills_of(word)


def test_words_go_round_the_blends_and_do_not_repeat():
    words = spelled_rightly(NEW_CHILD, 30)
    assert len(set(words)) == len(words)
    assert len({code for word in words for code in recorded_words()[word]} & set(BLENDS)) >= 20


def test_heart_words_homophones_and_contractions_are_left_to_checks():
    assert recorded_words().keys().isdisjoint(["who", "said", "two", "their", "didn't"])
    assert all(word.isalpha() for word in recorded_words())  # the letter board has no apostrophe


def test_what_is_not_yet_taught_is_not_asked():
    words = spelled_rightly(learner_of(check("cat"), untaught={"l-blends"}), 20)
    assert not any("l-blends" in skills_of(word) for word in words)


def test_bonus_words_show_a_need_but_are_no_check():
    rows = bonus("fat/flat pan/plan cap/clap sip/slip frog stop nest")
    assert [focus.skill for focus in learner_of(rows).needs] == ["l-blends"]
    assert measured(rows).checks == ()


def test_words_that_were_only_begun_or_tapped_at_random_show_nothing():
    assert not learner_of(bonus("f/flag s/sled pl/plum c/cat d/dog")).spelling
    few = learner_of(bonus("fx/flag zq/sled"))
    assert not few.spelling
    assert not few.doubtful
    many = learner_of(bonus(RANDOM_KEYS))
    assert many.doubtful
    assert not many.spelling


def test_one_real_bonus_word_does_not_clear_a_child_who_pressed_keys_at_random():
    rows = check(RANDOM_KEYS) + bonus("cat", 1) + own_words("fg/flag pm/plum cp/clap", 1)
    assert not learner_of(rows).spelling


def test_games_alone_find_most_weaknesses():
    """Too few for a rate. docs/measurements.md has the figures."""
    shares = lessons.findings(range(6), 4, most_in_a_wait=1)
    assert shares.share("one or two weak skills named") >= 0.5
    assert shares.share("sound skill called a need") < 0.03
