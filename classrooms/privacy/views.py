"""Exporting and erasing one student."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from classrooms import access
from classrooms.decorators import forbid_in_sample_classroom, hide_while_projecting
from classrooms.privacy import erasure, export
from classrooms.privacy.forms import EraseForm


@hide_while_projecting
@require_GET
def export_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    # No name in the file's name, since a browser's list of downloads outlasts a sign-in.
    headers = {"Content-Disposition": f'attachment; filename="wordpods-student-{student.pk}.csv"'}
    content = export.export(student)
    return HttpResponse(content, content_type="text/csv; charset=utf-8", headers=headers)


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
