"""The requests that the projector and the console share. `draw` says whose screen answers."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from classrooms.refusals import Refused
from classrooms.wordlists import rulings
from games import access
from games.live.changes import changing
from games.models import GameSession
from games.rules.narration import Cue, Prompt
from games.views.fields import flat
from games.views.screens import Grant, Screen, answer_with, refusal_notice
from games.views.teacher.actions import ACTIONS

Draw = Callable[[HttpRequest, GameSession], Screen]

# Every table's moves concern these pages, so they wait this long: for the tablets, and for more.
REST_SECONDS = 0.25


@require_GET
def screen(request: HttpRequest, session_id: int, draw: Draw) -> HttpResponse:
    return answer_with(draw(request, access.session_for_teacher(request, session_id)))


@require_GET
def stream(request: HttpRequest, session_id: int, draw: Draw) -> HttpResponse:
    access.session_for_teacher(request, session_id)

    def draw_now(_: object) -> Screen | None:
        try:
            return draw(request, access.session_for_teacher(request, session_id))
        except Http404:
            return None

    return Grant(session_id, draw_now, rest_seconds=REST_SECONDS)


@require_POST
def act(request: HttpRequest, session_id: int, action: str, draw: Draw) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    if action not in ACTIONS:
        raise Http404
    notice = None
    try:
        with changing(session_id) as change:
            ACTIONS[action](change, flat(request.POST))
    except Refused as refusal:
        notice = refusal_notice(str(refusal))
    return answer_with(draw(request, access.session_for_teacher(request, session_id)), notice)


@require_POST
def rule_on_word(request: HttpRequest, session_id: int, draw: Draw) -> HttpResponse:
    classroom = access.session_for_teacher(request, session_id).classroom
    accepted = request.POST.get("ruling") != "refuse"
    try:
        rulings.rule_on(classroom=classroom, text=request.POST.get("word", ""), accepted=accepted)
        said = "That word counts from now on." if accepted else "That word is out from now on."
        notice = Cue("", Prompt(said, "book"))
    except Refused as refusal:
        notice = refusal_notice(str(refusal))
    return answer_with(draw(request, access.session_for_teacher(request, session_id)), notice)
