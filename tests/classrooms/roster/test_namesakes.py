import pytest

from classrooms.models import Student
from classrooms.names import Name
from classrooms.roster.matches import compare
from classrooms.roster.short_names import short_names


def name(text):
    given, _, family = text.partition("|")
    return Name(given, family)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("Maya|Brindlow, Leo|Tesmond", "Maya, Leo"),
        ("Maya|Brindlow, Maya|Tesmond", "Maya B., Maya T."),
        ("Maya|Brindlow, Maya|Bell", "Maya Br., Maya Be."),
        ("Maya|, Maya|Bell", "Maya, Maya B."),
        ("Maya|Bell, Maya|Bellow", "Maya Bell, Maya Bello."),
        ("José|Bell, Jose|Plume", "José B., Jose P."),
        ("Maya|Bell, MAYA|BELL, Maya|Plume", "Maya B. 1, MAYA B. 2, Maya P."),
        ("Maya|, Maya|, Maya 1|", "Maya 1 1, Maya 2, Maya 1 2"),
    ],
)
def test_children_see_as_much_of_a_name_as_tells_it_apart(names, shown):
    assert short_names([name(text) for text in names.split(", ")]) == shown.split(", ")


@pytest.mark.parametrize(
    ("listed", "is_alike"),
    [
        ("Jonathan|Brindlów", True),
        ("Jonathan|", True),
        ("Jonathan|B.", True),
        ("Jon|Brindlow", True),
        ("Brindlow|Jonathan", True),
        ("Jonathon|Brindlow", True),
        ("Jonathan Lee|Brindlow", True),
        ("Jonathan|Tesmond", False),
        ("Maya|Brindlow", False),
    ],
)
def test_another_way_to_write_a_name_is_a_likely_duplicate(listed, is_alike):
    student = Student(pk=1, given="Jonathan", family="Brindlow")

    [match] = compare([name(listed)], [student]).matches

    assert (match.is_certain, match.likeliest) == (False, student if is_alike else None)


def test_twins_on_one_list_are_not_taken_for_each_other():
    student = Student(pk=1, given="Maya", family="Brindlow")

    matches = compare([name("Mya|Brindlow"), name("Maya|Brindlow")], [student]).matches

    assert [match.candidates for match in matches] == [(), (student,)]
