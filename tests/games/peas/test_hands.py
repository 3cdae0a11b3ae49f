"""No hand is laid out to spell something rude, however its rows wrap and whichever peas leave."""

import re
from random import Random
from string import ascii_lowercase

import pytest

from games.peas.rules.options import BAG, HAND_SIZE
from games.peas.rules.state import in_display_order, safe_to_add
from words.lexicon import Verdict, standard_lexicon

LEXICON = standard_lexicon()
# A tailored bag can have any letter, any number of times.
FULLEST = "".join(in_display_order(safe_to_add(ascii_lowercase * HAND_SIZE, "")))


def can_show(letters):
    """Whether any hand has these letters in this order, with or without others between them."""
    peas = iter(FULLEST)
    return all(letter in peas for letter in letters)


def test_no_hand_holds_a_rude_word_in_order():
    assert [word for word in LEXICON.rude | LEXICON.severe if can_show(word)] == []


def test_nor_a_short_or_severe_one_without_its_vowels():
    words = {word for word in LEXICON.rude if len(word) <= 4} | LEXICON.severe
    skeletons = {re.sub("[aeiou]", "", word) for word in words}
    readable = [each for each in skeletons if len(each) >= 3 and len(set(each)) > 1]
    assert [each for each in readable if can_show(each)] == []


@pytest.mark.parametrize("bag", [BAG, ascii_lowercase * 6], ids=["standard", "tailored"])
def test_no_row_of_any_width_is_one_that_the_game_would_refuse_as_rude(bag):
    rng, rows = Random(1), set()
    for _ in range(1000):
        peas = safe_to_add("".join(rng.sample(bag, rng.randint(2, HAND_SIZE))), "")
        hand = "".join(in_display_order(peas))
        rows |= {hand[start:end] for end in range(len(hand) + 1) for start in range(end)}
    assert [row for row in rows if LEXICON.check(row) is Verdict.BLOCKED] == []
