import pytest

from classrooms.names import MAX_NAME_LENGTH, Name, clean_name
from classrooms.roster.parser import read_text
from tests.classrooms.roster.parser.lists import noted


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  Mary\xa0\tJo\n", "Mary Jo"),
        ("Jose\u0301", "José"),
        ("Jose\u200b\u0301", "José"),
        ("\u202eMaya\u202c\x00\x1b\ud800", "Maya"),
        ("mcWRENN", "mcWRENN"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u200d\u3164", ""),
    ],
    ids=ascii,
)
def test_cleaning_keeps_what_can_be_seen(typed, clean):
    assert clean_name(typed) == clean
    assert Name(typed, typed) == Name(clean, clean)


def test_a_very_long_name_is_cut_and_named():
    reading = read_text(f"Bo {'a' * 80}")

    assert reading.names == (Name("Bo", "a" * MAX_NAME_LENGTH),)
    assert noted(reading, "Cut short")
