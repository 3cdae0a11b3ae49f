"""Views of what goes home on paper or as a file: letters, printouts and PDFs."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.addresses import shareable_origin
from classrooms.decorators import hide_while_projecting
from classrooms.families import parent_links
from classrooms.families.parent_pages import page_of
from classrooms.families.pdf import files
from classrooms.families.report import family_report
from classrooms.families.wording import Wording
from classrooms.models import Classroom, ParentLink, ParentPage, Student
from classrooms.reports.jobs import NotReady
from classrooms.reports.judgments import with_judgments
from classrooms.reports.services import latest_report
from classrooms.reports.views.progress import with_progress
from classrooms.weeks.this_week import ThisWeek, week_for


@dataclass(frozen=True)
class Letter:
    student: Student
    adult: str  # empty if it is for the whole family
    address: str
    say: Wording


def letter_for(request: HttpRequest, link: ParentLink) -> Letter | None:
    if (token := parent_links.token_of(link)) is None:
        return None
    return Letter(
        student=link.student,
        adult="" if link.label == parent_links.DEFAULT_LABEL else link.label,
        address=shareable_origin(request) + reverse("parent-report", args=[token]),
        say=Wording(page_of(link.student).language, name=link.student.given),
    )


@hide_while_projecting
@require_GET
def print_class(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    return _sheets(request, classroom, _enrolled(classroom))


@hide_while_projecting
@require_GET
def print_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    return _sheets(request, student.classroom, [student])


@hide_while_projecting
@require_GET
@with_progress(tab="Families")
def student_pdf(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    if latest_report(student).is_pending:
        raise NotReady([student])
    pdf = files.pdf_of(student, language_asked(request))
    return download(pdf, "application/pdf", f"{files.file_stem(student)}.pdf")


@hide_while_projecting
@require_GET
@with_progress(tab="Families")
def class_pdfs(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    name = f"wordpods-class-{classroom.pk}.zip"
    return download(files.zip_of(list(_enrolled(classroom))), "application/zip", name)


def language_asked(request: HttpRequest) -> str | None:
    asked = request.GET.get("lang")
    return asked if asked in ParentPage.Language.values else None


def _enrolled(classroom: Classroom) -> QuerySet[Student]:
    students = classroom.students.enrolled().select_related("report", "parent_page__note_by")
    return with_judgments(students)


def _sheets(
    request: HttpRequest, classroom: Classroom, students: Iterable[Student]
) -> HttpResponse:
    reports, weeks = [], dict[tuple[int | None, bool], ThisWeek]()
    for student in students:  # classmates share a week, so that its words are read once
        week = weeks.setdefault((student.group_id, student.short_list), week_for(student))
        reports.append(family_report(student, week=week))
    context = {
        "classroom": classroom,
        "tab": "Families",
        "reports": reports,
        "is_pending": any(report.is_pending for report in reports),
    }
    return render(request, "classrooms/families/sheets.html", context)


def download(content: bytes, content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)
