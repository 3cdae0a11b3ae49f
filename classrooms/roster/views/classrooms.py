"""The teacher's home page, and a classroom's settings."""

from copy import copy

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms import access
from classrooms.addresses import origin_choice
from classrooms.confirmations import ask_before_ending, sessions_in_use
from classrooms.decorators import hide_while_projecting
from classrooms.names import sort_key
from classrooms.roster import classrooms
from classrooms.roster.forms import SettingsForm
from classrooms.sample import forbid_in_sample_classroom, read_only_in_sample_classroom


@hide_while_projecting
@read_only_in_sample_classroom
@require_http_methods(["GET", "POST"])
def classroom_settings(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    form = SettingsForm(request.POST or None, instance=copy(classroom))
    if form.is_valid():
        form.instance.save(update_fields=list(form.fields))
        messages.success(request, "Saved.")
        return redirect("classroom-settings", classroom.pk)
    origins = origin_choice(request)
    context = {
        "classroom": classroom,
        "form": form,
        "origins": origins,
        "bookmark": origins.chosen + reverse("bookmark", args=[classroom.bookmark]),
    }
    return render(request, "classrooms/roster/settings.html", context)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def replace_bookmark(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classrooms.replace_bookmark(access.classroom_for_teacher(request, classroom_id))
    messages.success(request, "The old address no longer works. Put the new one on each tablet.")
    return redirect("classroom-settings", classroom_id)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def archive_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    in_use = sessions_in_use(classroom)
    if question := ask_before_ending(request, classroom, in_use, yes="Yes, and archive"):
        return question
    classrooms.archive_classroom(classroom)
    messages.success(request, f"Archived {classroom.name}. To restore it, open it below.")
    return redirect("home")


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def restore_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classrooms.restore_classroom(access.classroom_for_teacher(request, classroom_id))
    messages.success(request, "This classroom is in use again.")
    return redirect("classroom-settings", classroom_id)


@require_GET
def home(request: HttpRequest) -> HttpResponse:
    enrolled = Count("students", filter=Q(students__archived_at=None), distinct=True)
    classrooms = sorted(
        access.classrooms_read(request).annotate(size=enrolled),
        key=lambda classroom: (sort_key(classroom.name), classroom.pk),
    )
    context = {
        "classrooms": [each for each in classrooms if not each.archived_at],
        "archived": [each for each in classrooms if each.archived_at],
        "taught": set(access.classrooms_taught(request).values_list("pk", flat=True)),
    }
    return render(request, "classrooms/roster/home.html", context)
