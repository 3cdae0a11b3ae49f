"""Importing a class list (paste or upload, preview, confirm), and exporting one."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize, slugify
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom
from classrooms.roster import classrooms
from classrooms.roster.capitals import with_tidy_capitals
from classrooms.roster.class_lists import Changes, Decisions, apply_list
from classrooms.roster.export import class_list_csv
from classrooms.roster.import_forms import (
    ClassListForm,
    LayoutForm,
    NewClassroomForm,
)
from classrooms.roster.parser import Layout, UnreadableList
from classrooms.roster.preview_forms import Preview
from classrooms.sample import forbid_in_sample_classroom


@require_http_methods(["GET", "POST"])
def new_classroom(request: HttpRequest) -> HttpResponse:
    form = NewClassroomForm(request.POST or None, request.FILES or None)
    if not form.is_valid():
        return render(request, "classrooms/roster/new_classroom.html", {"form": form})
    name, grade = form.cleaned_data["name"], form.cleaned_data["grade"]
    with transaction.atomic():
        teacher = access.teacher_of(request)
        classroom = classrooms.create_classroom(teacher=teacher, name=name, grade=grade)
        if form.reading is None:
            return redirect("add-students", classroom.pk)
        is_tidy = all(with_tidy_capitals(each) == each for each in form.reading.names)
        if form.reading.notes or form.source.data is not None or not is_tidy:
            # The browser posts the list again there, so a reload makes no second classroom.
            return redirect("add-students", classroom.pk, preserve_request=True)
        return _apply(request, classroom, Decisions(new=form.reading.names, matched={}))


@hide_while_projecting
@forbid_in_sample_classroom
@require_http_methods(["GET", "POST"])
def add_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if classroom.archived_at:
        return redirect("students", classroom.pk)  # which says how to restore it
    form = ClassListForm(request.POST or None, request.FILES or None)
    if not form.is_valid() or form.reading is None:
        return _page(request, classroom, "add_students", form=form)
    reading = form.reading
    layout = LayoutForm(reading, request.POST if "layout-chosen" in request.POST else None)
    if layout.is_valid():
        try:
            reading = form.source.read(Layout(**layout.cleaned_data))
        except UnreadableList as refusal:
            layout.add_error(None, str(refusal))
    preview = Preview.of_list(classroom, reading.names, reading.notes)
    carried = form.source.hidden_fields
    return _page(request, classroom, "preview", preview=preview, carried=carried, layout=layout)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def confirm_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if "edit" in request.POST:
        return _page(request, classroom, "preview", preview=Preview.edited(classroom, request.POST))
    preview = Preview.as_sent(classroom, request.POST)
    problem = "Nothing was changed yet. Check the names that are marked below."
    if decisions := preview.decisions():
        try:
            return _apply(request, classroom, decisions)
        except ServiceError as refusal:
            problem = str(refusal)
    return _page(request, classroom, "preview", preview=preview, problem=problem)


@hide_while_projecting
@require_GET
def export_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    disposition = content_disposition_header(True, f"{slugify(classroom.name) or 'class'}.csv")
    return HttpResponse(
        class_list_csv(classroom),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _apply(request: HttpRequest, classroom: Classroom, decisions: Decisions) -> HttpResponse:
    is_first_list = not classroom.students.exists()
    changes = apply_list(classroom, decisions)
    messages.success(request, _in_words(changes))
    return redirect("classroom" if is_first_list and changes.added else "students", classroom.pk)


def _in_words(changes: Changes) -> str:
    counts = {
        "Added": changes.added,
        "Filled in the last name of": changes.completed,
        "Restored": changes.restored,
        "Archived": changes.archived,
    }
    sentences = [f"{verb} {n} student{pluralize(n)}." for verb, n in counts.items() if n]
    return " ".join(sentences) or "The class list is up to date."


def _page(request: HttpRequest, classroom: Classroom, name: str, **context: Any) -> HttpResponse:
    context.update(classroom=classroom, tab="Students")
    return render(request, f"classrooms/roster/{name}.html", context)
