"""Decks made from a teacher's wishes, or by her own hand."""

from random import Random

import pytest

from games.engine.protocol import Context
from games.engine.simulation import simulate_game
from games.engine.tailoring import Goals
from games.octopus.rules import RULES
from games.octopus.rules.decks import CONSONANTS, UnplayableDeck, back_of, check_deck, preview
from games.octopus.rules.options import BLENDS, ENDINGS, Options
from games.octopus.rules.tailoring import tailor
from words.features import marks_of
from words.lexicon import standard_lexicon
from words.skills import SKILL_OF_PATTERN, SKILLS

LEXICON = standard_lexicon()


def deck_for(*skills, words=(), lexicon=LEXICON):
    return tailor(RULES.printed, Goals(words, dict.fromkeys(skills, 1)), lexicon, Random(1))


def any_deck(rng):
    words = rng.sample(sorted(LEXICON.familiar), rng.choice([0, 0, 30, 400]))
    skills = rng.sample([*SKILLS, *SKILL_OF_PATTERN, "-ack"], rng.randint(1, 5))
    weights = {"gr": 0.1} | {skill: rng.randint(1, 9) for skill in skills}
    untaught = rng.sample(list(SKILLS), rng.choice([0, 3, 20, len(SKILLS)]))
    goals = Goals(tuple(words), weights, frozenset(untaught))
    return goals, tailor(Options(short=rng.random() < 0.3), goals, LEXICON, rng)


@pytest.mark.parametrize("seed", range(25))
def test_any_wishes_give_a_clean_deck_whose_game_ends_and_no_word_is_dropped(seed):
    rng = Random(seed)
    goals, tailored = any_deck(rng)
    blends, endings = tailored.options.blends, tailored.options.endings
    check_deck(blends, endings)
    shown = preview(blends, endings, LEXICON)
    assert (shown.idle_blends, shown.idle_endings, shown.rude_pairs) == ((), (), ())
    assert len(blends) <= (16 if tailored.options.short else 24)
    made = {word for words in shown.words.values() for word in words}
    assert set(goals.words) <= made | dict(tailored.left_out).keys()
    setup = RULES.set_up(tailored.options, rng.randint(2, 4))
    assert RULES.replay(setup, simulate_game(RULES, setup, Context(LEXICON, rng))).finish


def test_chosen_blends_are_repeated_and_chosen_families_are_there():
    options = deck_for("gr", "sn", "-ug").options
    assert min(options.blends.count("gr"), options.blends.count("sn")) >= 5
    assert "ug" in options.endings
    assert len(set(options.blends)) >= 6


def test_a_deck_for_short_e_has_the_endings_that_the_box_lacks():
    options = deck_for("short-e").options
    assert {"ed", "ell", "ess"} <= set(options.endings)
    assert set(options.blends) <= {*BLENDS, *CONSONANTS}


def test_a_deck_keeps_clear_of_what_is_not_yet_taught():
    untaught = frozenset(code for code, skill in SKILLS.items() if skill.grade > 1) | {"silent-e"}
    options = tailor(
        RULES.printed, Goals((), {"r-blends": 1}, untaught), LEXICON, Random(1)
    ).options
    for words in preview(options.blends, options.endings, LEXICON).words.values():
        assert any(untaught.isdisjoint(mark.skill for mark in marks_of(word)) for word in words)


def test_what_a_deck_cannot_hold_is_named_with_a_reason():
    words = ("crab", "snap", "at", "blorp", "class", "she'll", "string")
    tailored = deck_for("prefixes", words=words)
    reasons = dict(tailored.left_out)
    assert set(reasons) == {"snap", "at", "blorp", "class", "she'll", "prefixes"}
    assert "rude" in reasons["snap"]
    assert "dictionary" in reasons["blorp"]
    assert {"cr", "str"} <= set(tailored.options.blends)


def test_a_word_that_the_class_refuses_cannot_be_made():
    assert "ab" in deck_for("gr").options.endings
    assert (
        "ab" not in deck_for("gr", lexicon=LEXICON.with_rulings(refused=["grab"])).options.endings
    )


def test_no_wishes_leave_the_printed_deck():
    assert deck_for().options == RULES.printed


def test_a_preview_warns_of_idle_cards_and_rude_pairs():
    shown = preview(["cr", "sn", "sn", "dw"], ["ap", "ab", "ux"], LEXICON)
    assert shown.words == {"ap": ("snap",), "ab": ("crab",), "ux": ()}
    assert (shown.idle_blends, shown.rude_pairs) == (("dw",), (("cr", "ap"),))
    assert preview(["sn"], ["ap", "im"], LEXICON).idle_endings == ("im",)


@pytest.mark.parametrize(
    ("blends", "endings", "message"),
    [
        (BLENDS[:7], ENDINGS, "8 to 24 beginning cards"),
        (BLENDS * 2, ENDINGS, "has 42"),
        (BLENDS, ENDINGS[:11], "12 to 30 ending cards"),
        ((*BLENDS, "ab"), ENDINGS, "beginning card"),
        (BLENDS, (*ENDINGS, "a1"), "ending card"),
        (BLENDS, (*ENDINGS, "ass"), "rude"),
    ],
)
def test_a_deck_that_cannot_be_played_says_why(blends, endings, message):
    with pytest.raises(UnplayableDeck, match=message):
        check_deck(blends, endings)


def test_long_blends_and_digraphs_have_card_backs():
    blends = ("str", "spl", "sh", "ch") * 2
    assert back_of("ing", blends, LEXICON) == ("string",)
