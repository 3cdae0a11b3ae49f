"""The parts of the recording script that need none of its models."""

import sys

import pytest

from tests.harness.processes import ROOT
from words.lexicon import Lexicon, standard_lexicon

sys.path.append(str(ROOT / "scripts"))

from record_speech import batches
from speech.clip_store import ClipStore, Row
from speech.judge import Judge
from speech.lines import Group, game_phrases, wanted_groups
from speech.pronouncer import Pronouncer, Unpronounceable

JUDGE = Judge(Lexicon(words=frozenset({"clap", "crap"}), rude=frozenset({"crap"})))
PRONOUNCER = Pronouncer(
    {
        **{"hop": "hˈɑp", "hope": "hˈOp", "cry": "kɹˈI", "wait": "wˈAt", "box": "bˈɑks"},
        **{"of": "ʌv", "Monday": "mˈʌndˌA", "wind": {"DEFAULT": "wˈɪnd", "VERB": "wˈInd"}},
    }
)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("The word is cat.", "the word is, CAT!"),
        ("sun", "Son."),
        ("they're", "There"),
        ("It’s your turn.", "It's your turn."),
        ("Tap your peas.", "Tap your P's."),
        ("You have forty-five peas, not ten.", "You have 45 peas, not 10."),
        ("Not any more.", "Not anymore."),
        ("splash", "splash, splash, spl"),
        ("The word is cat.", "The word is cat. The word is"),
    ],
)
def test_a_take_passes_if_it_sounds_the_same(text, heard):
    assert JUDGE.is_right(text, heard)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("pin", "pen"),
        ("slip", "lip"),
        ("sun", "a sun"),
        ("sun", "suns"),
        ("sun", "sun s"),
        ("sun", "sun sun fun"),
        ("get", "git"),
        ("we'll", "well"),
        ("The word is cat.", "The word is cat. Thank you."),
        ("cat", ""),
        ("crap", "crap"),
    ],
)
def test_a_take_fails_if_it_is_misheard_or_rude(text, heard):
    assert not JUDGE.is_right(text, heard)


def test_a_starred_out_word_is_rude():
    assert JUDGE.is_rude("The word is c***.")


@pytest.mark.parametrize(
    ("entry", "phonemes"),
    [
        ("hoped", "hˈOpt"),
        ("hopping", "hˈɑpɪŋ"),
        ("cries", "kɹˈIz"),
        ("waited", "wˈATᵻd"),
        ("boxes", "bˈɑksᵻz"),
        ("monday", "mˈʌndˌA"),
        ("of", "ˈʌv"),  # stressed, when it stands alone
        ("banana", "bənˈænə"),  # from CMUdict
    ],
)
def test_a_word_is_pronounced_from_its_entry_or_its_base(entry, phonemes):
    assert PRONOUNCER.alone(entry) == phonemes


@pytest.mark.parametrize(
    ("sentence", "phonemes"),
    [
        ("We wind the string.", "wˈInd"),
        ("The wind blows.", "wˈɪnd"),
        ("I like to read.", "ɹˈid"),
        ("She read my book.", "ɹˈɛd"),
        ("A whale lives in the sea.", "lˈɪvz"),
        ("They saved our lives.", "lˈIvz"),
    ],
)
def test_the_sentence_tells_how_a_word_is_said(sentence, phonemes):
    assert phonemes in PRONOUNCER.sentence(sentence)


def test_a_word_that_no_dictionary_has_is_not_guessed_at():
    with pytest.raises(Unpronounceable):
        PRONOUNCER.alone("zorblat")


def test_each_text_is_wanted_once_and_a_refused_word_never():
    groups = wanted_groups(standard_lexicon().with_rulings(refused=["frog"]))
    texts = [text for group in groups for text in group.texts]

    assert len(texts) == len(set(texts))
    assert {"Tap your name.", "flag", "wednesday", "didn't", "ice cream", "pumpkin"} <= set(texts)
    assert "frog" not in texts


def test_the_phrases_are_the_games_prompts_and_refusals():
    assert {"Tap your name.", "Spin again!", "Try another word."} <= set(game_phrases())


@pytest.fixture
def open_store(tmp_path):
    return lambda: ClipStore(tmp_path / "recordings.tsv", tmp_path / "speech")


def test_every_group_is_tried_before_a_hard_word_gets_more_takes(open_store):
    groups = [Group("words", ["cat", "pet"], 1, 3, is_words=True), Group("phrases", ["Go!"], 1, 1)]
    store, spoken = open_store(), []

    for takes in batches(groups, store):
        for take in takes:
            spoken.append(take.spoken)
            store.add(take.spoken, b"sound" if take.spoken == "cat" else None)

    assert spoken == ["cat", "pet", "Go!", "pet", "The word is pet."]


def test_a_later_run_goes_on_where_the_last_one_stopped(open_store):
    store = open_store()
    store.add("Spin!", None)
    store.add("Go!", b"sound")
    store.save()

    [take] = next(batches([Group("phrases", ["Go!", "Spin!"], 4, 4)], open_store()))

    assert open_store().row("Spin!") == Row("", 1)
    assert take.text == "Spin!"


def test_a_clip_goes_when_its_text_is_no_longer_wanted(open_store):
    store = open_store()
    store.add("Old.", b"old sound")
    store.add("New.", b"new")

    store.keep_only({"New."})

    assert list(open_store().rows) == ["New."]
    assert store.size() == len(b"new")


def test_a_deleted_clip_is_owed_again(open_store, tmp_path):
    store = open_store()
    store.add("Go!", b"sound")
    store.save()

    (tmp_path / "speech" / store.rows["Go!"].file).unlink()

    assert open_store().rows == {}
