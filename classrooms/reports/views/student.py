"""One student's report, and the attempts behind it."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.models import Student
from classrooms.reports import evidence
from classrooms.reports.forms import SkillForm
from classrooms.reports.groups import words_to_teach
from classrooms.reports.services import report_for
from classrooms.reports.session_summaries import TITLE_OF_TASK
from classrooms.reports.skill_attempts import standing_and_attempt_ids
from classrooms.reports.statuses import Status
from classrooms.reports.views.base import period_of, render_report
from classrooms.reports.views.progress import with_progress
from classrooms.word_lists.rulings import lexicon_for
from words.skills import SKILLS

ATTEMPTS_PER_PAGE = 50


@hide_while_projecting
@require_GET
@with_progress()
def student_report(request: HttpRequest, student_id: int) -> HttpResponse:
    return _render_student(
        request, access.student_for_reader(request, student_id), "student", linked=True
    )


@hide_while_projecting
@require_GET
@with_progress(page="conference_progress")
def conference(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_reader(request, student_id)
    return _render_student(request, student, "conference", linked=False)


@hide_while_projecting
@require_GET
@with_progress()
def student_attempts(request: HttpRequest, student_id: int) -> HttpResponse:
    """List a page of a student's attempts, the newest first: all, or those at one skill."""
    student, period = access.student_for_reader(request, student_id), period_of(request)
    attempts = period.of(student.attempts.order_by("-made_at", "-pk"))
    standing, ids = None, attempts.values_list("pk", flat=True)
    paginator: Paginator[int] = Paginator(ids, ATTEMPTS_PER_PAGE)
    if (form := SkillForm(request.GET)).is_valid():
        code, strand = form.cleaned_data["skill"], form.cleaned_data["strand"]
        standing, found = standing_and_attempt_ids(student, period, code, strand)
        paginator = Paginator(found, ATTEMPTS_PER_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    rows = evidence.rows_of(attempts.filter(pk__in=list(page)))
    return render_report(
        request,
        student.classroom,
        "tries",
        student=student,
        standing=standing,
        page=page,
        tries=[_attempt_context(row) for row in rows],
    )


def _render_student(
    request: HttpRequest, student: Student, name: str, *, linked: bool
) -> HttpResponse:
    report = report_for(student, period_of(request))
    context: dict[str, Any] = {"student": student, "report": report, "linked": linked}
    if summary := report.summary:
        lexicon = lexicon_for(student.classroom_id)
        context |= {
            "summary": summary,
            "needs": [
                (each, words_to_teach(each.code, [each], lexicon))
                for each in summary.having(Status.NEEDS_HELP)
            ],
            "spelling": [each for each in summary.skills if each.has_evidence],
            "building": [each for each in summary.blend_skills if each.has_evidence],
            "growing": summary.having(Status.GROWING),
            "secure": summary.having(Status.SECURE),
        }
    return render_report(request, student.classroom, name, **context)


def _attempt_context(row: evidence.Row) -> dict[str, Any]:
    return {
        "row": row,
        "task": TITLE_OF_TASK[row.task],
        "findings": [(SKILLS[each.skill].title, each) for each in evidence.findings(row)],
        "notes": evidence.notes(row),
    }
