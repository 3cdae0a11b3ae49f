"""A class's reports, as its teachers and specialists read them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.models import Classroom
from classrooms.reports import check_words, maps, services, session_summaries
from classrooms.reports.common_mistakes import commonest_mistakes
from classrooms.reports.export import reports_csv
from classrooms.reports.groups import needs_of
from classrooms.reports.services import StudentReport
from classrooms.reports.statuses import Strand
from classrooms.reports.summary import Summary
from classrooms.reports.views.base import period_of, render_report
from classrooms.reports.views.progress import with_progress
from classrooms.word_lists.rulings import lexicon_for
from words.skills import SKILLS

LEAST_KNOWN_SHOWN = 3


@hide_while_projecting
@require_GET
@with_progress()
def class_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    unknown = check_words.least_known_in(classroom, _summaries(reports))[:LEAST_KNOWN_SHOWN]
    return _render(
        request,
        classroom,
        reports,
        "class",
        needs=needs_of(reports, lexicon_for(classroom.pk)),
        errors=commonest_mistakes(_summaries(reports), Strand.SPELLING),
        least_known=[SKILLS[code].title for code in unknown],
    )


@hide_while_projecting
@require_GET
@with_progress()
def spelling_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    return _render(request, classroom, reports, "spelling_map", map=maps.spelling_map(reports))


@hide_while_projecting
@require_GET
@with_progress()
def blend_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, reports = _load_reports(request, classroom_id)
    errors = commonest_mistakes(_summaries(reports), Strand.BUILDING)
    return _render(
        request, classroom, reports, "blend_map", map=maps.blend_map(reports), errors=errors
    )


@hide_while_projecting
@require_GET
def session_list(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_reader(request, classroom_id)
    found = session_summaries.list_sessions(classroom, period_of(request))
    return render_report(request, classroom, "sessions", sessions=found)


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
    classroom, reports = _load_reports(request, classroom_id)
    name = f"{slugify(classroom.name) or 'class'}-reports.csv"
    return HttpResponse(
        reports_csv(reports, period_of(request)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _load_reports(request: HttpRequest, classroom_id: int) -> tuple[Classroom, list[StudentReport]]:
    classroom = access.classroom_for_reader(request, classroom_id)
    return classroom, services.class_reports(classroom, period_of(request))


def _summaries(reports: list[StudentReport]) -> list[Summary]:
    return [report.summary for report in reports if report.summary]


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
        has_activity=any(report.has_activity for report in reports),
        is_pending=any(report.is_pending for report in reports),
        ready=sum(not (report.is_pending or report.failed) for report in reports),
        failed=[report.student for report in reports if report.failed],
        **context,
    )
