"""The privacy page, and exporting and erasing records."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.forms import service_errors_on
from classrooms.models import School
from classrooms.privacy import class_export, erasure, export, retention
from classrooms.privacy.forms import EraseForm
from classrooms.reports.views.progress import with_progress
from classrooms.sample import forbid_in_sample_classroom


@login_not_required
@require_GET
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"school": School.current(), "notice_days": retention.NOTICE_PERIOD.days}
    return render(request, "classrooms/privacy/privacy.html", context)


@hide_while_projecting
@require_GET
def export_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    return _download(export.export(student), "text/csv; charset=utf-8", export.file_name(student))


@hide_while_projecting
@require_GET
@with_progress(tab="Settings")
def export_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    name = f"wordpods-classroom-{classroom.pk}.zip"
    return _download(class_export.zip_of(classroom), "application/zip", name)


@hide_while_projecting
@forbid_in_sample_classroom
@require_http_methods(["GET", "POST"])
def erase_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    form = EraseForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        erasure.erase_student(student)
        list(messages.get_messages(request))  # or this request would store its own again
        messages.success(request, "The student and all their records are erased.")
        return redirect("students", student.classroom_id)
    context = {"classroom": student.classroom, "tab": "Students", "student": student, "form": form}
    return render(request, "classrooms/privacy/erase.html", context)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def erase_adult(request: HttpRequest, teacher_id: int) -> HttpResponse:
    teacher = access.colleague_for_site_admin(request, teacher_id)
    form = EraseForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with service_errors_on(form):
            erasure.erase_adult(teacher, by=access.site_admin_of(request))
            messages.success(request, "The account is erased.")
            return redirect("school")
    context = {"colleague": teacher, "form": form}
    return render(request, "classrooms/privacy/erase_adult.html", context)


def _download(content: bytes, content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, content_type=content_type, headers=headers)
