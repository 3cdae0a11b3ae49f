"""One student's reports, and the attempts behind them."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.models import Student
from classrooms.reports import terms
from classrooms.reports.forms import OVERRULES, SkillForm
from classrooms.reports.judgments import prefetch_history
from classrooms.reports.learner import Row, Strand, evidence
from classrooms.reports.learner.steps import PARENT, PARTS, STEPS, title_of
from classrooms.reports.periods import Period
from classrooms.reports.rows import rows_of
from classrooms.reports.services import StudentReport, report_for
from classrooms.reports.session_summaries import BONUS_WORDS, TITLE_OF_TASK
from classrooms.reports.skill_attempts import attempt_ids
from classrooms.reports.spelling_rules import rule_for
from classrooms.reports.student_reports import BlendReport, SpellingReport, has_activity, line_of
from classrooms.reports.timelines import year_of
from classrooms.reports.verdicts import Verdict, news_of
from classrooms.reports.views.base import period_of, render_report
from classrooms.reports.views.progress import with_progress
from classrooms.word_lists.rulings import lexicon_for
from words.skills import SKILLS

ATTEMPTS_PER_PAGE = 50


@hide_while_projecting
@require_GET
@with_progress()
def student_report(request: HttpRequest, student_id: int) -> HttpResponse:
    return _render_student(request, student_id, "student")


@hide_while_projecting
@require_GET
@with_progress()
def blend_report(request: HttpRequest, student_id: int) -> HttpResponse:
    return _render_student(request, student_id, "student_blends")


@hide_while_projecting
@require_GET
@with_progress()
def student_progress(request: HttpRequest, student_id: int) -> HttpResponse:
    return _render_student(request, student_id, "student_progress", with_year=True)


@hide_while_projecting
@require_GET
@with_progress(page="conference_progress")
def conference(request: HttpRequest, student_id: int) -> HttpResponse:
    return _render_student(request, student_id, "conference", with_year=True)


@hide_while_projecting
@require_GET
@with_progress()
def student_attempts(request: HttpRequest, student_id: int) -> HttpResponse:
    """List a page of a student's attempts, the newest first: all, or those at one thing."""
    student, period = access.student_for_reader(request, student_id), period_of(request)
    attempts = period.of(student.attempts.order_by("-made_at", "-pk"))
    paginator: Paginator[int] = Paginator(attempts.values_list("pk", flat=True), ATTEMPTS_PER_PAGE)
    context: dict[str, Any] = {}
    if (form := SkillForm(request.GET)).is_valid():
        code, strand = form.cleaned_data["skill"], form.cleaned_data["strand"]
        paginator = Paginator(attempt_ids(student, period, code, strand), ATTEMPTS_PER_PAGE)
        context = _skill_context(report_for(student, period), code, strand)
    page = paginator.get_page(request.GET.get("page"))
    tries = [_attempt_context(row) for row in rows_of(attempts.filter(pk__in=list(page)))]
    return render_report(
        request, student.classroom, "tries", student=student, page=page, tries=tries, **context
    )


def _render_student(
    request: HttpRequest, student_id: int, name: str, *, with_year: bool = False
) -> HttpResponse:
    student, period = access.student_for_reader(request, student_id), period_of(request)
    report, lexicon = report_for(student, period), lexicon_for(student.classroom_id)
    flags = report.learner.overview.flags
    return render_report(
        request,
        student.classroom,
        name,
        student=student,
        report=report,
        learner=report.learner,
        linked=name != "conference",
        has_activity=has_activity(report),
        doubtful=[flag for flag in flags if not flag.counted],
        counted=[flag for flag in flags if flag.counted],
        news=news_of(report.learner),
        spelling=SpellingReport(report, lexicon),
        blends=BlendReport(report, lexicon),
        **(_year_context(student, report, period) if with_year else {}),
    )


def _year_context(student: Student, report: StudentReport, period: Period) -> dict[str, Any]:
    prefetch_history(student)
    # A term's status rests on all the evidence until its end, which a date range does not have.
    begun = [] if period else terms.begun_terms(student.classroom)
    codes = [code for step in STEPS for code in PARTS[step]]
    by_term = [terms.verdicts_at(report, term, codes) for term in begun]
    unseen = {Verdict.TOO_FEW, Verdict.KNOWN, Verdict.NOT_TAUGHT}
    return {
        "year": year_of(report),
        "terms": begun,
        "term_rows": [
            (title_of(code), verdicts)
            for code, *verdicts in zip(codes, *by_term, strict=True)
            if not unseen.issuperset(verdicts)
        ],
    }


def _skill_context(report: StudentReport, code: str, strand: Strand) -> dict[str, Any]:
    parts = (line_of(report, part) for part in PARTS[code])
    return {
        "line": line_of(report, code),
        "standing": report.learner.standing(code, strand),
        "strand": strand,
        "skill": SKILLS.get(code),
        "rule": rule_for([code]),
        "parts": [line for line in parts if line.is_spelled],
        "family": SKILLS.get(PARENT.get(code, "")),
        "overrules": OVERRULES,
    }


def _attempt_context(row: Row) -> dict[str, Any]:
    findings = evidence.findings(row) if row.written and not row.support else ()
    return {
        "row": row,
        "task": BONUS_WORDS if row.bonus else TITLE_OF_TASK[row.task],
        "findings": [(title_of(each.code), each) for each in findings if each.code in SKILLS],
        "notes": () if row.support else evidence.notes(row),
    }
