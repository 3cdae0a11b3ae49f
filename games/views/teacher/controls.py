"""What each of the teacher's buttons does. A button that has gone stale does nothing."""

from collections.abc import Callable, Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from classrooms.exceptions import ServiceError
from classrooms.word_lists import rulings
from games import access
from games.engine.narration import Notice, Prompt
from games.engine.protocol import LastRound
from games.models import GameSession, Participant
from games.realtime.streams import Screen, StreamResponse
from games.seating import before_game, during_game
from games.sessions import controls, lifecycle, lobby
from games.transactions import Change, edit_session
from games.views.fields import flat, number_in
from games.views.screens import refusal_notice, screen_response

Fields = Mapping[str, str]
Renderer = Callable[[HttpRequest, GameSession], Screen]
# Every table's moves concern these pages, so they wait this long: for the tablets, and for more.
REST_SECONDS = 0.25

Action = Callable[[Change, Fields], None]
Status = GameSession.Status


def _plain(act: Callable[[Change], None]) -> Action:
    return lambda change, fields: act(change)


def _switch(name: str) -> Action:
    return lambda change, fields: controls.set_flag(change, name, fields.get("on") == "1")


def _on_student(act: Callable[[Change, Participant, Fields], None]) -> Action:
    def action(change: Change, fields: Fields) -> None:
        if participant := _participant(change, fields, "student"):
            act(change, participant, fields)

    return action


def _participant(change: Change, fields: Fields, name: str) -> Participant | None:
    return change.session.participants.filter(student=number_in(fields, name) or 0).first()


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
    controls.set_bell(change, (number_in({"minutes": typed}, "minutes") or 0) if typed else None)


def _move(change: Change, participant: Participant, fields: Fields) -> None:
    if change.session.status == Status.LOBBY:
        before_game.move_party(change, participant, number_in(fields, "table"))
    elif change.session.status == Status.PLAYING:
        during_game.move_party(change, participant, number_in(fields, "table"))


def _swap(change: Change, participant: Participant, fields: Fields) -> None:
    if change.session.status == Status.LOBBY and (other := _participant(change, fields, "other")):
        before_game.swap_parties(change, participant, other)


def _hand_over(change: Change, participant: Participant, fields: Fields) -> None:
    if change.session.status != Status.PLAYING:
        return
    if fields.get("to") == "computer":
        during_game.hand_to_computer(change, participant)
    else:
        during_game.take_seat_back(change, participant)


def _rename(change: Change, participant: Participant, fields: Fields) -> None:
    students = change.session.classroom.students.enrolled()
    if student := students.filter(pk=number_in(fields, "other") or 0).first():
        lobby.correct_name(change, participant, student)


ACTIONS: dict[str, Action] = {
    "start": _plain(lifecycle.start),
    "pause": _plain(controls.pause),
    "resume": _plain(controls.resume),
    "end": _plain(lifecycle.end),
    "put-away": _plain(lifecycle.suspend),
    "take-out": _plain(lifecycle.reopen),
    "more-time": lambda change, fields: controls.add_time(change, number_in(fields, "table")),
    "go-on": lambda change, fields: controls.end_phases(change, fields.get("moments", "").split()),
    "lead": lambda change, fields: controls.advance_class_to(
        change, number_in(fields, "played") or 0
    ),
    "last-round": lambda change, fields: controls.send_command(
        change, LastRound(), number_in(fields, "table")
    ),
    "mute": _switch("muted"),
    "lock": _switch("locked"),
    "hints": _switch("hints"),
    "timers": _set_timers,
    "bell": _set_bell,
    "rearrange": _rearrange,
    "move": _on_student(_move),
    "swap": _on_student(_swap),
    "hand-over": _on_student(_hand_over),
    "rename": _on_student(_rename),
    "remove": _on_student(lambda change, participant, fields: lobby.remove(change, participant)),
    "claim": _on_student(
        lambda change, participant, fields: lobby.answer_claim(
            change, participant, granted=fields.get("on") == "1"
        )
    ),
}


@require_GET
def screen(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    return screen_response(renderer(request, access.session_for_teacher(request, session_id)))


@require_GET
def stream(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    access.session_for_teacher(request, session_id)

    def render_now(_: object) -> Screen | None:
        try:
            return renderer(request, access.session_for_teacher(request, session_id))
        except Http404:
            return None

    return StreamResponse(session_id, render_now, rest_seconds=REST_SECONDS)


@require_POST
def act(request: HttpRequest, session_id: int, action: str, renderer: Renderer) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    if action not in ACTIONS:
        raise Http404
    notice = None
    try:
        with edit_session(session_id) as change:
            ACTIONS[action](change, flat(request.POST))
    except ServiceError as refusal:
        notice = refusal_notice(str(refusal))
    return screen_response(
        renderer(request, access.session_for_teacher(request, session_id)), notice
    )


@require_POST
def rule_on_word(request: HttpRequest, session_id: int, renderer: Renderer) -> HttpResponse:
    classroom = access.session_for_teacher(request, session_id).classroom
    accepted = request.POST.get("ruling") != "refuse"
    try:
        rulings.rule_on(classroom=classroom, text=request.POST.get("word", ""), accepted=accepted)
        said = "That word counts from now on." if accepted else "That word is out from now on."
        notice = Notice("", Prompt(said, "book"))
    except ServiceError as refusal:
        notice = refusal_notice(str(refusal))
    return screen_response(
        renderer(request, access.session_for_teacher(request, session_id)), notice
    )
