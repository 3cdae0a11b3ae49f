"""The views that open a session."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms.access import classroom_for_teacher, teacher_of
from classrooms.addresses import join_origins
from classrooms.confirmations import ask_before_ending
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Group
from classrooms.weeks.this_week import week_of
from games import access
from games.chance import new_rng
from games.models import GameSession
from games.planning import week_games
from games.sessions import lifecycle, solo
from games.transactions import edit_session
from games.views.params import game_or_404, group_param, single_values
from games.views.presets import default_preset, preset_options, presets_for
from games.views.teacher.forms import SessionForm
from games.views.teacher.word_choice import EACH_GROUPS_WEEK, WordChoice


@require_http_methods(["GET", "POST"])
def new_session(request: HttpRequest, classroom_id: int, game: str) -> HttpResponse:
    classroom, activity = classroom_for_teacher(request, classroom_id), game_or_404(game)
    presets = presets_for(activity, classroom)
    preset = request.POST.get("preset") or request.GET.get("preset", "")
    preset = preset if preset in presets else next(iter(presets))
    data = request.POST if request.method == "POST" else None
    form = SessionForm(data, activity=activity, preset=preset)
    group = group_param(request.POST or request.GET, classroom)
    at_first = {"list": EACH_GROUPS_WEEK} if group else {}
    words = WordChoice(
        request.POST or at_first | single_values(request.GET),
        activity=activity,
        options=form.options(),
        classroom=classroom,
        teacher=teacher_of(request),
        group=group,
    )
    if form.is_valid() and "look" not in request.POST:
        choices = {"group": group, **form.session_choices()}
        if len(words.deals) > 1 and choices["mode"] == GameSession.Mode.TEAMS:
            words.problem = "Teams share one game. Choose one group’s week for them."
        if words.is_ready:
            open_session = partial(words.open, **choices)
            return open_on_projector(request, classroom, open_session, group=group)
        if "seed" not in request.POST:  # one tap on another page, which has no form to show again
            query = {name: request.POST.get(name, "")[:20] for name in ("list", "group")}
            return redirect(f"{request.path}?{urlencode({'preset': preset, **query})}")
    context = {
        "classroom": classroom,
        "tab": "This week",
        "activity": activity,
        "presets": presets,
        "preset": preset,
        "form": form,
        "words": words,
    }
    return render(request, "games/teacher/new_session.html", context)


@require_POST
def week_play(request: HttpRequest, classroom_id: int, game: str) -> HttpResponse:
    """Open a game dealt from the week: one group's, or each group's at tables of its own."""
    classroom, activity = classroom_for_teacher(request, classroom_id), game_or_404(game)
    group, rng = group_param(request.POST, classroom), new_rng()
    options = preset_options(activity, default_preset(activity, classroom))
    if group:
        deals = [week_games.deal(activity, options, week_of(group), rng)]
    else:
        deals = week_games.deal_each_group(activity, options, classroom, rng)
    open_session = partial(
        week_games.open_dealt, activity, deals, rng, mode=GameSession.Mode.CLASS, group=group
    )
    return open_on_projector(request, classroom, open_session, group=group)


@require_POST
def play_again(request: HttpRequest, session_id: int) -> HttpResponse:
    earlier = access.session_for_teacher(request, session_id)
    if earlier.is_solo:
        return _open(request, earlier.classroom, partial(solo.open_solo, earlier.classroom))
    repeat = partial(lifecycle.repeat_session, earlier)
    if earlier.is_for_deleted_group:  # it is refused, so there is nothing to ask
        return _open(request, earlier.classroom, repeat)
    return open_on_projector(request, earlier.classroom, repeat, group=earlier.group)


@require_POST
def open_or_close_solo(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_teacher(request, classroom_id)
    if "close" not in request.POST:
        return _open(request, classroom, partial(solo.open_solo, classroom))
    if session := solo.open_solo_session_of(classroom_id):
        in_use = lifecycle.titles_in_use(classroom.sessions.filter(pk=session.pk))
        if question := ask_before_ending(request, classroom, in_use, yes="Yes, turn it off"):
            return question
        with edit_session(session.pk) as change:
            lifecycle.end(change)
    return redirect("classroom", classroom_id)


def open_on_projector(
    request: HttpRequest,
    classroom: Classroom,
    open_session: Callable[..., GameSession],
    *,
    group: Group | None = None,
    makes_up: GameSession | None = None,
) -> HttpResponse:
    """Open a session in place of the one for the same students, asking first if that is in use.

    `open_session` is given only `now`, so it must already have the same `group` or `makes_up`.
    """
    replaced = lifecycle.sessions_replaced(classroom, group=group, makes_up=makes_up)
    return open_in_place_of(request, classroom, open_session, replaced)


def to_projector(session: GameSession) -> HttpResponse:
    return redirect("projector", session.pk)


def open_in_place_of(
    request: HttpRequest,
    classroom: Classroom,
    open_session: Callable[..., GameSession],
    replaced: QuerySet[GameSession],
    then: Callable[[GameSession], HttpResponse] = to_projector,
) -> HttpResponse:
    """Call `open_session`, which ends the `replaced` sessions. Ask first if any is in use."""
    in_use = lifecycle.titles_in_use(replaced)
    question = ask_before_ending(request, classroom, in_use, yes="Yes, and open the new one")
    if question is None:
        return _open(request, classroom, open_session, then)
    if "HX-Request" in request.headers:  # a live page asks by itself, unless it is out of date
        messages.error(request, "Another game was opened meanwhile, so nothing has changed.")
        return redirect("classroom", classroom.pk)
    return question


def _open(
    request: HttpRequest,
    classroom: Classroom,
    open_session: Callable[..., GameSession],
    then: Callable[[GameSession], HttpResponse] = to_projector,
) -> HttpResponse:
    """Open a session and go on, by default to its projector. Or go back with the reason why not."""
    try:
        return then(open_session(now=timezone.now()))
    except ServiceError as refusal:
        messages.error(request, str(refusal))
        return redirect("classroom", classroom.pk)


@require_GET
def tablet_test_help(request: HttpRequest) -> HttpResponse:
    return render(
        request, "games/teacher/tablet_test_help.html", {"origins": join_origins(request)}
    )
