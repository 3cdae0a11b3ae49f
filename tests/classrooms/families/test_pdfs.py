import io
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest

from classrooms.families import parent_pages
from classrooms.families.pdf import font
from classrooms.families.wording import sentences
from classrooms.models import ParentPage, Student
from tests.classrooms.class_helpers import get_when_built, text_of, url
from tests.classrooms.families import histories
from tests.classrooms.families.histories import pdf_text


def pdf_of(client, student):
    return pdf_text(client.get(url("student-pdf", student)).content)


def rename(student, given, family=""):
    Student.objects.filter(pk=student.pk).update(given=given, family=family)


def test_a_pdf_has_the_whole_page_and_no_link(client, teacher, maya):
    histories.has_short_a_but_drops_the_l(maya)
    parent_pages.set_note(maya, "A fine month 🎉", by=teacher)
    text = pdf_of(client, maya)
    for part in ("Maya’s words", "A fine month owner", "Spells this well", "sip (for slip)"):
        assert part in text
    assert "Sneak in a letter" in text
    assert "Progress over time" in text
    assert not re.search("http|Leo|Brindlow", text)


def test_the_fullest_pdf_is_in_the_familys_language(client, maya):
    histories.fill_every_part(maya.pk, "es")
    text = pdf_of(client, maya)
    assert "Lo que Maya está aprendiendo" in text
    assert histories.LONG_NOTE.strip() in text
    assert "tw: twump" in text


@pytest.mark.parametrize("name", ["Nguyễn Thị", "Łucja", "Şükrü", "Софія", "Kaʻiulani", "<b>&amp;"])
def test_a_name_is_printed_as_it_was_typed(client, maya, name):
    rename(maya, name)
    assert f"{name}’s words" in pdf_of(client, maya)


def test_markup_in_a_note_stays_text(client, teacher, maya):
    note = '<img src="missing.png"/> <b>3 < 4 & *5*'
    parent_pages.set_note(maya, note, by=teacher)
    assert note in pdf_of(client, maya)


def test_a_script_that_the_font_lacks_is_left_out_and_the_teacher_is_told(client, teacher, maya):
    rename(maya, "美玲")
    parent_pages.set_note(maya, "Well done, أحسنت", by=teacher)
    text = pdf_of(client, maya)
    assert "Your child’s words" in text
    assert "Please ask for it on paper" in text
    assert "cannot show some letters" in text_of(client.get(url("family", maya)))
    assert "أحسنت" in client.get(url("print-student", maya)).text


@pytest.mark.parametrize("language", ParentPage.Language.values)
def test_the_font_has_every_letter_of_our_own_sentences(language):
    skills = [text for parts in sentences("skills", language).values() for text in parts.values()]
    for text in (*skills, *sentences("page", language).values()):
        assert font.printable(text) == text


def test_the_zip_has_a_plainly_named_file_for_each_child(client, classroom, maya, leo, zoe):
    rename(maya, "../A:b", 'C"\\')
    rename(leo, "a b", "c")
    rename(zoe, "𠮷" * 60, "𠮷" * 60)
    archive = ZipFile(io.BytesIO(get_when_built(client, url("class-pdfs", classroom)).content))
    names = archive.namelist()
    assert len({name.casefold() for name in names}) == 3
    assert all(re.fullmatch(r"\w[\w ()-]+\.pdf", name) for name in names)
    assert max(len(name.encode()) for name in names) < 150
    (mayas,) = (name for name in names if name.startswith("A b C"))
    assert "../A:b’s words" in pdf_text(archive.read(mayas))


def test_the_pdf_library_is_not_loaded_until_a_pdf_is_asked_for():
    code = (
        "import django, sys; django.setup(); import config.urls; print('reportlab' in sys.modules)"
    )
    settings = "import os; os.environ['DJANGO_SETTINGS_MODULE'] = 'tests.harness.settings'; "
    assert subprocess.check_output([sys.executable, "-c", settings + code], text=True) == "False\n"
