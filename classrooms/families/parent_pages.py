"""The teacher's choices for a family: whether to share, in which language, and her note."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from classrooms.models import ParentLink, ParentPage, Student, Teacher


def page_of(student: Student) -> ParentPage:
    return getattr(student, "parent_page", None) or ParentPage(student_id=student.pk)


@transaction.atomic
def turn_on(students: Iterable[Student]) -> None:
    for student in students:
        _set(student, shared=True)


@transaction.atomic
def turn_off(students: Iterable[Student]) -> None:
    """Links end for good, so that sharing again never lets a forgotten one back in."""
    for student in students:
        _set(student, shared=False)
        ParentLink.objects.filter(student=student).delete()


def set_language(student: Student, language: str) -> None:
    _set(student, language=language)


def set_note(student: Student, note: str, *, by: Teacher) -> None:
    if note == page_of(student).note:
        return
    if note:
        _set(student, note=note, note_by=by, note_on=timezone.localdate())
    else:
        _set(student, note="", note_by=None, note_on=None)


def merge(*, kept: Student, duplicate: Student) -> None:
    """Where the teacher chose something for both, the kept student's choice stands."""
    duplicate.parent_links.update(student=kept)
    if (other := ParentPage.objects.filter(student=duplicate).first()) is None:
        return
    page = ParentPage.objects.get_or_create(student=kept)[0]
    page.shared |= other.shared
    if page.language == ParentPage.Language.ENGLISH:
        page.language = other.language
    if not page.note:
        page.note, page.note_by, page.note_on = other.note, other.note_by, other.note_on
    page.save()


def _set(student: Student, **choices: object) -> None:
    """It locks the row, so one student's sharing changes one request at a time."""
    student.parent_page = ParentPage.objects.update_or_create(student=student, defaults=choices)[0]
