"""Views that change what reports say: strikes, overrules, terms. Specialists cannot use them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Classroom
from classrooms.reports import intended_words, judgments, terms
from classrooms.reports.forms import OverruleForm, TermFormSet, UntaughtForm
from classrooms.reports.queue import queue_reports
from classrooms.reports.views.base import render_report
from classrooms.weeks.this_week import weeks_of
from classrooms.weeks.untaught import untaught_by_lessons
from words.skills import SKILLS

_INVALID_CHOICE = "That is not one of the choices. Nothing was changed."
_STUDENT_PAGES = ("student-report", "blend-report", "student-progress")


@hide_while_projecting
@require_POST
def strike_attempt(request: HttpRequest, student_id: int, attempt_id: int) -> HttpResponse:
    attempt = _attempt(request, student_id, attempt_id)
    judgments.strike(attempt, struck=request.POST.get("action") == "strike")
    return _redirect_to_attempts(request, student_id, f"#try-{attempt.pk}")


@hide_while_projecting
@require_POST
def correct_attempt(request: HttpRequest, student_id: int, attempt_id: int) -> HttpResponse:
    attempt = _attempt(request, student_id, attempt_id)
    try:
        intended_words.correct(attempt, request.POST.get("word", "")[:100])
    except ServiceError as error:
        messages.error(request, f"“{attempt.written}” was not changed. {error}")
        return _redirect_to_attempts(request, student_id)
    return _redirect_to_attempts(request, student_id, f"#try-{attempt.pk}")


@hide_while_projecting
@require_POST
def overrule(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    if (form := OverruleForm(request.POST)).is_valid():
        data = form.cleaned_data
        judgments.overrule(student, data["skill"], data["strand"], data["status"])
        messages.success(request, "Saved.")
    else:
        messages.error(request, _INVALID_CHOICE)
    return _redirect_to_attempts(request, student_id)


@hide_while_projecting
@require_POST
def count_doubtful(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    known = student.attempts.order_by().values_list("session_id", flat=True).distinct()
    if chosen := [pk for pk in known if str(pk) in request.POST.getlist("session")]:
        judgments.count_doubtful(student, chosen, counted=request.POST.get("action") == "count")
    else:
        messages.error(request, _INVALID_CHOICE)
    page = request.POST.get("page", "")
    return redirect(page if page in _STUDENT_PAGES else _STUDENT_PAGES[0], student.pk)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def set_terms(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if request.method == "GET":
        formset = TermFormSet(initial=list(classroom.terms.values("name", "first", "last")))
    elif (plan := request.POST.get("plan")) in terms.PLANS:
        terms.use_plan(classroom, plan)
        messages.success(request, "Saved. You can change the names and dates below.")
        return redirect("set-terms", classroom.pk)
    elif (formset := TermFormSet(request.POST)).is_valid():
        terms.set_terms(classroom, formset.terms)
        messages.success(request, "The terms are saved.")
        return redirect("term-report", classroom.pk)
    plans = {name: terms.usual_terms(name, timezone.localdate()) for name in terms.PLANS}
    return render_report(request, classroom, "set_terms", formset=formset, plans=plans)


@hide_while_projecting
@require_POST
def strike_session(request: HttpRequest, classroom_id: int, session_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    judgments.strike_session(classroom, session_id, struck=request.POST.get("action") == "strike")
    return redirect("session-summary", classroom.pk, session_id)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def not_yet_taught(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if request.method == "POST":
        if (form := UntaughtForm(request.POST)).is_valid():
            judgments.set_untaught(classroom, form.cleaned_data["untaught"])
            messages.success(request, "Saved. What is not yet taught never shows as needing help.")
            return redirect("class-reports", classroom.pk)
        messages.error(request, _INVALID_CHOICE)
    by_grade = {
        grade.label: skills
        for grade in Classroom.Grade
        if (skills := [skill for skill in SKILLS.values() if skill.grade == grade])
    }
    weeks = weeks_of(classroom)
    return render_report(
        request,
        classroom,
        "taught",
        by_grade=by_grade,
        untaught=judgments.marked_untaught(classroom),
        has_groups=len(weeks) > 1,
        on_lessons=[
            (week, [skill.title for code, skill in SKILLS.items() if code not in untaught])
            for week in weeks
            if (untaught := untaught_by_lessons(week)) is not None
        ],
        by_hand=[week.group.name for week in weeks if week.lesson is None],
    )


@hide_while_projecting
@require_POST
def rebuild_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    queue_reports(classroom.students.enrolled().values_list("pk", flat=True))
    messages.success(request, "The reports are being updated with every try so far.")
    return redirect("class-reports", classroom.pk)


@hide_while_projecting
@require_POST
def rebuild_report(request: HttpRequest, student_id: int) -> HttpResponse:
    queue_reports([access.student_for_teacher(request, student_id).pk])
    return redirect("student-report", student_id)


def _attempt(request: HttpRequest, student_id: int, attempt_id: int) -> Attempt:
    student = access.student_for_teacher(request, student_id)
    return get_object_or_404(student.attempts, pk=attempt_id)


def _redirect_to_attempts(
    request: HttpRequest, student_id: int, fragment: str = ""
) -> HttpResponse:
    """Redirect to the list that the form was on. The form's query string holds its filters."""
    query = request.GET.urlencode()
    return redirect(
        reverse("student-tries", args=[student_id]) + (query and f"?{query}") + fragment
    )
