"""The demo's start page, from which one browser can be the teacher, a student and a parent."""

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from classrooms.families import parent_links
from games.catalog import GAMES
from games.demo.history import sample_classroom
from games.engine.protocol import MAX_SEATS
from games.models import GameSession
from games.sessions import lifecycle


@login_not_required
@require_http_methods(["GET", "POST"])
def demo(request: HttpRequest) -> HttpResponse:
    classroom = sample_classroom() if settings.DEMO else None
    if classroom is None:
        raise Http404
    session = lifecycle.open_sessions(classroom).exclude(code="").first()
    role, activity = request.POST.get("role"), GAMES.get(request.POST.get("game", ""))
    if role == "parent":
        return redirect("parent-report", parent_links.make_link(classroom.students.all()[0]))
    if role != "teacher":
        context = {"activities": GAMES.values(), "session": session}
        return render(request, "games/demo.html", context)
    login(request, classroom.teachers.get(is_sample=True))
    if activity is None:
        return redirect("classroom", classroom.pk)
    session = lifecycle.open_session(
        classroom=classroom,
        game=activity.code,
        options=activity.rules.gentle,
        now=timezone.now(),
        mode=GameSession.Mode.CLASS,
        least_seats=MAX_SEATS,
    )
    return redirect("projector", session.pk)
