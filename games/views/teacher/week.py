"""A classroom's first page: this week's words, and all that can be started with them."""

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from classrooms.access import can_teach, classroom_for_reader, teacher_of
from classrooms.weeks.this_week import weeks_of
from games.catalog import DICTATION, GAMES
from games.models import GameSession
from games.sessions import lifecycle, solo
from games.views.presets import presets_for

SESSIONS_PER_PAGE = 10
Status = GameSession.Status


@require_GET
def classroom_page(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_reader(request, classroom_id)
    if not can_teach(teacher_of(request), classroom):
        return redirect("class-reports", classroom_id)
    past = classroom.sessions.filter(status=Status.ENDED).exclude(started_at=None)
    past = (
        past.exclude(mode=GameSession.Mode.SOLO)
        .annotate(players=Count("participants"))
        .order_by("-created_at", "-pk")
    )
    checks = classroom.sessions.filter(game=DICTATION.code, mode=GameSession.Mode.CLASS)
    context = {
        "classroom": classroom,
        "has_students": classroom.students.enrolled().exists(),
        "games": [(activity, presets_for(activity, classroom)) for activity in GAMES.values()],
        "needs_placement": not checks.exclude(started_at=None).exists(),
        "this_week": weeks_of(classroom)[0].word_list,
        "running": lifecycle.open_sessions(classroom).first(),
        "solo": solo.open_solo_session_of(classroom.pk),
        "suspended": classroom.sessions.filter(status=Status.SUSPENDED),
        "past": Paginator(past, SESSIONS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "games/teacher/classroom.html", context)
