"""A class list that changes during the year. The class has Maya, Leo and Zoë."""

import pytest

from classrooms.names import Name
from classrooms.roster import enrollment, students
from classrooms.roster.capitals import with_tidy_capitals
from classrooms.roster.matches import completed
from tests.classrooms.class_helpers import (
    attempt,
    confirm,
    make_class,
    make_teacher,
    names_in,
    preview,
    text_of,
)

THE_CLASS = ["Leo Tesmond", "Maya Brindlow", "Zoë Quillfeather"]


def listing(*names):
    return {"names": "\n".join(names)}


def enrolled(classroom):
    return [student.full_name for student in classroom.students.enrolled()]


def test_the_preview_says_who_is_new_here_already_and_missing(client, classroom, zoe):
    page = preview(client, classroom, listing("MAYA BRINDLOW", "Leo Tesmond", "Ida Fenwold"))

    for heading in (
        "New: 1",
        "Already in this classroom: 2 Maya Brindlow; Leo Tesmond.",
        "In this classroom, but not on your list: 1",
    ):
        assert heading in text_of(page)
    confirm(client, classroom, page)
    assert enrolled(classroom) == ["Ida Fenwold", *THE_CLASS]
    confirm(client, classroom, page, {"archive": zoe.pk})
    assert enrolled(classroom) == ["Ida Fenwold", *THE_CLASS[:2]]


def test_a_child_whom_she_renamed_is_asked_about_and_keeps_that_name(client, classroom, leo):
    page = preview(client, classroom, listing("Robert Tesmond", *THE_CLASS[1:]))

    assert "Choose who this is" in text_of(confirm(client, classroom, page))
    confirm(client, classroom, page, {"row-0-who": leo.pk})

    assert names_in(classroom) == THE_CLASS


def test_any_name_can_be_matched_to_a_child_whom_the_list_lacks(client, classroom, leo):
    page = preview(client, classroom, listing("Kit Oak", *THE_CLASS[1:]))

    assert "Same as Leo Tesmond" in text_of(page)
    confirm(client, classroom, page, {"row-0-who": leo.pk})
    assert names_in(classroom) == THE_CLASS


def test_the_schools_file_gives_last_names_and_she_tells_the_avas_apart(client, teacher):
    classroom = make_class(teacher, "Ava\nBen\nCara")
    ava = classroom.students.get(given="Ava")
    attempt(ava, "frog")
    page = preview(client, classroom, listing("Ava Marsh", "Ava Oak", "BEN Ash", "Cara Wren"))

    page = confirm(client, classroom, page)
    assert text_of(page).count("Choose who this is") == 2
    for _ in range(2):
        confirm(client, classroom, page, {"row-0-who": "new", "row-1-who": ava.pk})

    assert names_in(classroom) == ["Ava Marsh", "Ava Oak", "Ben Ash", "Cara Wren"]
    assert classroom.students.get(attempts__written="frog").short_name == "Ava O."


def test_a_lone_newcomer_is_never_taken_for_a_classmate_unasked(client, teacher):
    classroom = make_class(teacher, "Ava\nBen\nCara")

    page = confirm(client, classroom, preview(client, classroom, listing("Ava Marsh")))

    assert "Choose who this is" in text_of(page)
    assert names_in(classroom) == ["Ava", "Ben", "Cara"]


def test_a_new_child_with_a_classmates_very_name_can_be_added(client, classroom):
    page = preview(client, classroom, listing("Leo Tesmond"))

    for _ in range(2):
        confirm(client, classroom, page, {"row-0-who": "new"})

    assert classroom.students.filter(given="Leo").count() == 2


def test_she_says_which_of_two_namesakes_a_list_still_has(client, teacher):
    classroom = make_class(teacher, "Ava\nAva\nBen")
    first, second = classroom.students.filter(given="Ava")
    page = preview(client, classroom, listing("Ava", "Ben"))

    assert "In this classroom, but not on your list: 2" in text_of(page)
    confirm(client, classroom, page, {"row-0-who": second.pk, "archive": first.pk})

    assert enrolled(classroom) == ["Ava (2)", "Ben"]


def test_an_archived_child_who_is_listed_again_is_restored_only_on_her_word(client, classroom, leo):
    enrollment.archive_student(leo)
    page = preview(client, classroom, listing(*THE_CLASS))

    assert "Restore Leo Tesmond" in text_of(page)
    confirm(client, classroom, page, {"row-0-who": "leave-out"})
    assert enrolled(classroom) == THE_CLASS[1:]
    confirm(client, classroom, page, {"row-0-who": leo.pk})
    assert enrolled(classroom) == names_in(classroom) == THE_CLASS


def test_choices_that_cannot_all_hold_change_nothing(client, classroom, leo):
    stranger = make_class(make_teacher("other"), "Kit").students.get()
    page = preview(client, classroom, listing("Kit Oak", "Ida Fenwold"))

    for choices, message in [
        ({"row-0-who": leo.pk, "row-1-who": leo.pk}, "chosen for two names"),
        ({"row-0-who": leo.pk, "archive": leo.pk}, "also checked to be archived"),
        ({"row-0-who": stranger.pk, "archive": stranger.pk}, "no longer in this classroom"),
        ({"row-0-who": "9" * 30, "newest": "9" * 5_000}, "no longer in this classroom"),
    ]:
        assert message in text_of(confirm(client, classroom, page, choices))

    assert enrolled(classroom) == THE_CLASS
    assert enrolled(stranger.classroom) == ["Kit"]


def test_tidying_and_swapping_keep_her_corrections_and_choices(client, teacher):
    classroom = make_class(teacher)
    page = preview(client, classroom, listing("NGUYỄN LINH", "OAK KIT", "FENWOLD IDA", "ASH BO"))

    page = confirm(client, classroom, page, {"edit": "capitals", "row-3-who": "leave-out"})
    page = confirm(client, classroom, page, {"edit": "swap", "row-2-family": "Idah"})
    page = confirm(client, classroom, page, {"edit": "row-1"})
    assert names_in(classroom) == []
    confirm(client, classroom, page)

    assert names_in(classroom) == ["Idah Fenwold", "Linh Nguyễn", "Oak Kit"]


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("ANNE-SOPHIE|O'TARROW", "Anne-Sophie|O'Tarrow"),
        ("tobias|mcwrenn", "Tobias|McWrenn"),
        ("MARY JO|VAN DER PLUME", "Mary Jo|van der Plume"),
        ("ABE|VENNICK III", "Abe|Vennick III"),
        ("TJ|VAN", "TJ|Van"),
        ("deShawn|Van Oak", "deShawn|Van Oak"),
        ("小岚|林", "小岚|林"),
    ],
)
def test_capitals_are_tidied_as_people_write_names(typed, tidy):
    assert with_tidy_capitals(Name(*typed.split("|"))) == Name(*tidy.split("|"))


@pytest.mark.parametrize(
    ("own", "listed", "result"),
    [
        ("Bobby|", "Robert|Tesmond", "Bobby|Tesmond"),
        ("Maya|B.", "Maya|Brindlow", "Maya|Brindlow"),
        ("Mary|Jo", "Mary Jo|van der Plume", "Mary Jo|van der Plume"),
        ("Maya|Brindlow", "Maya|B.", "Maya|Brindlow"),
        ("Maya|Brindlow", "MAYA|BRINDLOW", "Maya|Brindlow"),
        ("Linh|", "Nguyễn|Linh", "Linh|"),
    ],
)
def test_a_match_takes_only_a_last_name_that_was_lacking(own, listed, result):
    own, listed, result = (Name(*each.split("|")) for each in (own, listed, result))

    assert completed(own, listed) == result


def test_names_are_in_the_order_that_people_sort_them(teacher):
    names = ["Ángel", "Ava", "deShawn", "Łucja", "Maya 2", "Maya 10", "Øyvind", "Zoe"]
    classroom = make_class(teacher)

    students.add_students(classroom=classroom, names=[Name(each, "") for each in reversed(names)])

    assert [student.short_name for student in classroom.students.all()] == names


def test_a_name_corrected_into_a_classmates_is_not_added_unasked(client, classroom):
    page = preview(client, classroom, listing("Kit Oak"))

    page = confirm(client, classroom, page, {"row-0-given": "Leo", "row-0-family": "Tesmond"})

    assert "Leo Tesmond is here already" in text_of(page)
    assert names_in(classroom) == THE_CLASS
