"""Pages that create, edit, choose and delete a classroom's spelling lists."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.forms import service_errors_on
from classrooms.models import Classroom, WordList
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import weeks_of
from classrooms.weeks.untaught import changing_lessons
from classrooms.word_lists import rulings, services
from classrooms.word_lists.entry_table import EntryTable
from classrooms.word_lists.forms import WordListForm


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def new_list(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    return _edit(request, classroom, WordList(author=access.teacher_of(request)))


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def edit_list(request: HttpRequest, classroom_id: int, list_id: int) -> HttpResponse:
    return _edit(request, *_list_in(request, classroom_id, list_id))


def _edit(request: HttpRequest, classroom: Classroom, word_list: WordList) -> HttpResponse:
    is_new, is_sent = word_list.pk is None, request.method == "POST"
    form = WordListForm(request.POST if is_sent else None, word_list=word_list, classroom=classroom)
    lexicon, set_up_page = rulings.lexicon_for(classroom.pk), _set_up_page(request, classroom)
    group = request.GET.get("group", "")  # if she came from choosing its week
    if is_sent and not classroom.is_sample:
        table = EntryTable.from_request(request, lexicon)
    else:
        table = EntryTable(services.entries_of(word_list), lexicon)
    if form.is_valid() and (table.is_ready or classroom.is_sample):
        with service_errors_on(form):
            chosen = {"name": "", **form.cleaned_data}
            services.save_list(word_list, classroom=classroom, entries=table.entries, **chosen)
            if is_new and "this_week" in request.POST:
                _use(word_list, classroom, group or request.POST.get("group", ""))
            messages.success(request, f"Saved “{word_list.name}”.")
            if set_up_page:
                return redirect(f"{set_up_page}?list={word_list.pk}")
            return redirect("classroom" if group else "class-words", classroom.pk)
    groups = list(classroom.groups.all())
    context = {
        "classroom": classroom,
        "tab": "Words",
        "word_list": word_list,
        "form": form,
        "table": table,
        "set_up_page": set_up_page,
        "is_for_a_group": bool(group),
        "for_group": next((each for each in groups if str(each.pk) == group), None),
        "groups": groups,
    }
    return render(request, "classrooms/word_lists/word_list.html", context)


def _use(word_list: WordList, classroom: Classroom, group_id: str) -> None:
    """Make a list the week of one group, or with no id, of every group."""
    for group in classroom.groups.all():
        if group_id in ("", str(group.pk)):
            set_week(group, word_list)


def _set_up_page(request: HttpRequest, classroom: Classroom) -> str:
    """Return the page of this classroom that sent her here for a list, if one did."""
    path, home = request.GET.get("next", ""), reverse("classroom", args=[classroom.pk])
    return path if re.fullmatch(rf"{re.escape(home)}[a-z/-]{{1,60}}", path) else ""


@hide_while_projecting
@require_POST
def use_list(request: HttpRequest, classroom_id: int, list_id: int) -> HttpResponse:
    """Make it this week's, be it from here or from another of her classrooms."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    teacher = access.teacher_of(request)
    word_list = get_object_or_404(services.accessible_lists(classroom, teacher), pk=list_id)
    try:
        if word_list.classroom_id != classroom.pk:
            word_list = services.copy_to_classroom(word_list, classroom=classroom, teacher=teacher)
        _use(word_list, classroom, request.POST.get("group", ""))
    except ServiceError as refusal:
        messages.error(request, str(refusal))
    return redirect("classroom", classroom.pk)


@hide_while_projecting
@require_POST
def delete_list(request: HttpRequest, classroom_id: int, list_id: int) -> HttpResponse:
    """One of this classroom's, or one that she kept from a classroom that was erased."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    kept = access.teacher_of(request).word_lists.filter(classroom=None)
    word_list = get_object_or_404(classroom.word_lists.all() | kept, pk=list_id)
    was_in_use = any(week.word_list == word_list for week in weeks_of(classroom))
    with changing_lessons(classroom):
        word_list.delete()
    advice = " It was in use, so choose other words under This week." if was_in_use else ""
    messages.success(request, f"Deleted “{word_list.name}”.{advice}")
    return redirect("class-words", classroom.pk)


@hide_while_projecting
@require_POST
def british_spellings(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    accepted = request.POST.get("accepted") == "yes"
    rulings.rule_on_british(classroom=classroom, accepted=accepted)
    messages.success(request, f"British spellings are {'now' if accepted else 'no longer'} right.")
    return redirect("class-words", classroom.pk)


def _list_in(request: HttpRequest, classroom_id: int, list_id: int) -> tuple[Classroom, WordList]:
    classroom = access.classroom_for_teacher(request, classroom_id)
    return classroom, get_object_or_404(classroom.word_lists, pk=list_id)
