import re

from games.octopus.rules.options import BLENDS, ENDINGS
from words.lexicon import Verdict, standard_lexicon
from words.meanings import MEANINGS, Meaning, all_meanings, meaning_of


def words_of(text):
    return re.findall(r"[a-z]+", text.lower())


def words_judged(verdict):
    used = {
        word
        for entry in all_meanings().values()
        for word in words_of(f"{entry.word} {entry.meaning} {entry.sentence}")
    }
    return {word for word in used if standard_lexicon().check(word) is verdict}


def test_a_word_has_a_meaning_and_a_sentence():
    assert meaning_of("snug") == Meaning("snug", "Warm and cozy.", "I feel snug under my blanket.")


def test_capitals_do_not_matter():
    assert meaning_of("SNUG") == meaning_of("snug")


def test_other_words_have_no_meaning():
    assert meaning_of("blick") is None
    assert meaning_of("") is None


def test_every_word_that_the_deck_can_make_has_a_meaning():
    made = {blend + ending for blend in BLENDS for ending in ENDINGS}
    deck = {word for word in made if standard_lexicon().check(word) is Verdict.OK}

    assert len(deck) > 150
    assert deck - all_meanings().keys() == set()


def test_the_words_of_the_pea_pods_example_have_meanings():
    assert {"cat", "bat", "hat", "bath"} <= all_meanings().keys()


def test_no_meaning_holds_a_blocked_word():
    assert words_judged(Verdict.BLOCKED) == set()


def test_every_meaning_is_spelled_correctly():
    assert words_judged(Verdict.UNKNOWN) <= {"a", "i"}  # too short for the game's dictionary


def test_each_sentence_uses_its_word_and_no_meaning_leans_on_it():
    for entry in all_meanings().values():
        assert entry.word in words_of(entry.sentence)
        assert entry.word not in words_of(entry.meaning)


def test_meanings_and_sentences_are_short_and_punctuated():
    for entry in all_meanings().values():
        for text in (entry.meaning, entry.sentence):
            assert re.fullmatch(r"[A-Z][A-Za-z, ]+[.?!]", text)
            assert len(words_of(text)) <= 12, text


def test_no_word_is_listed_twice():
    assert len(MEANINGS.read_text(encoding="utf-8").splitlines()) == len(all_meanings())
