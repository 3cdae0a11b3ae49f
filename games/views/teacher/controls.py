"""What each of the teacher's buttons does. A button that has gone stale does nothing."""

from collections.abc import Callable, Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from classrooms.exceptions import Refused
from classrooms.word_lists import rulings
from games import access
from games.engine.narration import Cue, Prompt
from games.engine.protocol import LastRound
from games.models import Arrival, GameSession
from games.realtime.streams import Grant, Screen
from games.seating import before_game, during_game
from games.sessions import controls, lifecycle, lobby
from games.transactions import Change, changing
from games.views.fields import flat, number_in
from games.views.screens import answer_with, refusal_notice

Fields = Mapping[str, str]
Draw = Callable[[HttpRequest, GameSession], Screen]
# Every table's moves concern these pages, so they wait this long: for the tablets, and for more.
REST_SECONDS = 0.25

Action = Callable[[Change, Fields], None]
Status = GameSession.Status


def _plain(act: Callable[[Change], None]) -> Action:
    return lambda change, fields: act(change)


def _switch(name: str) -> Action:
    return lambda change, fields: controls.switch(change, name, fields.get("on") == "1")


def _on_student(act: Callable[[Change, Arrival, Fields], None]) -> Action:
    def action(change: Change, fields: Fields) -> None:
        if arrival := _arrival(change, fields, "student"):
            act(change, arrival, fields)

    return action


def _arrival(change: Change, fields: Fields, name: str) -> Arrival | None:
    return change.session.arrivals.filter(student=number_in(fields, name) or 0).first()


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


def _move(change: Change, arrival: Arrival, fields: Fields) -> None:
    if change.session.status == Status.LOBBY:
        before_game.move_party(change, arrival, number_in(fields, "table"))
    elif change.session.status == Status.PLAYING:
        during_game.move_party(change, arrival, number_in(fields, "table"))


def _swap(change: Change, arrival: Arrival, fields: Fields) -> None:
    if change.session.status == Status.LOBBY and (other := _arrival(change, fields, "other")):
        before_game.swap_parties(change, arrival, other)


def _hand_over(change: Change, arrival: Arrival, fields: Fields) -> None:
    if change.session.status != Status.PLAYING:
        return
    if fields.get("to") == "computer":
        during_game.hand_to_computer(change, arrival)
    else:
        during_game.take_seat_back(change, arrival)


def _rename(change: Change, arrival: Arrival, fields: Fields) -> None:
    students = change.session.classroom.students.enrolled()
    if student := students.filter(pk=number_in(fields, "other") or 0).first():
        lobby.correct_name(change, arrival, student)


ACTIONS: dict[str, Action] = {
    "start": _plain(lifecycle.start),
    "pause": _plain(controls.pause),
    "resume": _plain(controls.resume),
    "end": _plain(lifecycle.end),
    "put-away": _plain(lifecycle.put_away),
    "take-out": _plain(lifecycle.take_out),
    "more-time": lambda change, fields: controls.add_time(change, number_in(fields, "table")),
    "go-on": lambda change, fields: controls.end_moments(change, fields.get("moments", "").split()),
    "lead": lambda change, fields: controls.lead_to(change, number_in(fields, "played") or 0),
    "last-round": lambda change, fields: controls.give_order(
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
    "remove": _on_student(lambda change, arrival, fields: lobby.remove(change, arrival)),
    "claim": _on_student(
        lambda change, arrival, fields: lobby.answer_claim(
            change, arrival, granted=fields.get("on") == "1"
        )
    ),
}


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
