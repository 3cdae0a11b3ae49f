import subprocess
import sys
from pathlib import Path

import pytest

from words.guesser.parts import Part, sounded_out
from words.sounds import sounds_of

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "scripts"))

from guesser.alignment import key_of, parts_of, readings_of  # noqa: E402
from guesser.corpora import is_held_out, scored_pairs  # noqa: E402

ROWS = [
    line.split("\t")
    for line in (ROOT / "words" / "data" / "guessable.tsv").read_text().splitlines()
]


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("jumped", "j:JH:f u:AH:v m:M:n p:P:b ed:T:e"),
        ("boat", "b:B:f oa:OW:v t:T:a ::x"),
        ("made", "m:M:f a:EY:v d:D:a e::u"),
        ("little", "l:L:f i:IH:v tt:DX:a le:AXL:v"),
        ("trip", "t:TR:f r:R:b i:IH:v p:P:a"),
        ("lemon", "l:L:f e:EH:v m:M:a o:AX:w n:N:a"),
    ],
)
def test_a_words_letters_are_shared_among_its_sounds(word, parts):
    assert parts_of(word, sounds_of(word)[0]) == [Part.parse(part) for part in parts.split()]


def test_every_shipped_word_is_spelled_by_its_parts_in_sounds_that_have_spellings():
    parsed = {text: Part.parse(text) for text in {p for row in ROWS for p in row[3].split()}}
    assert {part.sound for part in parsed.values()} <= set(sounded_out())
    for word, _, _, parts in ROWS:
        assert "".join(parsed[part].letters for part in parts.split()) == word


def test_the_shipped_parts_are_those_that_the_build_makes():
    for word, _, key, parts in ROWS[::150]:
        built = readings_of(word)
        assert (key, parts) in [(key_of(each), " ".join(map(str, each))) for each in built]


def test_only_a_non_word_for_a_word_is_scored(tmp_path):
    path = tmp_path / "sample.tsv"
    path.write_text("Kamp\tCamp\nsip\tslip\nalot\ta lot\n\n")
    assert scored_pairs(path) == [("kamp", "camp")]


def test_about_half_of_the_words_are_held_out():
    assert 0.45 < sum(is_held_out(row[0]) for row in ROWS) / len(ROWS) < 0.55


def test_the_measure_counts_hits_and_misses_and_shows_what_the_pod_adds(tmp_path):
    (tmp_path / "sample.tsv").write_text("kamp\tcamp\njumpt\tzebra\n")
    command = [sys.executable, ROOT / "scripts" / "measure_guesser.py", tmp_path, "--games", "5"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    table = {name: cells for name, *cells in (line.split("\t") for line in lines)}
    assert table["sample, whole"][:3] == ["2", "50.0%", "50.0%"]
    alone, helped = table["simulated, alone"], table["simulated, with pod and hand"]
    assert float(helped[2].rstrip("%")) > float(alone[2].rstrip("%"))
