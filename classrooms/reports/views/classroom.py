"""A class's reports, as its teachers and specialists read them."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.models import Classroom
from classrooms.reports import export, gradebook, maps, services, session_summaries, terms
from classrooms.reports.audiences import audiences_of
from classrooms.reports.groups import grouping_of
from classrooms.reports.judgments import with_judgments
from classrooms.reports.learner import Direction
from classrooms.reports.services import StudentReport
from classrooms.reports.student_reports import BLEND_STEP, has_activity
from classrooms.reports.verdicts import Verdict, name_of, news_of, step_verdict
from classrooms.reports.views.base import period_of, render_report
from classrooms.reports.views.progress import with_progress
from classrooms.word_lists.rulings import lexicon_for


@hide_while_projecting
@require_GET
@with_progress()
def class_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    news = [(report.student, news_of(report.learner)) for report in reports]
    return _render(
        request,
        classroom,
        reports,
        "class",
        grouping=grouping_of(reports, lexicon_for(classroom.pk)),
        news={
            direction.value: [
                (student, those)
                for student, its in news
                if (those := [each for each in its if each.direction is direction])
            ]
            for direction in Direction
        },
        rows=[_student_row(report) for report in reports],
    )


@hide_while_projecting
@require_GET
@with_progress()
def spelling_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    found = maps.spelling_map(classroom, reports)
    return _render(request, classroom, reports, "spelling_map", map=found)


@hide_while_projecting
@require_GET
@with_progress()
def blend_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    return _render(request, classroom, reports, "blend_map", maps=maps.blend_maps(reports))


@hide_while_projecting
@require_GET
@with_progress()
def check_gradebook(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    checks = Paginator(gradebook.checks_of(reports), gradebook.CHECKS_PER_PAGE)
    page = checks.get_page(request.GET.get("page"))
    audiences = audiences_of(classroom, [check.session_id for check in page])
    book = gradebook.gradebook(reports, sorted(page), audiences)
    # A student who has moved here brings checks along, which this class cannot make up.
    shown = session_summaries.attempts_made_in(classroom).filter(
        session_id__in=[check.session_id for check in book.checks]
    )
    here = set(shown.order_by().values_list("session_id", flat=True).distinct())
    return _render(request, classroom, reports, "gradebook", book=book, page=page, held_here=here)


@hide_while_projecting
@require_GET
def term_report(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Show each status at the end of one term, by default the latest that has begun."""
    classroom = access.classroom_for_reader(request, classroom_id)
    reports, begun = services.class_reports(classroom), terms.begun_terms(classroom)
    asked = [term for term in begun if str(term.first) == request.GET.get("term")]
    term = (asked or begun)[-1] if begun else None
    found = term and maps.term_map(classroom, reports, term)
    return _render(request, classroom, reports, "terms", terms=begun, term=term, map=found)


@hide_while_projecting
@require_GET
def session_list(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_reader(request, classroom_id)
    period, earlier = period_of(request), None
    if not period.first:
        period, earlier = session_summaries.latest_fortnight(classroom, period)
    found = session_summaries.list_sessions(classroom, period)
    return render_report(request, classroom, "sessions", sessions=found, earlier=earlier)


@hide_while_projecting
@require_GET
def session_summary(request: HttpRequest, classroom_id: int, session_id: int) -> HttpResponse:
    classroom = access.classroom_for_reader(request, classroom_id)
    return render_report(
        request,
        classroom,
        "session",
        session_summary=session_summaries.summarize_session(classroom, session_id),
    )


@hide_while_projecting
@require_GET
@with_progress()
def export_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_reader(request, classroom_id)
    if (sheet := request.GET.get("by", "skill")) not in export.SHEETS:
        raise Http404
    students = with_judgments(classroom.students.enrolled()).select_related("report")
    students = students.defer("report__content", "report__detail")
    students = students.prefetch_related("classroom__terms")
    name = f"{slugify(classroom.name) or 'class'}-by-{sheet}.csv"
    return HttpResponse(
        export.class_csv(list(students), sheet, period_of(request)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _load_reports(request: HttpRequest, classroom_id: int) -> tuple[Classroom, list[StudentReport]]:
    classroom = access.classroom_for_reader(request, classroom_id)
    return classroom, services.class_reports(classroom, period_of(request))


def _student_row(report: StudentReport) -> tuple[StudentReport, bool, str, Verdict]:
    learner = report.learner
    start = name_of(learner.start.codes) if learner.start else ""
    return report, has_activity(report), start, step_verdict(learner, BLEND_STEP)


def _render(
    request: HttpRequest,
    classroom: Classroom,
    reports: list[StudentReport],
    name: str,
    **context: Any,
) -> HttpResponse:
    return render_report(
        request,
        classroom,
        name,
        reports=reports,
        has_activity=any(map(has_activity, reports)),
        is_pending=any(report.is_pending for report in reports),
        ready=sum(not (report.is_pending or report.failed) for report in reports),
        failed=[report.student for report in reports if report.failed],
        **context,
    )
