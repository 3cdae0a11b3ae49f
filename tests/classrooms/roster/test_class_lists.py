import json

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session

from classrooms.models import Classroom
from tests.classrooms.class_helpers import (
    confirm,
    inputs_of,
    make_class,
    names_in,
    preview,
    text_of,
    upload,
    url,
)
from tests.classrooms.roster.parser.test_samples import EXPECTED, READABLE, SAMPLES

NEW = {"name": "Room 3", "grade": 2}


@pytest.fixture
def empty(teacher):
    return make_class(teacher)


def test_a_clean_paste_goes_straight_to_play(client, teacher):
    response = client.post(url("new-classroom"), {**NEW, "names": "Maya Brindlow\r\nLeo"})

    classroom = teacher.classrooms.get()
    assert response.url == url("classroom", classroom)
    assert (classroom.grade, names_in(classroom)) == (2, ["Leo", "Maya Brindlow"])


def test_a_likely_duplicate_in_the_list_is_named_before_anyone_is_added(client, teacher):
    names = "Maya Brindlow\nLeo Tesmond\nMAYA BRINDLOW"
    page = client.post(url("new-classroom"), {**NEW, "names": names}, follow=True)

    classroom = teacher.classrooms.get()
    assert "more than once, and were all kept: “Maya Brindlow” and “MAYA BRINDLOW”" in text_of(page)
    assert names_in(classroom) == []
    confirm(client, classroom, page, {"row-2-who": "leave-out"})
    assert names_in(classroom) == ["Leo Tesmond", "Maya Brindlow"]


def test_a_list_that_cannot_be_read_makes_no_classroom_and_keeps_what_was_typed(client, teacher):
    page = client.post(url("new-classroom"), {**NEW, "names": "Maya Brindlow\n" * 201})

    assert "at most 200 students" in text_of(page)
    assert 'value="Room 3"' in page.text
    assert not Classroom.objects.exists()


@pytest.mark.parametrize("file", READABLE)
def test_an_upload_adds_its_students_once_however_often_it_comes(client, empty, file):
    data = (SAMPLES / file).read_bytes()
    page = preview(client, empty, upload(data))

    confirm(client, empty, page)
    confirm(client, empty, page)
    confirm(client, empty, preview(client, empty, upload(data)))

    stored = empty.students.order_by("pk").values_list("given", "family")
    assert list(map(list, stored)) == EXPECTED[file]["students"]


def test_a_preview_stores_nothing(client, empty):
    files = set(settings.DATA_FOLDER.rglob("*"))

    page = preview(client, empty, upload(b"First name,Last name,Born\nMaya,Brindlow,2019-03-04"))

    assert 'value="Brindlow"' in page.text
    assert names_in(empty) == []
    assert "Brindlow" not in json.dumps([each.get_decoded() for each in Session.objects.all()])
    assert set(settings.DATA_FOLDER.rglob("*")) == files


@pytest.mark.parametrize("as_file", [False, True])
def test_a_column_and_a_name_can_be_fixed_in_the_preview(client, empty, as_file):
    text = "First name,Last name,Goes by\nMargaret,Brindlow,Meg\nLeopold,Tesmond,Lep"
    page = preview(client, empty, upload(text.encode()) if as_file else {"names": text})

    columns = {"layout-chosen": "yes", "layout-given": 2, "layout-family": 1}
    page = preview(client, empty, {**inputs_of(page, url("add-students", empty)), **columns})
    confirm(client, empty, page, {"row-1-given": " Leo "})

    assert names_in(empty) == ["Leo Tesmond", "Meg Brindlow"]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"layout-given": 0, "layout-family": 0}, "two different columns"),
        ({"layout-family": 1}, "Choose the first names too"),
        ({"layout-given": 0, "layout-whole": 1}, "either first names or whole names"),
        ({"layout-given": 99}, "valid choice"),
    ],
)
def test_columns_that_make_no_sense_are_explained(client, empty, columns, message):
    names = "First name,Last name\nMaya,Brindlow"

    page = preview(client, empty, {"names": names, "layout-chosen": "yes", **columns})

    assert message in text_of(page)
    assert 'value="Brindlow"' in page.text


def test_an_emptied_first_name_adds_nobody_and_loses_no_correction(client, empty):
    page = preview(client, empty, {"names": "Maya Brindlow\nLeo Tesmond"})

    page = confirm(client, empty, page, {"row-0-given": "", "row-1-given": "Leon"})

    assert "Type a first name" in text_of(page)
    assert names_in(empty) == []
    confirm(client, empty, page, {"row-0-given": "Mia"})
    assert names_in(empty) == ["Leon Tesmond", "Mia Brindlow"]


def test_a_second_line_with_a_known_name_is_a_second_child(client, classroom):
    confirm(client, classroom, preview(client, classroom, {"names": "Leo Tesmond\nLeo Tesmond"}))

    assert names_in(classroom)[:2] == ["Leo Tesmond (1)", "Leo Tesmond (2)"]


def test_a_classroom_takes_200_students_and_no_more(client, empty):
    names = "\n".join(f"Maya {a}{b}ton" for a in "BCDFGHJKLM" for b in "abcdefghijklmnopqrst")
    confirm(client, empty, preview(client, empty, {"names": names}))

    page = confirm(client, empty, preview(client, empty, {"names": "Leo Tesmond"}))

    assert "at most 200 students" in text_of(page)
    assert empty.students.count() == 200


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: {"names": " "}, "Paste some names"),
        (lambda: {"names": "Ma\0ya"}, "Null characters"),
        (lambda: {"carried": "é"}, "Choose it again"),
        (lambda: upload(b""), "empty"),
        (lambda: upload(b"a" * (5 * 1024 * 1024 + 1)), "5 MB"),
        (lambda: {"names": "Maya", **upload(b"Leo")}, "not both"),
    ],
)
def test_a_list_that_is_refused_says_why(client, empty, data, message):
    assert message in text_of(preview(client, empty, data()))


@pytest.mark.parametrize("count", ["", "-1", "x", "9" * 30])
def test_a_mangled_confirmation_adds_nobody(client, empty, count):
    page = preview(client, empty, {"names": "Maya"})

    response = confirm(client, empty, page, {"row-TOTAL_FORMS": count})

    assert response.status_code in (200, 302)
    assert names_in(empty) == []


def test_a_plain_list_can_be_turned_around(client, empty):
    order = {"layout-chosen": "yes", "layout-whole": 0, "layout-family_first": "on"}

    confirm(client, empty, preview(client, empty, {"names": "Nguyễn Linh", **order}))

    assert names_in(empty) == ["Linh Nguyễn"]
