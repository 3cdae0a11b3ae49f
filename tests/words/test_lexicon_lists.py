"""The lists that ship, as a teacher would judge them."""

import re

import pytest

from words.lexicon import Verdict, standard_lexicon

lexicon = standard_lexicon()


def each(words):
    return pytest.mark.parametrize("word", words.split())


@each("teddy axe grey donut app yay seagull stinky color ox am bot momma ribbit erasable")
def test_childrens_words_are_in_the_dictionary(word):
    assert lexicon.check(word) is Verdict.OK


@each("a cs ms ts hes mas iii xiv etc tv london colour can't t-shirt café 455")
def test_letters_abbreviations_names_and_numerals_are_not_words(word):
    assert lexicon.check(word) is Verdict.UNKNOWN


@each("crab clap snap hopped hoping babies boxes bigger swimming mice went dinosaurs")
def test_everyday_words_and_their_forms_are_familiar(word):
    assert lexicon.is_familiar(word)


@each("kill gun stab drug beer stupid fiscal invoice singed runned poop")
def test_violent_adult_and_unkind_words_are_never_offered(word):
    assert not lexicon.is_familiar(word)


@each("wen wont fer sot cant dinning")
def test_a_word_usually_hit_by_accident_scores_but_is_rare(word):
    assert lexicon.check(word) is Verdict.OK
    assert lexicon.is_rare(word)


@each("cat crabs slack prey fury catcher glittery ability photosynthesis kat")
def test_ordinary_words_and_non_words_are_not_rare(word):
    assert not lexicon.is_rare(word)


@each("crap prick spick twink crapped asses bitches fucking retarded fags")
def test_rude_words_are_blocked_in_every_form(word):
    assert lexicon.check(word) is Verdict.BLOCKED


@each("fuk fuc shyt kkk fuuuck asss f.u.c.k sh1t a$$ shít bigshit xfuckx big-ass peacockshit")
def test_respelled_disguised_and_embedded_rude_words_are_blocked(word):
    assert lexicon.check(word) is Verdict.BLOCKED


@each("fat pot banana class grass assess cocktail peacock grape spices hello saltwater gay")
def test_innocent_words_that_look_rude_stay_words(word):
    assert lexicon.check(word) is Verdict.OK


@each("clas gras asswer wat kat sipp frend cockroch scunthorpe he'll who're grass-hopper")
def test_innocent_non_words_are_only_unknown(word):
    assert lexicon.check(word) is Verdict.UNKNOWN


def test_a_phrase_is_judged_word_by_word():
    assert lexicon.check("you ass") is Verdict.BLOCKED
    assert lexicon.check("this hit") is Verdict.UNKNOWN
    assert lexicon.check("") is Verdict.UNKNOWN


def test_the_dictionary_holds_only_playable_words():
    assert all(re.fullmatch("[a-z]{2,}", word) for word in lexicon.words)
    assert lexicon.words.isdisjoint(lexicon.rude)


def test_every_familiar_word_is_allowed_and_none_is_rare():
    assert all(lexicon.check(word) is Verdict.OK for word in lexicon.familiar)
    assert lexicon.rare <= lexicon.words - lexicon.familiar
