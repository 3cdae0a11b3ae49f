"""The teacher's choices for a family: whether to share, in which language, and her note."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from classrooms.models import ParentLink, ParentPage, Student, Teacher


def page_of(student: Student) -> ParentPage:
    """Return the student's page settings, or unsaved defaults."""
    return getattr(student, "parent_page", None) or ParentPage(student_id=student.pk)


@transaction.atomic
def enable_sharing(students: Iterable[Student]) -> None:
    for student in students:
        _update_page(student, shared=True)


@transaction.atomic
def disable_sharing(students: Iterable[Student]) -> None:
    """Stop sharing and delete the links, so that sharing again revives none of them."""
    for student in students:
        _update_page(student, shared=False)
        ParentLink.objects.filter(student=student).delete()


def set_language(student: Student, language: str) -> None:
    _update_page(student, language=language)


def set_note(student: Student, note: str, *, by: Teacher) -> None:
    if note == page_of(student).note:
        return
    if note:
        _update_page(student, note=note, note_by=by, note_on=timezone.localdate())
    else:
        _update_page(student, note="", note_by=None, note_on=None)


def merge(*, kept: Student, duplicate: Student) -> None:
    """Move a duplicate's links and settings to the kept student, whose own settings win."""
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


def _update_page(student: Student, **choices: object) -> None:
    """Save a page's settings. It locks the row, so concurrent changes take turns."""
    student.parent_page = ParentPage.objects.update_or_create(student=student, defaults=choices)[0]
