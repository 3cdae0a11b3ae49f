import re
import sys
from pathlib import Path

import pytest

from words.lexicon import Lexicon, Verdict, standard_lexicon
from words.meanings import Meaning
from words.speech import RECORDINGS, all_recordings, meaning_line, recording_of, word_line

ROOT = Path(__file__).resolve().parents[2]
CLIPS = ROOT / "static" / "speech"
sys.path.append(str(ROOT / "scripts"))

from speech.clip_store import ClipStore, Row  # noqa: E402
from speech.judge import Judge  # noqa: E402
from speech.lines import DECK, FAMILIAR, LISTS, MEANINGS, PHRASES, game_phrases, wanted_lines  # noqa: E402

LEXICON = Lexicon(
    words=frozenset({"clap", "crap", "cat", "ox", "yak", "yew", "otter"}),
    familiar=frozenset({"clap", "cat", "ox", "yak", "yew", "otter"}),
    rude=frozenset({"crap"}),
)
JUDGE = Judge(LEXICON, {"sun": "S AH N", "son": "S AH N", "pin": "P IH N", "pen": "P EH N"})


def test_a_word_is_spoken_inside_a_sentence():
    assert word_line("CAT") == "The word is cat."


def test_a_meaning_is_spoken_with_its_sentence():
    twice = Meaning("twice", "Two times.", "I hop twice.")

    assert meaning_line(twice) == "Twice means two times. I hop twice."


def test_a_recording_is_found_by_its_exact_text():
    assert (ROOT / "static" / recording_of(word_line("cat"))).is_file()
    assert recording_of("the word is cat") is None


def test_a_text_that_never_passed_has_no_recording():
    rows = [line.split("\t") for line in RECORDINGS.read_text(encoding="utf-8").splitlines()]

    assert all(recording_of(text) is None for text, file, _ in rows if not file)


def test_the_table_and_the_folder_hold_the_same_clips():
    assert sorted(all_recordings().values()) == sorted(clip.name for clip in CLIPS.iterdir())


def test_the_clips_stay_under_ten_megabytes():
    assert sum(clip.stat().st_size for clip in CLIPS.iterdir()) < 10_000_000


def test_no_recording_speaks_a_blocked_word():
    spoken = set(re.findall(r"[a-z]+", " ".join(all_recordings()).lower()))

    assert {word for word in spoken if standard_lexicon().check(word) is Verdict.BLOCKED} == set()


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("The word is cat.", "the word is, CAT!"),
        ("The word is sun.", "The word is son."),
        ("It’s your turn.", "It's your turn."),
        ("You have forty-five peas, not ten.", "You have 45 peas, not 10."),
        ("Not any more.", "Not anymore."),
    ],
)
def test_a_take_passes_if_it_sounds_the_same(text, heard):
    assert JUDGE.is_right(text, heard)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("The word is pin.", "The word is pen."),
        ("The word is slip.", "The word is lip."),
        ("The word is cat.", "The word is cat. Thank you."),
        ("The word is cat.", ""),
        ("The word is crap.", "The word is crap."),
    ],
)
def test_a_take_fails_if_it_is_misheard_or_rude(text, heard):
    assert not JUDGE.is_right(text, heard)


def test_a_starred_out_word_is_rude():
    assert JUDGE.is_rude("The word is c***.")


def test_lines_are_wanted_in_order_of_need():
    wanted = wanted_lines(["Your turn!"], LEXICON, lambda word: float(word == "yew"))

    assert [(text.split(" means ")[0], group) for text, group in wanted.items()] == [
        ("Your turn!", PHRASES),
        ("The word is clap.", DECK),
        ("Clap", MEANINGS),
        ("Cat", MEANINGS),
        ("The word is cat.", LISTS),
        ("The word is ox.", LISTS),
        ("The word is yew.", FAMILIAR),
        ("The word is yak.", FAMILIAR),
    ]


def test_the_phrases_are_the_games_prompts_and_refusals():
    assert {"Tap your name.", "Spin again!", "Try another word."} <= set(game_phrases())


@pytest.fixture
def open_store(tmp_path):
    return lambda: ClipStore(tmp_path / "recordings.tsv", tmp_path / "speech")


def test_a_later_run_knows_what_was_recorded_and_what_was_given_up(open_store):
    open_store().add("Spin!", None, takes=4)
    open_store().add("Go!", None, takes=4)
    open_store().add("Go!", b"sound", takes=1)

    rows = open_store().rows
    assert rows["Spin!"] == Row("", 4)
    assert rows["Go!"].file
    assert rows["Go!"].takes == 5


def test_a_clip_goes_when_its_text_is_no_longer_wanted(open_store):
    store = open_store()
    store.add("Old.", b"old sound", takes=1)
    store.add("New.", b"new", takes=1)

    store.keep_only({"New."})

    assert list(open_store().rows) == ["New."]
    assert store.size() == len(b"new")


def test_a_deleted_clip_is_owed_again(open_store, tmp_path):
    store = open_store()
    store.add("Go!", b"sound", takes=1)

    (tmp_path / "speech" / store.rows["Go!"].file).unlink()

    assert open_store().rows == {}
