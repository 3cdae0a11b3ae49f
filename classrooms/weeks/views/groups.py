"""The pages that add, rename and delete groups, and put students in them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.forms import service_errors_on
from classrooms.sample import read_only_in_sample_classroom
from classrooms.weeks import regrouping
from classrooms.weeks.forms import GroupsForm
from classrooms.weeks.groups import members_of
from classrooms.weeks.this_week import weeks_of


@hide_while_projecting
@require_http_methods(["GET", "POST"])
@read_only_in_sample_classroom
def edit_groups(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Every button saves the whole page first, so that adding or deleting a group loses no tap."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    form = GroupsForm(classroom, request.POST if request.method == "POST" else None)
    if form.is_valid():
        regrouping.rename_groups(classroom, form.names())
        regrouping.save_members(classroom, form.changed_students())
        for group in form.groups:
            if str(group.pk) == request.POST.get("delete"):
                return redirect("delete-group", group.pk)
        if "add" not in request.POST:
            messages.success(request, "Saved.")
            return redirect("classroom", classroom.pk)
        with service_errors_on(form):
            if request.POST["add"] == str(len(form.groups) + 1):  # or another page has added it
                regrouping.add_group(classroom)
            return redirect("groups", classroom.pk)
    titles = {week.group: week.title for week in weeks_of(classroom)}
    context = {
        "classroom": classroom,
        "tab": "This week",
        "form": form,
        "rows": [(*row, titles.get(row[0], "")) for row in form.group_rows()],
        "max_groups": regrouping.MAX_GROUPS,
    }
    return render(request, "classrooms/weeks/groups.html", context)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
@read_only_in_sample_classroom
def delete_group(request: HttpRequest, group_id: int) -> HttpResponse:
    group = access.group_for_teacher(request, group_id)
    classroom = group.classroom
    if request.method == "POST":
        try:
            regrouping.delete_group(group)
            messages.success(request, f"Deleted “{group.name}”.")
        except ServiceError as refusal:
            messages.error(request, str(refusal))
        return redirect("groups", classroom.pk)
    if (heir := classroom.groups.exclude(pk=group.pk).first()) is None:
        return redirect("groups", classroom.pk)
    context = {
        "classroom": classroom,
        "tab": "This week",
        "group": group,
        "heir": heir,
        "size": members_of(group).count(),
    }
    return render(request, "classrooms/weeks/delete_group.html", context)
