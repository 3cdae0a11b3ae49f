import json

import msgspec
import pytest

from classrooms.exceptions import ServiceError
from classrooms.reports.assessment import assess
from classrooms.reports.assessment_input import MAX_BYTES, read_answers
from tests.classrooms.reports.learner.children import (
    INVENTORY,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    weekly,
)
from tests.harness.site import manage

PLAIN = "Zoë\tfn\tfan\t2026-09-04\nZoë\t\tpet\t2026-09-04\nBen\tdig\tdig\t2026-09-11\n"
BLENDS_MISSED = "cat ship chin bath fog/frog cab/crab dum/drum jup/jump"


def assessed(rows):
    return msgspec.to_builtins(assess("Ava", rows))


def lines_of(student, rows):
    return "".join(f"{student}\t{row.written}\t{row.intended}\t{row.day}\n" for row in rows)


def test_it_prints_a_line_for_each_student_as_of_their_last_check_and_stores_nothing(tmp_path):
    stuck = weekly(*[BLENDS_MISSED] * 3)
    text = lines_of("Zoë", reversed(stuck)) + lines_of("Max", check(RANDOM_KEYS, week=30))

    result = manage("assess", data=tmp_path, input=text)

    zoe, wild = map(json.loads, result.stdout.splitlines())
    assert zoe == {
        "student": "Zoë",
        "start": "blend",
        "needs": ["blend"],
        "watch": [],
        "secure": ["initial-consonant", "final-consonant", "short-vowel", "digraph"],
        "blends": {"cr": "watch", "dr": "watch", "fr": "watch", "-mp": "watch"},
        "trends": {"blend": "stuck"},
        "doubtful": False,
    }
    assert (wild["doubtful"], wild["start"], wild["needs"], wild["blends"]) == (True, None, [], {})
    assert (result.returncode, result.stderr) == (0, "")
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_it_names_a_bad_line_answers_the_rest_and_fails(tmp_path):
    result = manage("assess", data=tmp_path, input=f"{PLAIN}Ben dig dig\nBen\tzorp\tzorb\t2026-9-4")

    assert len(result.stdout.splitlines()) == 2
    assert "Line 4: give the student" in result.stderr
    assert "they show no feature: zorb." in result.stderr
    assert result.returncode == 1


def test_a_perfect_speller_has_no_start_and_every_feature_and_blend_is_secure():
    result = assessed(check(INVENTORY))

    assert (result["start"], result["needs"], result["watch"]) == (None, [], [])
    assert len(result["secure"]) == 8
    assert set(result["blends"].values()) == {"secure"}


def test_a_child_with_no_miss_in_easy_words_has_no_start():
    assert assessed(check("cat bed pig mop"))["start"] is None


def test_a_child_who_writes_no_vowels_needs_nothing_above_them():
    result = assessed(check(NO_VOWELS))

    assert (result["start"], result["needs"]) == ("short-vowel", ["short-vowel"])


def test_soft_c_is_named_as_words_explain_names_it():
    result = assessed(check(f"{INVENTORY} fase/face rase/race nise/nice"))

    assert result["needs"] == ["final-consonant"]
    assert "final-consonant" not in result["secure"]


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.encode("utf-16"),
        PLAIN.replace("Zoë\t\t", "Zoe\u0308\u200b\xa0\t\t").encode(),
        PLAIN.replace("\t", ";").encode(),
        PLAIN.replace("\t", ",").replace("Ben", '"Ben"').encode(),
        f"Student\tWritten\tIntended\tDate\n\n{PLAIN}\t\t\t\n".encode(),
        PLAIN.replace("\t", " \t ").replace("\n", "\t\n").encode(),
        PLAIN.replace("dig\tdig", "DIG.\tDig").replace("\t\t", "\t-\t").encode(),
        PLAIN.replace("2026-09-11", "2026/9/11 09:30:00").encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(data):
    assert read_answers(data) == read_answers(PLAIN.encode())


def test_with_no_dates_all_is_one_check():
    [rows] = read_answers(b"Ava\tfn\tfan\nAva\tpt\tpet\t\n").rows.values()

    assert len({(row.day, row.session_id) for row in rows}) == 1


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Ben\tdig", "with a tab between them"),
        ("Ben\tdig\tdig\t2026-09-11\textra", "with a tab between them"),
        ("\tdig\tdig\t2026-09-11", "the student’s name"),
        ("Ben\tdig\t\t2026-09-11", "must be one word"),
        ("Ben\tdig\t2026-09-11", "not “2026-09-11”"),
        ("Ben\tdig\tdig\t01/02/2026", "YYYY-MM-DD"),
        ("Ben\tdig\tdig\t2026-02-30", "YYYY-MM-DD"),
        ("Ben\tdig\tdig", "give this one its date"),
    ],
)
def test_a_bad_line_is_named_with_what_to_do(line, why):
    answers = read_answers((PLAIN + line).encode())

    [problem] = answers.problems
    assert problem.startswith("Line 4: ")
    assert why in problem
    assert answers.rows == read_answers(PLAIN.encode()).rows


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
@pytest.mark.parametrize("written", ["x" * 500, "1234", "é😀", '"ca', "c a t"])
def test_any_answer_on_any_day_is_assessed(written, day):
    [rows] = read_answers(f"Ava\t{written}\tcat\t{day}".encode()).rows.values()

    assert assessed(rows)["needs"] == []


def test_no_input_is_no_students_and_too_much_or_no_text_is_refused():
    assert read_answers(b"").rows == {}
    with pytest.raises(ServiceError, match="over 10 MB"):
        read_answers(b"a" * (MAX_BYTES + 1))
    with pytest.raises(ServiceError, match="not text"):
        read_answers(b"PK\x03\x04" + bytes(range(256)) * 4)
