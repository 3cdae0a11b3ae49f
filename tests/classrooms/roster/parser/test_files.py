"""Encodings, other kinds of file, and the limits."""

import io
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from classrooms.roster.parser import (
    MAX_BYTES,
    MAX_INFLATED_BYTES,
    MAX_STUDENTS,
    UnreadableList,
    read_file,
    read_text,
)
from tests.classrooms.roster.parser.lists import noted, who, workbook

SHEET = "xl/worksheets/sheet1.xml"


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for path, content in parts.items():
            target.writestr(path, content)
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        return {path: source.read(path) for path in source.namelist()}


def edited_workbook(old, new, part=SHEET, rows=(["Name"], ["Bo Ash"])):
    parts = parts_of(workbook(Class=rows))
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


ACCENTED = ["José|Marbeño", "Zoë|O’Tarrow", "Sofía|Álvarez", "Raúl|Müller"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("name", ACCENTED)
def test_accents_survive_every_usual_encoding(encoding, name):
    data = f"First,Last\r\n{name.replace('|', ',')}\r\n".encode(encoding)

    assert who(read_file(data)) == name


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n"])
def test_accents_survive_in_a_mac_roman_list_of_several_names(end):
    data = end.join(["First,Last", *ACCENTED]).replace("|", ",").encode("mac_roman")

    assert [f"{name.given}|{name.family}" for name in read_file(data).names] == ACCENTED


@pytest.mark.parametrize("name", ACCENTED)
def test_one_mac_roman_name_may_be_misread_but_never_silently(name):
    data = f"First,Last\r\n{name.replace('|', ',')}\r\n".encode("mac_roman")

    assert noted(read_file(data), "accented letters", "check them")


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_unicode_file_needs_no_check_of_its_accents(encoding):
    assert read_file("Maya Brindlow\nLeo Tesmond".encode(encoding)).notes == ()


def test_garbled_accents_and_apostrophes_are_repaired_with_a_note():
    reading = read_file("Zoë O’Tarrow".encode().decode("cp1252").encode())

    assert who(reading) == "Zoë|O’Tarrow"
    assert noted(reading, "repaired")


def test_a_guessed_encoding_and_lost_letters_are_named():
    reading = read_file("José Ash\nLinh Nguyễn".encode("cp1252", "replace"))

    assert noted(reading, "CSV UTF-8")
    assert noted(reading, "Nguy?n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n", "picture"),
        (b"{\\rtf1 Maya}", "rich text"),
        (b"<html><table>", "web page"),
        (b'[{"name": "Maya"}]', "data file"),
        (bytes(range(256)), "not a spreadsheet"),
        (b" \r\n,,\r\n", "empty"),
        (b"First name,Last name\n", "no names"),
        (b"PK\x03\x04 cut short", "damaged"),
        (archive({"word/document.xml": ""}), "Word"),
        (archive({"content.xml": ""}), "OpenDocument"),
        (archive({"users.csv": ""}), "users.csv"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_by_name(data, cause):
    with pytest.raises(UnreadableList, match=cause):
        read_file(data)


@pytest.mark.parametrize("between", ["\n", ", "])
def test_the_limit_on_students_is_exact(between):
    assert len(read_text(between.join(["Bo Ash"] * MAX_STUDENTS)).names) == MAX_STUDENTS
    with pytest.raises(UnreadableList, match="at most 200"):
        read_text(between.join(["Bo Ash"] * (MAX_STUDENTS + 1)))


def test_a_whole_district_is_refused_with_the_limit():
    with pytest.raises(UnreadableList, match="at most 200"):
        read_file(b"First name,Last name\n" + b"Bo,Ash\n" * 20_000)


@pytest.mark.parametrize(
    ("line", "lines", "limit"),
    [("a" * 20_001, 1, "20,000"), ("a" * 6_000, 100, "500,000"), ("a," * 900, 120, "100,000")],
    ids=["line", "text", "cells"],
)
def test_dense_text_is_refused_with_the_limit(line, lines, limit):
    with pytest.raises(UnreadableList, match=limit):
        read_text(f"{line}\n" * lines)


def test_more_than_five_megabytes_is_refused_with_the_limit():
    with pytest.raises(UnreadableList, match="5 MB"):
        read_file(b"a" * (MAX_BYTES + 1))
    with pytest.raises(UnreadableList, match="5 MB"):
        read_text("é" * (MAX_BYTES // 2 + 1))


@pytest.mark.parametrize(
    ("filler", "times", "limit"),
    [(b" ", MAX_INFLATED_BYTES, "10 MB"), (b"<c/>", 200_000, "200,000")],
)
def test_a_workbook_that_inflates_is_refused_with_the_limit(filler, times, limit):
    data = edited_workbook(b"</sheetData>", filler * times + b"</sheetData>")

    with pytest.raises(UnreadableList, match=limit):
        read_file(data)


def test_a_workbook_may_not_declare_entities():
    data = edited_workbook(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet')

    with pytest.raises(UnreadableList, match="damaged"):
        read_file(data)


def test_a_sheet_that_understates_its_size_loses_nobody():
    assert who(read_file(edited_workbook(b'ref="A1:A2"', b'ref="A1:A1"'))) == "Bo|Ash"


def test_importing_the_reader_loads_no_slow_library():
    code = (
        "import sys, classrooms.roster.parser\n"
        "assert not {'chardet', 'django', 'ftfy'} & {*sys.modules}"
    )

    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[4])


def test_a_web_pages_entities_are_read_in_a_workbook_too():
    data = workbook(Class=[["First name", "Last name"], ["Niamh&nbsp;", "O&#39;Tarrow"]])

    assert who(read_file(data)) == "Niamh|O'Tarrow"


@pytest.mark.parametrize(
    "data",
    [
        b'Student Name\n"Maya Brindlow\nsits in front"\nLeo Tesmond',
        workbook(Class=[["Student Name"], ["Maya Brindlow\nsits in front"], ["Leo Tesmond"]]),
    ],
    ids=["csv", "xlsx"],
)
def test_the_second_line_of_a_cell_is_never_taken_for_a_student_silently(data):
    assert noted(read_file(data), "part of a longer cell", "sits in front")


HEAVY = {
    "ranges": lambda: edited_workbook(
        b"</sheetData>", b'</sheetData><conditionalFormatting sqref="%b"/>' % (b"A1 " * 3_000_000)
    ),
    "styles": lambda: edited_workbook(
        b"</cellXfs>", b'<xf numFmtId="0"/>' * 150_000 + b"</cellXfs>", "xl/styles.xml"
    ),
    "far cell": lambda: edited_workbook(
        b"</sheetData>", b'<row r="1048576"><c r="Z1048576"><v>1</v></c></row></sheetData>'
    ),
}


@pytest.mark.parametrize("kind", HEAVY)
def test_a_small_workbook_with_heavy_formatting_is_read_within_two_seconds(kind):
    data, started = HEAVY[kind](), time.thread_time()

    assert who(read_file(data)) == "Bo|Ash"
    assert time.thread_time() - started < 2


def test_a_strict_open_xml_workbook_is_read():
    parts = parts_of((Path(__file__).parent / "samples/title-row.xlsx").read_bytes())
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    changed = {
        path: xml.replace(usual + b"spreadsheetml/2006", strict + b"spreadsheetml").replace(
            usual + b"officeDocument/2006", strict + b"officeDocument"
        )
        for path, xml in parts.items()
    }

    assert changed != parts
    assert read_file(archive(changed)) == read_file(archive(parts))


def test_rows_that_a_filter_hides_are_left_out_with_a_note():
    rows = [["Name", "Room"], ["Bo Ash", 12], ["Ida Fenwold", 4], ["Leo Tesmond", 12]]

    reading = read_file(edited_workbook(b'<row r="3"', b'<row hidden="1" r="3"', rows=rows))

    assert who(reading) == "Bo|Ash; Leo|Tesmond"
    assert noted(reading, "1 row is hidden")


def test_a_cell_in_several_fonts_is_one_name_without_its_phonetic_hints():
    runs = b"<r><rPr><b/></rPr><t>Ida </t></r><r><t>Oak_x000D_</t></r><rPh><t>x</t></rPh>"
    row = b'<row><c t="inlineStr"><is>%b</is></c></row></sheetData>' % runs

    assert who(read_file(edited_workbook(b"</sheetData>", row))) == "Bo|Ash; Ida|Oak"
