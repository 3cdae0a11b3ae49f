"""Children's work for the families' tests. Every name is invented."""

import io
import re
from datetime import timedelta

from django.utils import timezone
from pypdf import PdfReader

from classrooms.families import parent_pages
from classrooms.models import Student
from tests.classrooms.class_helpers import attempt, build_reports
from words.blends import FAMILIES
from words.lists import words_for
from words.skills import SKILLS

LONG_NOTE = ("What a wonderful month we have had, with so many new words! " * 11)[:600]


def dictate(student, answers, *, days_ago=0):
    """`answers` are words, each as "word" or "written/meant"."""
    for answer in answers.split():
        written, _, meant = answer.partition("/")
        attempt(
            student,
            written,
            "wrong" if meant else "right",
            task="dictation",
            intended=meant or written,
            intent="known",
            made_at=timezone.now() - timedelta(days=days_ago),
        )


def has_short_a_but_drops_the_l(student):
    dictate(student, "cat map bag sad sip/slip pum/plum", days_ago=14)
    dictate(student, "hat nap bat dad cub/club bock/block", days_ago=7)
    build_reports(student)


def fill_every_part(student_id, language, note=LONG_NOTE):
    """As much as a page can be asked to hold."""
    student = Student.objects.get(pk=student_id)
    for week, code in enumerate(SKILLS):
        words = [each.word for each in words_for(code)][-8:]
        if code in ("r-controlled", "diphthongs", "tch-dge"):
            words = [f"{re.sub('[aeiou]r|o[iuwy]|tch|dge', 'u', word)}/{word}" for word in words]
        dictate(student, " ".join(words[:4]), days_ago=60 - 2 * week)
        dictate(student, " ".join(words[4:]), days_ago=59 - 2 * week)
    for blend in (blend for blends in FAMILIES.values() for blend in blends):
        attempt(student, f"{blend}ump", blend=blend)
        attempt(student, f"{blend}unch", "wrong", blend=blend, aided=True)
    build_reports(student)
    parent_pages.set_language(student, language)
    parent_pages.set_note(student, note, by=student.classroom.teachers.first())


def pdf_text(content):
    (page,) = PdfReader(io.BytesIO(content)).pages
    return " ".join(page.extract_text().split())
