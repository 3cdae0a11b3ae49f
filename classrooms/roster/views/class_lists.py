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
from classrooms.decorators import forbid_in_sample_classroom, hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom
from classrooms.names import Name
from classrooms.roster import classrooms, students
from classrooms.roster.export import class_list_csv
from classrooms.roster.import_forms import (
    ClassListForm,
    LayoutForm,
    ListSource,
    NewClassroomForm,
    RowFormSet,
)
from classrooms.roster.matches import match_names
from classrooms.roster.parser import Layout, ParsedList, UnreadableList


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
        if form.reading.notes or form.source.data is not None:
            # The browser posts the list again there, so a reload makes no second classroom.
            return redirect("add-students", classroom.pk, preserve_request=True)
        return _add(request, classroom, list(form.reading.names))


@hide_while_projecting
@forbid_in_sample_classroom
@require_http_methods(["GET", "POST"])
def add_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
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
    return _preview(request, classroom, form.source, reading, layout)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def confirm_students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    rows, known = RowFormSet(request.POST, prefix="new"), RowFormSet(request.POST, prefix="known")
    problem = "Nobody was added yet. Check the names below."
    if rows.is_valid() and known.is_valid():
        # Those already here come too, since a second line with their name is a second child.
        names = [row.name for row in (*known, *rows) if row.cleaned_data.get("add")]
        try:
            return _add(request, classroom, names)
        except ServiceError as refusal:
            problem = str(refusal)
    lines = [(row, None) for row in rows]
    return _page(
        request, classroom, "preview", rows=rows, known=known, lines=lines, problem=problem
    )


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


def _preview(
    request: HttpRequest,
    classroom: Classroom,
    source: ListSource,
    reading: ParsedList,
    layout: LayoutForm,
) -> HttpResponse:
    matches = match_names(reading.names, list(classroom.students.all()))
    new = [match for match in matches if match.same is None]
    same = [match.same for match in matches if match.same]
    rows = RowFormSet(
        prefix="new", initial=[_row(match.name, add=not match.alike) for match in new]
    )
    known = RowFormSet(
        prefix="known", initial=[_row(match.name) for match in matches if match.same]
    )
    return _page(
        request,
        classroom,
        "preview",
        reading=reading,
        carried=source.hidden_fields,
        layout=layout,
        rows=rows,
        known=known,
        lines=[(row, match.alike) for row, match in zip(rows, new, strict=True)],
        doubts=sum(match.alike is not None for match in new),
        here=[student for student in same if not student.archived_at],
        archived=[student for student in same if student.archived_at],
    )


def _row(name: Name, *, add: bool = True) -> dict[str, Any]:
    return {"add": add, "given": name.given, "family": name.family}


def _add(request: HttpRequest, classroom: Classroom, names: list[Name]) -> HttpResponse:
    is_first_list = not classroom.students.exists()
    added = len(students.add_students(classroom=classroom, names=names))
    known = len(names) - added
    already = f" {known} {pluralize(known, 'was,were')} here already." if known else ""
    messages.success(request, f"Added {added} student{pluralize(added)}.{already}")
    return redirect("classroom" if is_first_list and added else "students", classroom.pk)


def _page(request: HttpRequest, classroom: Classroom, name: str, **context: Any) -> HttpResponse:
    context.update(classroom=classroom, tab="Students")
    return render(request, f"classrooms/roster/{name}.html", context)
