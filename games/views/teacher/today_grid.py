"""The page on which a teacher sees who did Today, day by day."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_GET

from classrooms.access import classroom_for_reader
from classrooms.decorators import hide_while_projecting
from games.planning.today.grid import grid_for

WEEK = timedelta(weeks=1)
EARLIEST = date(2000, 1, 3)


@hide_while_projecting
@require_GET
def page(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Show the grid of this week, or of the one that has the day in `?week=`."""
    classroom, today = classroom_for_reader(request, classroom_id), timezone.localdate()
    day = _asked_day(request.GET.get("week") or today.isoformat(), today)
    if day is None:
        messages.error(request, "There is no such week, so this week is shown.")
        day = today
    monday = day - timedelta(days=day.weekday())
    context = {
        "classroom": classroom,
        "today": today,
        "monday": monday,
        "earlier": monday - WEEK,
        "later": monday + WEEK if monday + WEEK <= today else None,
        "grid": grid_for(classroom, monday),
    }
    return render(request, "games/teacher/today_grid.html", context)


def _asked_day(text: str, today: date) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if EARLIEST <= day <= today else None
