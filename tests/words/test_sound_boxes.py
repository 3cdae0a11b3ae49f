from itertools import permutations
from random import Random

import pytest

from words.decodable import Taught
from words.lessons import all_lessons
from words.lexicon import Verdict, standard_lexicon
from words.sound_boxes import (
    MOST_BOXES,
    boxes_of,
    fillable,
    mending_puzzle,
    missed_boxes,
    puzzle_of,
    safely_emptied,
    tiles_for,
)

LEXICON = standard_lexicon()


def cut(entry):
    return "|".join(f"({b.letters})" if b.is_silent else b.letters for b in boxes_of(entry))


def tiles(entry, empty=None, *, wrong=3, taught=None, seed=0, **more):
    boxes = boxes_of(entry)
    empty = fillable(boxes) if empty is None else empty
    rng = Random(seed)
    return tiles_for(boxes, empty, wrong=wrong, taught=taught, lexicon=LEXICON, rng=rng, **more)


@pytest.mark.parametrize(
    "boxes",
    [
        *["d|u|ck", "sh|e|ll", "n|igh|t", "s|t|o|p", "f|o|x", "qu|i|z", "r|i|ng", "p|i|nk"],
        *["c|a|k|(e)", "c|ou|(l)|d", "th|ere", "h|ear|t", "a|pp|le", "s|i|ck|n|e|ss"],
        *["j|u|m|p|ed", "l|a|n|d|ed", "b|e|d", "s|l|e|d", "b|o|x|es", "m|a|k|(e)|s", "y|e|s"],
        *["n|a|tion", "p|i|c|ture", "M|o|n|d|ay", "I", "c|ou|(l)|d|n|'|t", "w|e|'|ll"],
        *["i|c|(e)| |c|r|ea|m", "T|-|sh|ir|t", "Z|or|b|ee|ck", "b|l|i|v|(e)"],
    ],
)
def test_a_word_has_a_box_for_each_sound(boxes):
    assert cut(boxes.translate(str.maketrans("", "", "|()"))) == boxes


def test_every_lesson_word_fits_the_boxes():
    for word in (word for lesson in all_lessons() for word in lesson.dictated_words):
        assert "".join(box.letters for box in boxes_of(word)) == word
        assert len(boxes_of(word)) <= MOST_BOXES


@pytest.mark.parametrize(
    ("written", "intended", "emptied"),
    [
        ("nek", "neck", ["ck"]),
        ("sop", "stop", ["t"]),
        ("mak", "make", ["e"]),
        ("maik", "make", ["a", "e"]),
        ("catt", "cat", ["t"]),
        ("ckat", "cat", ["c"]),
        ("bead", "bed", ["e"]),
        ("wich", "which", ["wh"]),
        ("monday", "Monday", ["M"]),
        ("didnt", "didn't", ["'"]),
        ("icecream", "ice cream", ["c"]),
        ("*_**", "flag", ["l"]),
        ("zzz", "cat", ["c", "a", "t"]),
        ("cat", "cat", []),
    ],
)
def test_a_miss_empties_only_its_wrong_boxes(written, intended, emptied):
    assert [boxes_of(intended)[at].letters for at in missed_boxes(written, intended)] == emptied


def test_wrong_tiles_are_likely_mix_ups_that_have_been_taught():
    taught = Taught(frozenset({"k-", "m-", "i", "p-", "t-", "n-", "e", "-ck"}))
    assert sorted(tiles("neck", taught=taught)) == ["ck", "e", "i", "k", "m", "n"]
    assert sorted(tiles("duck", taught=Taught())) == ["ck", "d", "u"]


def test_a_first_sound_is_not_set_against_a_letter_that_sounds_the_same():
    for seed in range(30):
        assert "k" not in tiles("cat", [0], wrong=2, seed=seed, clear_of_doubt=True)


@pytest.mark.parametrize("word", ["duck", "ship", "hit", "bass", "dig", "sock", "rag"])
def test_no_wrong_tile_makes_a_rude_word_possible(word):
    for seed in range(4):
        for row in permutations(tiles(word, seed=seed), len(boxes_of(word))):
            assert "".join(row) not in LEXICON.rude


def test_a_word_whose_own_tiles_spell_a_rude_one_starts_with_a_box_filled():
    assert safely_emptied(boxes_of("hits"), range(4), LEXICON) == [1, 2, 3]


def test_the_boxes_that_stay_lit_are_no_rude_word():
    puzzle = mending_puzzle("frag", "flag", taught=None, lexicon=LEXICON, rng=Random(0))
    assert LEXICON.check("".join(slot.letters for slot in puzzle.slots)) is not Verdict.BLOCKED


def test_an_empty_box_tells_its_letters_only_as_a_hint():
    boxes = boxes_of("said")
    plain, guided = (puzzle_of(boxes, [1], tricky=(1, 2), guided=on) for on in (False, True))
    assert "ai" not in repr(plain)
    assert [slot.is_tricky for slot in plain.slots] == [False, True, False]
    assert guided.slots[1].hint == "ai"
