"""Exports and spreadsheets. The headings imitate each system; none is a real export."""

import pytest

from classrooms.roster.parser import Layout, UnreadableList, read_file, read_text
from tests.classrooms.roster.parser.lists import noted, who, workbook

PAIRS = [("Mary Jo", "van der Plume"), ("José", "Marbeño"), ("Niamh", "O'Tarrow")]
THREE = "; ".join(map("|".join, PAIRS))

EXPORTS = {
    "PowerSchool": ("Student_Number^LastFirst^Grade_Level", "10{n}^{f}, {g}^2"),
    "PowerSchool, qualified": ("STUDENTS.LAST_NAME^[1]First_Name^Enroll_Status", "{f}^{g}^0"),
    "Infinite Campus": ("student.lastName^student.firstName^student.middleName", "{f}^{g}^Lou"),
    "Skyward": ("Stu Last Name^Stu First Name^Guardian Last Name^Other ID", "{f}^{g}^Ash^{n}"),
    "Skyward, one column": ("Grade^Name (Last, First MI)", "2^{f}, {g}"),
    "Clever": ("School_id^Student_id^Last_name^First_name^Contact_name", "1^{n}^{f}^{g}^Bo Ash"),
    "Clever, dotted": ("id^name.first^name.middle^name.last", "{n}^{g}^^{f}"),
    "ClassDojo": ("Student^Positive^Needs work", "{g} {f}^4^0"),
    "Seesaw": ("Teacher Email^Class Name^Student Name^Student ID", "t@s.example^Owls^{g} {f}^{n}"),
    "Canvas": ("Student^ID^SIS User ID^Section", "{f}, {g}^{n}^s{n}^Room 4"),
    "Google": ("First Name [Required]^Last Name [Required]^Email", "{g}^{f}^{n}@s.example"),
    "Form": ("Your name^Child's first name^Child’s last name", "Bo Ash^{g}^{f}"),
    "Form, questions": ("Timestamp^What is your child's name?", "9/7/2026^{g} {f}"),
    "Parent first": ("First Name^Last Name^Student Name", "Bo{n}^Ash^{g} {f}"),
    "Parent in brackets": ("Name (Parent)^Name", "Bo Ash^{g} {f}"),
    "Whole and parts": ("Name^First^Last", "{f}, {g}^{g}^{f}"),
    "Whole and first": ("Student^First name", "{g} {f}^{g}"),
    "Preferred": ("Preferred Name^Legal First Name^Legal Surname", "Bo^{g}^{f}"),
    "British": ("Surname^Forename^Reg", "{f}^{g}^4B"),
    "Name and surname": ("Name^Surname", "{g}^{f}"),
    "Run together": ("STUDENTLASTNAME^STUDENTFIRSTNAME", "{f}^{g}"),
    "Short": ("LName^FName", "{f}^{g}"),
    "Spanish": ("Apellido(s)^Nombre(s)^Nombre del padre", "{f}^{g}^Bo Ash"),
    "Spanish, whole": ("N.º^Nombre del alumno/a", "{n}^{g} {f}"),
    "Spanish, family first": ("Apellidos y nombre^Grado", "{f}, {g}^2"),
    "Bilingual": ("Last name / Apellido^First name / Nombre", "{f}^{g}"),
    "French": ("Nom^Prénom", "{f}^{g}"),
    "German": ("Name^Vorname", "{f}^{g}"),
    "One unknown heading": ("Etunimi^Surname", "{g}^{f}"),
    "No name heading": ("ID^Reader^Grade", "{n}^{g} {f}^2"),
    "Unknown headings": ("Etunimi^Sukunimi^Pisteet", "{g}^{f}^{n}"),
    "Two header rows": ("Student^^Parent\nFirst^Last^First^Last", "{g}^{f}^Bo^Ash"),
    "Title with labels": ("Teacher:^Hester Oakenvale^Students:^3\nName^Age", "{g} {f}^7"),
    "Title of two cells": ("Name^Hester Oakenvale\nFirst name^Last name", "{g}^{f}"),
    "Long title": ("Larkhollow\nOwls\nHester Oakenvale\nMain Street\nFirst^Last", "{g}^{f}"),
}


def rows_of(export):
    header, row = EXPORTS[export]
    lines = header.split("\n") + [row.format(n=n, g=g, f=f) for n, (g, f) in enumerate(PAIRS)]
    return [line.split("^") for line in lines]


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_gives_its_students_whatever_the_separator(export):
    for separator in ",;\t|":
        text = "\r\n".join(
            separator.join(f'"{cell}"' if separator in cell else cell for cell in row)
            for row in rows_of(export)
        )
        assert who(read_text(text)) == THREE, repr(separator)


@pytest.mark.parametrize("export", ["Canvas", "Spanish", "Long title"])
def test_a_workbook_reads_like_its_text(export):
    assert who(read_file(workbook(Class=rows_of(export)))) == THREE


def test_a_gradebooks_own_rows_are_left_out_and_named():
    reading = read_text(
        'Student,ID,Quiz\n    Points Possible,,10\n"Ash, Tobin",1,9\n"Student, Test",2,\n'
    )

    assert who(reading) == "Tobin|Ash"
    assert noted(reading, "Points Possible", "Student, Test")


def test_adults_and_students_who_have_left_are_left_out_and_named():
    reading = read_text(
        "status,role,givenName,familyName\nactive,aide,Bo,Quill\n"
        "tobedeleted,student,Ada,Wren\nactive,student,Tobin,Ash"
    )

    assert who(reading) == "Tobin|Ash"
    assert noted(reading, "not students", "Bo Quill")
    assert noted(reading, "have left", "Ada Wren")


def test_a_list_of_only_parents_is_refused():
    with pytest.raises(UnreadableList, match="no names of students"):
        read_text("Parent First Name,Parent Last Name,Email\nBo,Ash,bo@family.example")


def test_two_surname_columns_make_one_family_name():
    text = "Apellido paterno;Apellido materno;Nombre\nMarbeño;Quintal;José"

    assert who(read_text(text)) == "José|Marbeño Quintal"


def test_headings_repeated_on_each_page_are_no_student():
    assert who(read_text("First,Last\nBo,Ash\nFirst,Last\nAda,Wren")) == "Bo|Ash; Ada|Wren"


def test_a_row_with_half_a_name_is_kept():
    assert who(read_text("First,Last\nBo,\n,Wren\nAda,-")) == "Bo|; Wren|; Ada|"


def test_a_second_list_alongside_is_named():
    assert noted(read_text("Name\tName\nBo Ash\tAda Wren"), "not read", "column 2")


def test_an_unknown_column_beside_first_names_is_named_but_not_taken():
    reading = read_text("First name,Allergy\nBo,Peanuts")

    assert who(reading) == "Bo|"
    assert noted(reading, "not read", "Allergy")


def test_a_chart_of_groups_gives_every_student():
    reading = read_text("Table 1\tTable 2\nBo Ash\tAda Wren\nTobin Quill\t")

    assert who(reading) == "Bo|Ash; Ada|Wren; Tobin|Quill"


def test_a_guess_between_columns_is_named_and_can_be_overruled():
    text = "1\tQuill\tTobin\n2\tWren\tNiamh"
    guessed = read_text(text)

    assert guessed.columns == ("Column 1", "Column 2", "Column 3")
    assert guessed.layout == Layout(given=1, family=2)
    assert noted(guessed, "Column 2", "first names")
    assert who(read_text(text, Layout(given=2, family=1))) == "Tobin|Quill; Niamh|Wren"


@pytest.mark.parametrize("layout", [Layout(whole=2), Layout(given=-1), Layout(given=0, family=0)])
def test_an_impossible_choice_of_columns_is_refused(layout):
    with pytest.raises(UnreadableList, match="column"):
        read_text("First,Last\nBo,Ash", layout)


def test_the_sheet_with_names_is_read_and_the_others_are_named():
    reading = read_file(
        workbook(
            About=[["Fill in the next sheet"]], Hidden=[["Name"], ["Ada"]], Owls=rows_of("Short")
        )
    )

    assert who(reading) == THREE
    assert noted(reading, "Owls", "About")


def test_a_csv_that_a_spreadsheet_left_in_one_column_is_split():
    assert who(read_file(workbook(Class=[["First;Last"], ["Bo;Ash"]]))) == "Bo|Ash"


def test_formulas_without_saved_results_are_named():
    reading = read_file(workbook(Class=[["Name"], ["Bo Ash"], ["=Other!A1"]]))

    assert noted(reading, "formulas")
