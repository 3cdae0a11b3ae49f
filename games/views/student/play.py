"""A joined tablet's page, and the requests that it sends. Most get the present screen back."""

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
from games.engine.narration import Notice
from games.engine.protocol import Refusal
from games.models import GameSession, JoinRequest
from games.play import draft_forms, moves
from games.play.table_actions import run_at_table
from games.play.tables import LiveTable
from games.realtime import presence
from games.realtime.reader import TableReader
from games.realtime.streams import Screen, StreamResponse
from games.seating import before_game
from games.sessions import lobby
from games.transactions import edit_session
from games.views.moves import respond_to_move
from games.views.params import int_param, single_values
from games.views.screens import live_page, refusal_notice, screen_response
from games.views.student.screen import render_tablet

View = Callable[[HttpRequest, JoinedTablet], HttpResponse]


def joined_tablet_required(view: View) -> Callable[..., HttpResponse]:
    """Give the view the request's JoinedTablet in place of a session id, or raise Http404."""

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
    """Show a tablet's live page. Children bookmark it, so one that is not playing is led on."""
    if asked := access.own_join_request(request, session_id):
        return _waiting_for_teacher(request, asked)
    try:
        screen = tablet_screen_or_404(access.joined_tablet(request, session_id))
    except Http404:
        return not_playing_response(request)
    sign_out_teacher(request)
    if request.htmx:
        return redirect("play", session_id)
    session = GameSession.objects.get(pk=session_id)
    return live_page(
        request,
        screen,
        title=session.title if session.is_solo else "Play",
        activities=[] if session.is_solo else session.activities,
        later_activities=session.activities if session.is_solo else [],
        base=request.path,
    )


def _waiting_for_teacher(request: HtmxHttpRequest, asked: JoinRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=204)
    context = {"asked": asked, "muted": asked.session.muted, "prompt": narration.ASK_YOUR_TEACHER}
    return render(request, "games/student/ask_teacher.html", context)


def not_playing_response(request: HttpRequest) -> HttpResponse:
    """Redirect a tablet that is in no game to joining."""
    classroom = access.last_classroom(request)
    return redirect("bookmark", classroom.bookmark) if classroom else redirect("join")


@joined_tablet_required
@require_GET
def screen(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    presence.mark_connected(tablet)
    presence.mark_heard(tablet.session_id)
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_GET
def stream(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    presence.mark_listening(tablet)
    return StreamResponse(
        tablet.session_id,
        partial(render_tablet, tablet),
        tablet_id=tablet.tablet_id,
        answers_pings="pings" in request.GET,
    )


@joined_tablet_required
@require_GET
def pong(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Take a page's answer to the `ping` event of its stream."""
    presence.mark_heard(tablet.session_id)
    return HttpResponse(status=204)


@joined_tablet_required
@require_POST
def move(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    presence.mark_heard(tablet.session_id)
    return respond_to_move(
        request, tablet.table_id, tablet.tablet_id, partial(tablet_screen_or_404, tablet)
    )


@login_not_required
@require_POST
def draft(request: HttpRequest, session_id: int) -> HttpResponse:
    """Store a half-made move. The query that finds its seat also checks the tablet's cookie."""
    tablet_hash, fields = access.tablet_hash(request), single_values(request.POST)
    if not draft_forms.submit_draft(session_id, tablet_hash=tablet_hash, fields=fields):
        access.joined_tablet(request, session_id)
    sign_out_teacher(request)
    return HttpResponse(status=204)


@joined_tablet_required
@require_POST
def take_tablet(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Uncover a shared tablet for the child who says that they now hold it."""
    return respond_at_table(
        tablet, moves.take_tablet, sitting_id=int_param(request.POST, "sitting")
    )


@joined_tablet_required
@require_POST
def choose_color(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    color, student_id = int_param(request.POST, "color"), int_param(request.POST, "student")
    with edit_session(tablet.session_id) as change:
        participant = access.participants_on(tablet).filter(student=student_id or 0).first()
        if participant and color is not None:
            before_game.choose_color(change, participant, color)
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def play_again(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        moves.play_again(change, tablet_id=tablet.tablet_id)
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def leave(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Take one child off the tablet, in a lobby or a solo session.

    In a class's game their attempts must follow them, so there only the teacher can do it.
    """
    student_id = int_param(request.POST, "student")
    with edit_session(tablet.session_id) as change:
        if change.session.status == GameSession.Status.LOBBY or change.session.is_solo:
            here = list(access.participants_on(tablet))
            for participant in here:
                if participant.student_id == student_id or (len(here), student_id) == (1, None):
                    lobby.leave(change, participant)
    if access.participants_on(tablet).exists():
        return screen_response(tablet_screen_or_404(tablet))
    if change.session.code and not access.last_classroom(request):
        return redirect("names", change.session.code)
    return not_playing_response(request)  # the bookmark's names, which outlast any code


def respond_at_table(
    tablet: JoinedTablet, service: Callable[..., Notice | None], **arguments: object
) -> HttpResponse:
    """Call a service with the tablet's table locked. Respond with the screen, and any notice."""
    try:
        action = partial(service, tablet_id=tablet.tablet_id, **arguments)
        notice = run_at_table(tablet.table_id, action)
    except Refusal as refusal:
        notice = refusal_notice(refusal)
    return screen_response(tablet_screen_or_404(tablet), notice)


def tablet_screen_or_404(tablet: JoinedTablet, live: LiveTable | None = None) -> Screen:
    """Render the tablet's screen. Pass `live` if its table has just been loaded."""
    if rendered := render_tablet(tablet, TableReader(tablet.table_id, live)):
        return rendered
    raise Http404
