"""A joined tablet's page, and what it sends. Every answer is the present screen."""

from collections.abc import Callable
from functools import partial, wraps

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_POST

from classrooms.accounts.tablets import sign_out_teacher
from classrooms.htmx import HtmxHttpRequest
from games import access
from games.access import JoinedTablet
from games.engine import narration
from games.engine.narration import Notice, Tone
from games.engine.protocol import Outcome
from games.models import GameSession
from games.play import intended_words, moves, waiting_questions
from games.realtime import presence
from games.realtime.reader import SessionReader
from games.realtime.streams import Screen, StreamResponse
from games.seating import before_game
from games.sessions import lobby
from games.transactions import edit_session
from games.views.fields import flat, number_in
from games.views.screens import live_page, refusal_notice, screen_response
from games.views.student.screen import render_tablet

View = Callable[[HttpRequest, JoinedTablet], HttpResponse]


def for_joined_tablet(view: View) -> Callable[..., HttpResponse]:
    @login_not_required
    @wraps(view)
    def guarded(request: HttpRequest, session_id: int) -> HttpResponse:
        tablet = access.joined_tablet(request, session_id)
        if request.method == "POST":
            sign_out_teacher(request)
        return view(request, tablet)

    return guarded


@login_not_required
@require_GET
@ensure_csrf_cookie
def page(request: HtmxHttpRequest, session_id: int) -> HttpResponse:
    """A tablet that is not playing here is led on, since children bookmark whatever they see."""
    try:
        screen = tablet_screen_or_404(access.joined_tablet(request, session_id))
    except Http404:
        return _lead_on(request, session_id)
    sign_out_teacher(request)
    if request.htmx:
        return redirect("play", session_id)
    activities = GameSession.objects.get(pk=session_id).activities
    return live_page(request, screen, title="Play", activities=activities, base=request.path)


def _lead_on(request: HtmxHttpRequest, session_id: int) -> HttpResponse:
    if claim := access.claim_of(request, session_id):
        if request.htmx:
            return HttpResponse(status=204)
        context = {
            "student": claim.student,
            "code": claim.session.code,
            "prompt": narration.ASK_YOUR_TEACHER,
        }
        return render(request, "games/student/asking.html", context)
    classroom = access.last_classroom(request)
    return redirect("bookmark", classroom.bookmark) if classroom else redirect("join")


@for_joined_tablet
@require_GET
def screen(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    presence.mark_connected(tablet)
    return screen_response(tablet_screen_or_404(tablet))


@for_joined_tablet
@require_GET
def stream(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    presence.mark_connected(tablet)
    return StreamResponse(
        tablet.session_id, partial(render_tablet, tablet), tablet_id=tablet.tablet_id
    )


@for_joined_tablet
@require_POST
def move(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    return respond_to_move(
        request, tablet.session_id, tablet.tablet_id, partial(tablet_screen_or_404, tablet)
    )


def respond_to_move(
    request: HttpRequest,
    session_id: int,
    tablet_id: int,
    renderer: Callable[[SessionReader], Screen],
) -> HttpResponse:
    with edit_session(session_id) as change:
        refusal = moves.make_move(change, tablet_id=tablet_id, fields=flat(request.POST))
    notice = refusal_notice(refusal.reason, type(refusal).__name__) if refusal else None
    response = screen_response(renderer(SessionReader.after(change)), notice)
    if change.moved:
        response.headers["Wordpods-Move"] = "counted"
        response.headers["Wordpods-Version"] = change.session.version  # the first that has it
    return response


@for_joined_tablet
@require_POST
def draft(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        moves.submit_draft(change, tablet_id=tablet.tablet_id, fields=flat(request.POST))
    return HttpResponse(status=204)


@for_joined_tablet
@require_POST
def answer(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, choice = request.POST.get("question", ""), request.POST.get("choice", "")
    with edit_session(tablet.session_id) as change:
        tried = waiting_questions.answer(change, tablet_id=tablet.tablet_id, key=key, choice=choice)
    notice = None
    if tried and tried.outcome is Outcome.RIGHT:
        notice = Notice("", narration.RIGHT_ANSWER, Tone.GLAD, tried.intended)
    elif tried:
        notice = Notice("", narration.OTHER_ANSWER, word=tried.intended)
    return screen_response(tablet_screen_or_404(tablet), notice)


@for_joined_tablet
@require_POST
def meant(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    attempt_id, word = number_in(request.POST, "attempt"), request.POST.get("word", "")
    with edit_session(tablet.session_id) as change:
        word = intended_words.answer(
            change, tablet_id=tablet.tablet_id, attempt_id=attempt_id, word=word
        )
    notice = Notice("", narration.SPELLED_SO, word=word) if word else None
    return screen_response(tablet_screen_or_404(tablet), notice)


@for_joined_tablet
@require_POST
def choose_color(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    color, student_id = number_in(request.POST, "color"), number_in(request.POST, "student")
    with edit_session(tablet.session_id) as change:
        participant = access.participants_on(tablet).filter(student=student_id or 0).first()
        if participant and color is not None:
            before_game.choose_color(change, participant, color)
    return screen_response(tablet_screen_or_404(tablet))


@for_joined_tablet
@require_POST
def play_again(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        moves.play_again(change, tablet_id=tablet.tablet_id)
    return screen_response(tablet_screen_or_404(tablet))


@for_joined_tablet
@require_POST
def leave(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """In a class's game there are tries that must follow the child, so there the teacher acts."""
    with edit_session(tablet.session_id) as change:
        if change.session.status != GameSession.Status.LOBBY and not change.session.is_solo:
            return screen_response(tablet_screen_or_404(tablet))
        for participant in access.participants_on(tablet):
            lobby.leave(change, participant)
    return redirect("names", change.session.code) if change.session.code else redirect("join")


def tablet_screen_or_404(tablet: JoinedTablet, reader: SessionReader | None = None) -> Screen:
    if drawn := render_tablet(tablet, reader or SessionReader(tablet.session_id)):
        return drawn
    raise Http404
