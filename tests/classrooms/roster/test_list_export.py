import csv
import io
import random

import pytest

from classrooms.names import Name
from classrooms.roster import students
from classrooms.roster.export import class_list_csv
from classrooms.roster.matches import same_names
from classrooms.roster.parser import read_file
from classrooms.spreadsheets import escape_formula, unescape_formula
from tests.classrooms.class_helpers import attempt, confirm, make_class, preview, upload, url
from tests.classrooms.roster.parser.lists import workbook

AWKWARD = [
    Name("Maya", "Brindlow"),
    Name("=SUM(A1)", "+Plume"),
    Name("-Ada", "@home"),
    Name("'=Ada", ""),
    Name("Leo (new)", "Tesmond; Jr."),
    Name("Mary Jo", ""),
    Name("<b>Ida</b>", 'O"Tarrow, II'),
    Name("Miss", "Class"),
    Name("小岚", "林"),
]


@pytest.fixture
def exported(client, classroom):
    students.add_students(classroom=classroom, names=[AWKWARD[0], *AWKWARD])
    return client.get(url("export-students", classroom)).content


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_excel_knows_the_encoding_and_finds_no_formula(exported):
    assert exported.startswith(b'\xef\xbb\xbf"First name","Last name","Wordpods animal"\r\n')
    assert ["'=SUM(A1)", "'+Plume"] in [row[:2] for row in rows_of(exported)]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows_of(exported) for cell in row)


@pytest.mark.parametrize("text", ["=1", "'=1", "''@", "'Ana", "\t=1", "＝1", "Ana", ""])
def test_keeping_a_cell_as_text_can_be_undone(text):
    assert unescape_formula(escape_formula(text)) == text


@pytest.mark.parametrize("resaved", [bytes, lambda data: workbook(Class=rows_of(data))])
@pytest.mark.parametrize(("more", "added"), [(b"", []), (b"Niamh,Fenwold\r\n", ["Niamh Fenwold"])])
def test_our_export_comes_back_with_nobody_changed(
    client, classroom, maya, exported, resaved, more, added
):
    attempt(maya, "frog")
    kept = ("pk", "given", "family", "short_name", "avatar", "archived_at")
    before = list(classroom.students.order_by("pk").values(*kept))

    confirm(client, classroom, preview(client, classroom, upload(resaved(exported + more))))

    after = classroom.students.order_by("pk")
    assert list(after.values(*kept))[: len(before)] == before
    assert [student.full_name for student in after[len(before) :]] == added
    assert maya.attempts.get().written == "frog"


@pytest.mark.parametrize("seed", range(40))
def test_whatever_the_names_our_export_holds_nobody_new(teacher, seed):
    chance = random.Random(seed)
    pieces = [*"=+-@'\",;|.#(1) ", "Maya", "é", "林", "Class", "First name", " and ", "a@b.example"]

    def part():
        return "".join(chance.choices(pieces, k=chance.randrange(4)))

    names = [Name("Leo", ""), *(Name(part(), part()) for _ in range(chance.randrange(1, 12)))]
    classroom = make_class(teacher)
    students.add_students(classroom=classroom, names=[name for name in names if name.given])

    read = read_file(class_list_csv(classroom)).names

    assert all(same_names(read, list(classroom.students.all())))
