"""Rendering a report page with the shared context: its dates, and what its reader may do."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from classrooms import access
from classrooms.models import Classroom
from classrooms.reports.forms import PeriodForm
from classrooms.reports.periods import Period
from classrooms.reports.verdicts import Verdict
from words.skills import STANDARDS


def period_of(request: HttpRequest) -> Period:
    return PeriodForm(request.GET).period


def render_report(
    request: HttpRequest, classroom: Classroom, name: str, **context: Any
) -> HttpResponse:
    form, today = PeriodForm(request.GET), timezone.localdate()
    monday = today - timedelta(days=today.weekday())
    ends = {"start": form.period.first, "end": form.period.last}
    dates = urlencode({key: day for key, day in ends.items() if day})
    context |= {
        "classroom": classroom,
        "tab": "Reports",
        "can_teach": access.can_teach(request.user, classroom),
        "period_form": form,
        "period": form.period,
        # For links that keep the dates: as a whole query, and as the end of one.
        "dates": dates and f"?{dates}",
        "and_dates": dates and f"&{dates}",
        "shortcuts": {"This week": monday, "Last four weeks": monday - timedelta(weeks=3)},
        "today": today,
        "verdicts": {each.name: each for each in Verdict},
        "standards": STANDARDS,
    }
    return render(request, f"classrooms/reports/{name}.html", context)
