"""The demo's start page, from which one browser can be the teacher, a student and a parent."""

from functools import partial

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.families import parent_links
from games.catalog import GAMES
from games.demo.history import sample_classroom
from games.demo.students import SAMPLE_STUDENTS
from games.demo.visitors import create_visitor
from games.engine.protocol import MAX_SEATS
from games.models import GameSession
from games.sessions import lifecycle, solo
from games.views.teacher.sessions import open_on_projector


@login_not_required
@require_http_methods(["GET", "POST"])
def demo(request: HttpRequest) -> HttpResponse:
    classroom = sample_classroom() if settings.DEMO else None
    if classroom is None:
        raise Http404
    role, activity = request.POST.get("role"), GAMES.get(request.POST.get("game", ""))
    students = {each.given: each for each in classroom.students.all()}
    if role == "parent":
        student = students.get(request.POST.get("student", "")) or next(iter(students.values()))
        return redirect("parent-report", parent_links.make_link(student))
    if role == "student":
        return redirect("names", solo.open_solo(classroom, timezone.now()).code)
    if role not in ("teacher", "own-class"):
        context = {
            "activities": GAMES.values(),
            "session": lifecycle.open_sessions(classroom).exclude(code="").first(),
            "samples": [each for each in SAMPLE_STUDENTS if each.name in students],
        }
        return render(request, "games/demo.html", context)
    if not access.can_teach(request.user, classroom):
        login(request, create_visitor(classroom))
    if role == "own-class":
        return redirect("new-classroom")
    if activity is None:
        return redirect("classroom", classroom.pk)
    open_session = partial(
        lifecycle.open_session,
        classroom=classroom,
        game=activity.code,
        options=activity.rules.gentle,
        mode=GameSession.Mode.CLASS,
        least_seats=MAX_SEATS,
    )
    return open_on_projector(request, classroom, open_session)
