"""What a school's records add to a class list: initials, placeholders, adults and further rows."""

import pytest

from classrooms.roster.parser import read_text
from tests.classrooms.roster.parser.lists import noted, who

ONEROSTER = "sourcedId,status,enabledUser,username,givenName,familyName,grades\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Maya R. Brindlow\nOren J Tesmond Jr.", "Maya|Brindlow; Oren|Tesmond Jr."),
        ("First,Last\nMaya R.,Brindlow\nAbe III,Vennick", "Maya|Brindlow; Abe|Vennick III"),
        ("First,Last\nA. J.,Brindlow\nNhư Ý,Trần", "A. J.|Brindlow; Như Ý|Trần"),
        ("Maya B.\nMaya T.", "Maya|B.; Maya|T."),
        ("FNU Sutarmi\nWulan LNU\nMin Na", "Sutarmi|; Wulan|; Min|Na"),
    ],
)
def test_a_first_name_is_the_one_that_the_child_goes_by(text, expected):
    assert who(read_text(text)) == expected


@pytest.mark.parametrize(
    ("heading", "first", "second", "children"),
    [
        ("Student ID", "501", "501", 1),
        ("Student Number", "501", "501", 1),
        ("Student ID", "501", "502", 2),
        ("Guardian", "Pat Ash", "Lee Ash", 1),
        ("Guardian,ID", "Pat Ash,501", "Lee Ash,502", 2),
        ("School ID", "7", "7", 2),
    ],
)
def test_two_rows_are_one_child_only_where_the_list_shows_it(heading, first, second, children):
    reading = read_text(f"First,Last,{heading}\nBo,Ash,{first}\nBo,Ash,{second}")

    assert len(reading.names) == children
    assert noted(reading, "same student", "Bo Ash")


def test_a_oneroster_file_without_roles_brings_in_no_adult_and_no_leaver():
    rows = "u1,,true,a,Hester,Oak,\nu2,,true,b,Bo,Ash,01\nu3,,false,c,Ida,Fenwold,01"

    reading = read_text(ONEROSTER + rows)

    assert who(reading) == "Bo|Ash"
    assert noted(reading, "may be adults", "Hester Oak")
    assert noted(reading, "have left", "Ida Fenwold")


def test_a_oneroster_file_without_roles_or_grades_says_that_adults_may_be_listed():
    reading = read_text(ONEROSTER + "u1,,true,a,Hester,Oak,\nu2,,true,b,Bo,Ash,")

    assert who(reading) == "Hester|Oak; Bo|Ash"
    assert noted(reading, "roles.csv")


def test_a_childs_rows_are_one_although_one_ends_in_a_period():
    assert who(read_text("ID,First,Last\n501,Maya,Brindlow\n501,Maya,Brindlow.")) == "Maya|Brindlow"


def test_every_emoji_after_a_name_is_left_off():
    assert (
        who(read_text("Maya Brindlow 👩\u200d💻 ✅\nLeo Tesmond")) == "Maya|Brindlow; Leo|Tesmond"
    )
