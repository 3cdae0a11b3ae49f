"""One student's report, and the tries behind it."""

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
from classrooms.reports.judgments import judged
from classrooms.reports.services import report_for
from classrooms.reports.session_summaries import TITLE_OF_TASK
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status
from classrooms.reports.summary import summarize
from classrooms.reports.views.base import period_of, render_report
from classrooms.word_lists.rulings import lexicon_for
from words.skills import SKILLS

TRIES_A_PAGE = 50


@hide_while_projecting
@require_GET
def student_report(request: HttpRequest, student_id: int) -> HttpResponse:
    return _report(request, access.student_for_reader(request, student_id), "student", linked=True)


@hide_while_projecting
@require_GET
def conference(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_reader(request, student_id)
    return _report(request, student, "conference", linked=False)


@hide_while_projecting
@require_GET
def student_tries(request: HttpRequest, student_id: int) -> HttpResponse:
    student, period = access.student_for_reader(request, student_id), period_of(request)
    rows = evidence.rows_of(period.of(student.attempts.all()))[::-1]
    standing = None
    if (form := SkillForm(request.GET)).is_valid():
        code, strand = form.cleaned_data["skill"], form.cleaned_data["strand"]
        # Worked out afresh, so that it agrees with the list the moment that a try is struck.
        standing = judged(summarize(reversed(rows)), student).standing(code, strand)
        rows = [row for row in rows if _bears_on(row, standing)]
    page = Paginator(rows, TRIES_A_PAGE).get_page(request.GET.get("page"))
    return render_report(
        request,
        student.classroom,
        "tries",
        student=student,
        standing=standing,
        page=page,
        tries=[_described(row) for row in page],
    )


def _report(request: HttpRequest, student: Student, name: str, *, linked: bool) -> HttpResponse:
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


def _bears_on(row: evidence.Row, standing: Standing) -> bool:
    return row.strand is standing.strand and any(
        finding.skill == standing.code for finding in evidence.findings(row)
    )


def _described(row: evidence.Row) -> dict[str, Any]:
    return {
        "row": row,
        "task": TITLE_OF_TASK[row.task],
        "findings": [(SKILLS[each.skill].title, each) for each in evidence.findings(row)],
        "notes": evidence.notes(row),
    }
