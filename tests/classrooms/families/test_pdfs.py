import io
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest
from django.utils import timezone
from pypdf import PdfReader

from classrooms import tasks
from classrooms.families import parent_pages
from classrooms.families.parent_links import make_link
from classrooms.families.pdf import font
from classrooms.families.wording import sentences
from classrooms.models import ParentPage, Report, ReportJob, Student
from classrooms.models.reports import MAX_FAILURES
from tests.classrooms.class_helpers import build_reports, get_when_built, text_of, url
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
    for part in ("Maya’s words", "A fine month owner", "Spells this well", "bock (for block)"):
        assert part in text
    assert "Sneak in a letter" in text
    assert "Tonight Say block" in text
    assert not re.search("http|Leo|Brindlow", text)


def test_the_fullest_pdf_is_in_the_familys_language(client, maya):
    histories.fill_every_part(maya.pk, "es")
    text = pdf_of(client, maya)
    assert "Así va Maya" in text
    assert histories.LONG_NOTE.strip() in text
    assert "Formó con tarjetas" in text


@pytest.mark.parametrize("name", ["Nguyễn Thị", "Łucja", "Şükrü", "Софія", "Kaʻiulani", "<b>&amp;"])
def test_a_name_is_printed_as_it_was_typed(client, maya, name):
    rename(maya, name)
    assert f"{name}’s words" in pdf_of(client, maya)


def test_markup_in_a_note_stays_text(client, teacher, maya):
    note = '<img src="missing.png"/> <b>3 < 4 & *5*'
    parent_pages.set_note(maya, note, by=teacher)
    assert note in pdf_of(client, maya)


def test_a_note_that_the_font_lacks_is_attached_and_everybody_is_told(client, phone, teacher, maya):
    rename(maya, "美玲")
    parent_pages.set_note(maya, "Well done, أحسنت", by=teacher)

    content = client.get(url("student-pdf", maya)).content

    (comment,) = PdfReader(io.BytesIO(content)).pages[0].annotations
    assert comment.get_object()["/Contents"] == "Well done, أحسنت"
    assert "Your child’s words" in pdf_text(content)
    assert "please ask for it on paper" in pdf_text(content)
    assert "cannot show some letters" in text_of(client.get(url("family", maya)))
    assert "show some letters" in text_of(client.get(url("families", maya.classroom)))
    assert "so read it here" in text_of(phone.get(url("parent-report", make_link(maya))))
    assert "أحسنت" in client.get(url("print-student", maya)).text


def test_a_family_saves_its_pdf_in_the_language_that_it_is_reading(phone, maya):
    histories.has_short_a_but_drops_the_l(maya)
    page = phone.get(url("parent-report", make_link(maya)) + "?lang=es")
    address = re.search('href="([^"]+)"[^>]*>Guardar en PDF', page.text)[1]

    assert "Estamos preparando su PDF" in phone.get(address).text
    tasks.run_report_jobs()
    saved = phone.get(address)

    assert "Así va Maya" in pdf_text(saved.content)
    assert "Brindlow" not in saved["Content-Disposition"]
    assert not phone.cookies


def test_asking_again_and_again_builds_a_familys_pdf_once(phone, maya):
    address = url("parent-pdf", make_link(maya))
    get_when_built(phone, address)
    built = ReportJob.objects.values_list("pk", "built_at").get()

    for language in ("en", "xx", "", "../"):
        assert get_when_built(phone, address, {"lang": language}).content.startswith(b"%PDF")

    assert ReportJob.objects.values_list("pk", "built_at").get() == built


def test_a_family_is_told_when_its_pdf_cannot_be_made(phone, maya):
    build_reports(maya)
    Report.objects.update(pending_since=timezone.now(), failures=MAX_FAILURES)
    address = url("parent-pdf", make_link(maya))

    pages = [get_when_built(phone, address) for _ in range(MAX_FAILURES)]

    assert "could not be made" in pages[-1].text
    assert "hx-get" not in pages[-1].text


@pytest.mark.parametrize("language", ParentPage.Language.values)
def test_the_font_has_every_letter_of_our_own_sentences(language):
    named = (*sentences("skills", language).values(), *sentences("steps", language).values())
    skills = [text for parts in named for text in parts.values()]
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
