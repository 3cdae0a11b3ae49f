"""The requests that the projector and the console share. A stale button does nothing."""

from collections.abc import Callable, Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from classrooms.confirmations import has_agreed_to_end
from classrooms.exceptions import ServiceError
from classrooms.word_lists import rulings
from games import access
from games.engine.narration import Notice, Prompt
from games.engine.protocol import LastRound
from games.models import GameSession, JoinRequest, Participant
from games.realtime.reader import TableCache
from games.realtime.streams import Screen, StreamResponse
from games.seating import before_game, during_game
from games.sessions import controls, corrections, lifecycle, lobby
from games.transactions import Change, edit_session
from games.views.params import int_param, single_values
from games.views.screens import refusal_notice, screen_response
from games.views.teacher.joint_checks import JointChecks
from games.views.teacher.overview import SessionOverview, page_state_of

Fields = Mapping[str, str]
Renderer = Callable[[HttpRequest, SessionOverview], Screen]
# A teacher's stream waits this long before it renders, so tablets go first and moves are batched.
REST_SECONDS = 0.25

Action = Callable[[Change, Fields], None]
Status = GameSession.Status


def _without_fields(act: Callable[[Change], None]) -> Action:
    return lambda change, fields: act(change)


def _flag_action(name: str) -> Action:
    return lambda change, fields: controls.set_flag(change, name, fields.get("on") == "1")


def _student_action(act: Callable[[Change, Participant, Fields], None]) -> Action:
    """Make an action for the participant whom the `student` field names, if they are there."""

    def action(change: Change, fields: Fields) -> None:
        if participant := _participant(change, fields, "student"):
            act(change, participant, fields)

    return action


def _participant(change: Change, fields: Fields, name: str) -> Participant | None:
    return change.session.participants.filter(student=int_param(fields, name) or 0).first()


def _reopen(change: Change, fields: Fields) -> None:
    others = lifecycle.sessions_replaced_by(change.session)
    if not has_agreed_to_end(fields, lifecycle.titles_in_use(others)):
        raise ServiceError("Another game was opened meanwhile, so nothing has changed.")
    lifecycle.reopen(change)


def _set_timers(change: Change, fields: Fields) -> None:
    if fields.get("timers") in GameSession.Timers.values:
        controls.set_timers(change, fields["timers"])


def _rearrange(change: Change, fields: Fields) -> None:
    if (
        change.session.status == Status.LOBBY
        and fields.get("seating") in GameSession.Seating.values
    ):
        before_game.rearrange(change, fields["seating"])


def _set_bell(change: Change, fields: Fields) -> None:
    typed = fields.get("minutes", "").strip()
    # What is no number is refused as 0 would be, with the range in the message.
    controls.set_bell(change, (int_param({"minutes": typed}, "minutes") or 0) if typed else None)


def _move(change: Change, participant: Participant, fields: Fields) -> None:
    if change.session.status == Status.LOBBY:
        before_game.move_party(change, participant, int_param(fields, "table"))
    elif change.session.status == Status.PLAYING:
        during_game.move_party(change, participant, int_param(fields, "table"))


def _swap(change: Change, participant: Participant, fields: Fields) -> None:
    other, shown_at = _participant(change, fields, "other"), int_param(fields, "at")
    if other is None or shown_at not in (None, participant.table_id):
        return  # sent twice, it would swap them back
    if change.session.status == Status.LOBBY:
        before_game.swap_parties(change, participant, other)
    elif change.session.status == Status.PLAYING:
        during_game.swap_parties(change, participant, other)


def _hand_over(change: Change, participant: Participant, fields: Fields) -> None:
    if change.session.status != Status.PLAYING:
        return
    if fields.get("to") == "computer":
        during_game.hand_to_computer(change, participant)
    else:
        during_game.take_seat_back(change, participant)


def _rename(change: Change, participant: Participant, fields: Fields) -> None:
    """`other` is really at this tablet and, if that name is in use, `second` at the other one."""
    students = change.session.classroom.students.enrolled().in_bulk()
    real = students.get(int_param(fields, "other") or 0)
    if real is None or fields.get("sign_in", participant.sign_in) != participant.sign_in:
        return
    real_names = {participant: real}
    holder = _participant(change, fields, "other")
    if holder and holder.tablet_id and holder != participant:
        if (second := students.get(int_param(fields, "second") or 0)) is None:
            raise ServiceError(f"Another tablet has the name {real.short_name}. Try again.")
        if second != real:
            real_names[holder] = second
    corrections.correct_names(change, real_names)


def _let_in(change: Change, fields: Fields) -> None:
    """Answer a request to join this session, or one that runs beside it in the classroom."""
    requests = JoinRequest.objects.filter(session__classroom=change.session.classroom_id)
    asked = requests.filter(pk=int_param(fields, "request") or 0).first()
    if asked and asked.session_id == change.session.pk:
        lobby.answer_request(change, asked.pk, granted=fields.get("on") == "1")
    elif asked:
        with edit_session(asked.session_id) as beside:
            _let_in(beside, fields)


ACTIONS: dict[str, Action] = {
    "start": _without_fields(lifecycle.start),
    "pause": _without_fields(controls.pause),
    "resume": _without_fields(controls.resume),
    "end": _without_fields(lifecycle.end),
    "put-away": _without_fields(lifecycle.suspend),
    "take-out": _reopen,
    "more-time": lambda change, fields: controls.add_time(change, int_param(fields, "table")),
    "go-on": lambda change, fields: controls.end_phases(change, fields.get("moments", "").split()),
    "lead": lambda change, fields: controls.advance_class_to(
        change, int_param(fields, "played") or 0
    ),
    "last-round": lambda change, fields: controls.send_command(
        change, LastRound(), int_param(fields, "table")
    ),
    "mute": _flag_action("muted"),
    "lock": _flag_action("locked"),
    "hints": _flag_action("hints"),
    "timers": _set_timers,
    "bell": _set_bell,
    "rearrange": _rearrange,
    "move": _student_action(_move),
    "swap": _student_action(_swap),
    "hand-over": _student_action(_hand_over),
    "rename": _student_action(_rename),
    "remove": _student_action(
        lambda change, participant, fields: lobby.remove(change, participant)
    ),
    "let-in": _let_in,
}


@require_GET
def screen(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    return screen_response(_render(request, session_id, renderer))


@require_GET
def stream(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    cache = TableCache.of(session_id)

    def render_now(_: object) -> Screen | None:
        if (session := access.session_still_taught(request, session_id)) is None:
            return None
        overview = SessionOverview(session, page_state_of(request), *cache.read(session))
        return renderer(request, overview)

    return StreamResponse(session_id, render_now, rest_seconds=REST_SECONDS)


@require_POST
def run_action(
    request: HttpRequest, session_id: int, action: str, renderer: Renderer
) -> HttpResponse:
    """Run one of `ACTIONS`, and respond with the screen and any error as a notice."""
    session = access.session_for_teacher(request, session_id)
    if action not in ACTIONS:
        raise Http404
    notice = None
    sessions = JointChecks.of(session).still_open if "every_group" in request.POST else [session]
    try:
        for each in sessions:
            with edit_session(each.pk) as change:
                ACTIONS[action](change, single_values(request.POST))
    except ServiceError as refusal:
        notice = refusal_notice(str(refusal))
    return screen_response(_render(request, session_id, renderer), notice)


@require_POST
def rule_on_word(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    """Accept or refuse a word for the class from now on."""
    classroom = access.session_for_teacher(request, session_id).classroom
    accepted = request.POST.get("ruling") != "refuse"
    try:
        rulings.rule_on(classroom=classroom, text=request.POST.get("word", ""), accepted=accepted)
        said = "That word counts from now on." if accepted else "That word no longer counts."
        notice = Notice("", Prompt(said, "book"))
    except ServiceError as refusal:
        notice = refusal_notice(str(refusal))
    return screen_response(_render(request, session_id, renderer), notice)


def _render(request: HttpRequest, session_id: int, renderer: Renderer) -> Screen:
    session = access.session_for_teacher(request, session_id)
    return renderer(request, SessionOverview.of(request, session))
