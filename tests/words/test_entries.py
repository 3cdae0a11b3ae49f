import pytest

from words.entries import is_blocked, is_entry, is_known, key_of, tidy, with_usual_capitals
from words.features import explain
from words.lexicon import Verdict, standard_lexicon

ENTRIES = ["cat", "I", "Mrs", "Monday", "May", "didn't", "o'clock", "dog's", "dogs'", "T-shirt"]
ENTRIES += ["merry-go-round", "ice cream", "a lot", "Fourth of July", "Texas", "I'm", "he'll"]


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_entry_is_kept_as_written_and_raises_no_warning(entry):
    assert tidy(entry) == entry
    assert is_entry(entry)
    assert is_known(entry, standard_lexicon())
    assert not is_blocked(entry, standard_lexicon())


@pytest.mark.parametrize(
    "text", ["", "café", "4th", "-ing", "re-", "a--b", "'cat'", "Mrs.", "a b c d", "a" * 31, "a\n"]
)
def test_what_the_letter_board_cannot_spell_is_no_entry(text):
    assert not is_entry(text)


def test_what_a_word_processor_changed_is_straightened():
    assert tidy(" We’re ") == "We're"
    assert tidy("didn´t") == "didn't"
    assert tidy("ice\N{NO-BREAK SPACE} cream") == "ice cream"
    assert tidy("T\N{NON-BREAKING HYPHEN}shirt") == "T-shirt"


def test_entries_that_differ_only_in_capitals_are_one():
    assert key_of("March") == key_of("march")
    assert key_of("we’re") != key_of("were")


def test_a_list_in_capitals_keeps_only_those_that_belong():
    typed = ["FRIEND", "WEDNESDAY", "I’M", "MAY", "Ice Cream", "T-SHIRT"]
    usual = ["friend", "Wednesday", "I'm", "may", "ice cream", "T-shirt"]
    assert list(map(with_usual_capitals, typed)) == usual


@pytest.mark.parametrize("entry", ["Wensday", "did'nt", "ice creem", "freind's"])
def test_a_misspelled_entry_is_not_known(entry):
    assert not is_known(entry, standard_lexicon())


@pytest.mark.parametrize("text", ["Shit", "oh shit", "sh-it", "shit's", "Ice cream"])
def test_signs_and_capitals_hide_no_rude_or_refused_word(text):
    assert is_blocked(text, standard_lexicon().with_rulings(refused=["cream"]))


def test_the_games_still_take_no_names():
    assert standard_lexicon().check("monday") is Verdict.UNKNOWN


def wrong_patterns(written, entry):
    return [mark.pattern for mark in explain(written, entry).marks if not mark.right]


@pytest.mark.parametrize(
    ("written", "entry"),
    [("monday", "Monday"), ("Cat", "cat"), ("icecream", "ice cream"), ("hot dog", "hot-dog")],
)
def test_capitals_spaces_and_hyphens_belong_to_no_pattern(written, entry):
    assert explain(written, entry).marks
    assert wrong_patterns(written, entry) == []


@pytest.mark.parametrize("written", ["ice creem", "icecreem", "ice-creem"])
def test_each_word_of_an_entry_is_marked_at_its_own_letters(written):
    [mark] = [each for each in explain(written, "ice cream").marks if not each.right]

    assert mark.pattern == "ea"
    assert "".join(written[at] for at in mark.places) == "ee"


def test_only_a_wrong_capital_earns_the_note():
    assert [note.code for note in explain("munday", "Monday").notes] == ["capital"]
    assert explain("Munday", "Monday").notes == ()
    assert explain("*_****", "Monday").notes == ()
