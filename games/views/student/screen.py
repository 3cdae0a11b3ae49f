"""What a joined tablet shows."""

from typing import Any

from django.db.models import QuerySet

from classrooms import prepared
from classrooms.reports.word_collection import collection_of
from classrooms.word_lists.rulings import lexicon_for
from games.access import JoinedTablet
from games.catalog import GAMES
from games.engine import narration
from games.models import Arrival, GameSession, Occupancy
from games.play import intended_words, waiting_questions
from games.play.tables import COLORS, LiveTable, Player
from games.realtime.reader import Reading
from games.realtime.streams import Screen
from games.sessions import lifecycle, solo
from games.views.jinja import url
from games.views.screens import draw_screen
from games.views.table_context import Scene, cues_on, scene_of

Status = GameSession.Status


def draw_tablet(tablet: JoinedTablet, reading: Reading) -> Screen | None:
    """None once the tablet speaks for nobody in the session."""
    session = reading.session
    if session is None or tablet.tablet_id not in reading.tables_by_tablet:
        return None
    table_id = reading.tables_by_tablet[tablet.tablet_id]
    context: dict[str, Any] = {
        "session": session,
        "entry": session.entry,
        "muted": session.muted,
        "base": url("play", session.pk),
    }
    if live := reading.table(table_id):
        template, more = _at_the_table(live, tablet.tablet_id)
    elif session.ended_at or not (arrivals := _arrivals_on(session.pk, tablet.tablet_id)):
        return None
    elif session.is_solo:
        template, more = "solo/_home", _on_their_own(arrivals[0])
    elif session.status == Status.LOBBY and session.entry.at_tables:
        template, more = "student/_lobby", _in_the_lobby(arrivals)
    else:
        mine = [player_in_lobby(arrival) for arrival in arrivals]
        template, more = "student/_waiting", {"prompt": narration.WAIT_TO_START, "mine": mine}
    return draw_screen(template, context | more, version=session.version, table_id=table_id)


def player_in_lobby(arrival: Arrival) -> Player:
    return Player(arrival.color, arrival.color, Occupancy.Kind.STUDENT, arrival.student)


def _in_the_lobby(arrivals: list[Arrival]) -> dict[str, Any]:
    at_table = _arrivals_at(arrivals[0].table_id or 0)
    holders = {arrival.color: player_in_lobby(arrival) for arrival in at_table}
    return {
        "prompt": narration.PICK_A_COLOR,
        "table": arrivals[0].table,
        "mine": [player_in_lobby(arrival) for arrival in arrivals],
        "colors": [(name, holders.get(color)) for color, name in enumerate(COLORS)],
    }


def _on_their_own(arrival: Arrival) -> dict[str, Any]:
    return {
        "prompt": narration.PICK_A_GAME,
        "player": player_in_lobby(arrival),
        "games": GAMES.values(),
        "collection": collection_of(arrival.student),
        "class_session": lifecycle.open_sessions(arrival.session.classroom)
        .exclude(code="")
        .first(),
    }


def _at_the_table(live: LiveTable, device: int) -> tuple[str, dict[str, Any]]:
    seats = live.seats_on(device)
    scene = scene_of(live, live.seat_at(device))
    context = {
        "entry": live.entry,
        "scene": scene,
        "cues": cues_on(live, device),
        **_question(live, scene, device),
    }
    if scene.is_over:
        return "student/_result", context | _result(live, scene, seats)
    if scene.seat is None:
        return "student/_watching", context | {"prompt": narration.WATCHING}
    if asked := intended_words.question_on(live, device):
        return "student/_asking", context | {"prompt": narration.WHICH_WORD, "asked": asked}
    return "student/_play", context | {
        "prompt": narration.WHICH_BLEND if context.get("question") else scene.prompt,
        "handing_over": len(seats) > 1 and not scene.is_break,
    }


def _question(live: LiveTable, scene: Scene, device: int) -> dict[str, Any]:
    if scene.me is None or not live.entry.practice:
        return {}
    arrivals = _arrivals_on(live.session.pk, device)
    arrival = next((each for each in arrivals if each.student == scene.me.student), None)
    if arrival is None:
        return {}
    lexicon = lexicon_for(live.session.classroom_id)
    return {
        "question": waiting_questions.question_for(live, scene.me.seat, arrival, lexicon),
        "question_key": waiting_questions.question_key(arrival),
    }


def _result(live: LiveTable, scene: Scene, seats: list[int]) -> dict[str, Any]:
    own = [
        (scene.players[seat], sorted({made.word for made in scene.words if made.seat == seat}))
        for seat in seats
    ]
    if not live.entry.at_tables:
        prompt = scene.prompt
    elif not any(words for _, words in own):
        prompt = narration.GOOD_GAME
    else:
        won = len(seats) == 1 and scene.me in scene.winners
        prompt = narration.YOU_WON if won else narration.WELL_PLAYED
    return {
        "prompt": prompt,
        "own": own,
        "may_play_again": lifecycle.may_play_again(live.session),
        "solo": None if live.session.is_solo else solo.session_of(live.session.classroom_id),
    }


@prepared.Query
def _arrivals_on(session_id: int, tablet_id: int) -> QuerySet[Arrival]:
    arrivals = Arrival.objects.filter(session=session_id, tablet=tablet_id)
    return arrivals.select_related("student", "table")


@prepared.Query
def _arrivals_at(table_id: int) -> QuerySet[Arrival]:
    return Arrival.objects.filter(table=table_id).select_related("student")
