"""Both games, dealt from a week: what their pieces make, and what they offer."""

from itertools import combinations, product
from random import Random

import pytest

from games.catalog import GAMES
from games.engine.practice import Assignment
from games.engine.protocol import Context
from games.engine.tailoring import Goals
from games.octopus.rules.clashes import is_clash, most_without_clash
from games.octopus.rules.decks import CONSONANTS, back_of, check_deck
from games.octopus.rules.tailoring import join_of
from tests.games.planning.lesson_games import goals_by_lesson, measure, play
from words.lexicon import Verdict, standard_lexicon

LEXICON = standard_lexicon()
GOALS = {lesson.code: goals for lesson, goals in goals_by_lesson()}
OCTOPUS = GAMES["octopus"]


def deck_for(goals, seed=1):
    return OCTOPUS.tailor(OCTOPUS.rules.gentle, goals, LEXICON, Random(seed))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", ["first-letters", "short-u", "ck", "ai-ay"])
def test_a_lessons_game_makes_its_pattern_and_offers_nothing_untaught(game, code):
    counts = measure(game, GOALS[code], 1, Random(1), {})

    assert counts["held"] >= 0.6 * counts["words"]  # a deck has no heart words
    assert counts["with pattern"] >= 0.7 * counts["made"] > 10
    assert counts["offered"] > counts["made"]
    assert counts["untaught"] == 0


@pytest.mark.parametrize("code", list(GOALS)[:24])
def test_no_two_cards_of_an_early_lesson_spell_anything_rude(code):
    options = deck_for(GOALS[code]).options

    check_deck(options.blends, options.endings)
    assert len(options.blends) == 24
    for blend, ending in product(("", *options.blends), options.endings):
        assert LEXICON.check(blend + ending) is not Verdict.BLOCKED


def test_the_ck_week_holds_duck_and_leaves_out_only_heart_words_and_those_that_clash():
    tailored = deck_for(GOALS["ck"])

    assert dict(tailored.left_out).keys() == {"sick", "kick", "give", "been"}
    assert {"duck", "sock", "neck", "luck", "back"} <= set(tailored.options.words)


@pytest.mark.parametrize("seed", range(5))
def test_a_deck_holds_as_many_words_as_any_clean_deck_could(seed):
    words = "duck fan cat sock kick tip sit bag van gum kiss pig shop hen bell cup wig top"
    joins = [join_of(word) for word in Random(seed).sample(words.split(), 10)]

    def is_clean(some):
        return not any(is_clash(one[0], other[1], LEXICON) for one, other in product(some, some))

    held = most_without_clash(joins, LEXICON)

    assert is_clean(held)
    assert not any(map(is_clean, combinations(joins, len(held) + 1)))


def test_slang_that_the_dictionary_does_not_block_is_kept_out_too():
    assert deck_for(Goals(("cat", "duck", "jam", "new"))).options.words == ("cat", "jam")


def test_single_consonants_side_by_side_spell_nothing_rude():
    options = deck_for(GOALS["j-k-v-w"]).options
    skeletons = {"sht", "cnt", "dck", "ngr", "fgt", "slt", "prk", "fk"}

    assert options.blends.count("k") <= 2
    for cards in (*combinations(CONSONANTS, 2), *combinations(CONSONANTS, 3)):
        shown = "".join(options.in_display_order(cards))
        assert LEXICON.check(shown) is not Verdict.BLOCKED
        assert shown not in skeletons


def test_a_cards_back_lists_only_taught_words():
    options = deck_for(GOALS["first-letters"]).options

    assert back_of("at", ("c", "h", "fl"), LEXICON, options) == ("cat",)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_alone_is_short_and_has_no_timer(game):
    activity = GAMES[game]
    assignment = Assignment(words=(), sort=(), goals=GOALS["ck"])

    options = activity.for_practice(assignment, LEXICON, Random(1))
    made, _, _ = play(activity.rules, options, 2, Context(LEXICON, Random(1)), {})

    assert options.seconds is None
    assert 8 <= len(made) <= 16


@pytest.mark.parametrize(
    ("game", "code"),
    [("peas", "not-contractions"), ("octopus", "not-contractions"), ("octopus", "compounds")],
)
def test_there_is_no_game_alone_for_a_week_that_does_not_suit_it(game, code):
    assignment = Assignment(words=(), sort=(), goals=GOALS[code])

    assert GAMES[game].for_practice(assignment, LEXICON, Random(1)) is None
