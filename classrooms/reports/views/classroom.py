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
from classrooms.word_lists.rulings import lexicon_for
from words.skills import SKILLS

LEAST_KNOWN_SHOWN = 3


@hide_while_projecting
@require_GET
def class_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, latest = _read(request, classroom_id)
    unknown = check_words.least_known_in(classroom, _summaries(latest))[:LEAST_KNOWN_SHOWN]
    return _render(
        request,
        classroom,
        latest,
        "class",
        needs=needs_of(latest, lexicon_for(classroom.pk)),
        errors=commonest_mistakes(_summaries(latest), Strand.SPELLING),
        least_known=[SKILLS[code].title for code in unknown],
    )


@hide_while_projecting
@require_GET
def spelling_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, latest = _read(request, classroom_id)
    return _render(request, classroom, latest, "spelling_map", map=maps.spelling_map(latest))


@hide_while_projecting
@require_GET
def blend_map(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, latest = _read(request, classroom_id)
    errors = commonest_mistakes(_summaries(latest), Strand.BUILDING)
    return _render(
        request, classroom, latest, "blend_map", map=maps.blend_map(latest), errors=errors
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
def export_reports(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, latest = _read(request, classroom_id)
    name = f"{slugify(classroom.name) or 'class'}-reports.csv"
    return HttpResponse(
        reports_csv(latest, period_of(request)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _read(request: HttpRequest, classroom_id: int) -> tuple[Classroom, list[StudentReport]]:
    classroom = access.classroom_for_reader(request, classroom_id)
    return classroom, services.class_reports(classroom, period_of(request))


def _summaries(latest: list[StudentReport]) -> list[Summary]:
    return [report.summary for report in latest if report.summary]


def _render(
    request: HttpRequest,
    classroom: Classroom,
    latest: list[StudentReport],
    name: str,
    **context: Any,
) -> HttpResponse:
    return render_report(
        request,
        classroom,
        name,
        reports=latest,
        has_activity=any(report.has_activity for report in latest),
        being_made=any(report.being_made for report in latest),
        ready=sum(not (report.being_made or report.failed) for report in latest),
        failed=[report.student for report in latest if report.failed],
        **context,
    )
