"""Choose and render the screen that a joined tablet shows."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from games import access
from games.access import JoinedTablet
from games.engine import narration
from games.engine.narration import Notice
from games.engine.spelling import MOST_LETTERS
from games.models import GameSession, Participant, Table
from games.planning.today import steps
from games.play import bonus_words, credit, mending
from games.play.bonuses import bonus_of
from games.play.loading import load_table
from games.play.tables import COLORS, LiveTable, Player
from games.realtime.reader import TableReader
from games.realtime.streams import Screen
from games.realtime.versions import Versions
from games.sessions import lifecycle, solo
from games.sessions.turns import someone_awaits_a_turn
from games.views.jinja import url
from games.views.screens import render_screen
from games.views.table_context import TableContext, notices_for, table_context, unseated_player

Status = GameSession.Status


@dataclass(frozen=True)
class HandOver:
    """Who takes a shared tablet next, and any words with which its last holder ended their turn."""

    to: Player
    made_by: Player | None
    words: list[str]


def render_tablet(tablet: JoinedTablet, reader: TableReader) -> Screen | None:
    """Render a tablet's screen, or return None once it has nobody in the session.

    `reader` has the table where the tablet last was. If it still has a seat there, that is all
    that is read.
    """
    live = reader.live()
    if (
        live
        and live.seats_on(tablet.tablet_id)
        and access.is_open_to_tablets(live.session.ended_at)
    ):
        template, context = _table_screen(live, tablet.tablet_id)
        return _render(template, context, live.session, live.table)
    participants = _participants_on(tablet)
    if not participants:
        return None
    session, table = participants[0].session, participants[0].table
    if live := load_table(session, participants[0].table_id):
        template, context = _table_screen(live, tablet.tablet_id)
    elif session.ended_at:
        return None
    elif session.is_solo:
        template, context = "solo/_home", _solo_home_context(participants[0])
    elif session.status == Status.LOBBY and session.activity.at_tables:
        template, context = "student/_lobby", _lobby_context(participants)
    else:
        players = [unseated_player(participant) for participant in participants]
        template, context = (
            "student/_waiting",
            {"prompt": narration.WAIT_TO_START, "own_players": players},
        )
    return _render(template, context, session, table)


def _render(
    template: str, context: dict[str, Any], session: GameSession, table: Table | None
) -> Screen:
    """Render a screen. The session and the table must have been read before all that it shows."""
    common = {
        "session": session,
        "activity": session.activity,
        "muted": session.muted,
        "base": url("play", session.pk),
    }
    versions = Versions(session.version, {table.pk: table.version} if table else {})
    table_id = table.pk if table else None
    return render_screen(template, common | context, versions=versions, table_id=table_id)


def _lobby_context(participants: list[Participant]) -> dict[str, Any]:
    table = participants[0].table
    at_table = table.participants.select_related("student") if table else ()
    holders = {participant.color: unseated_player(participant) for participant in at_table}
    return {
        "prompt": narration.PICK_A_COLOR if len(holders) < len(COLORS) else narration.SIT_AND_WAIT,
        "table_number": table and table.number,
        "lobby_words": table.activity.words_in(table.options) if table else (),
        "own_players": [unseated_player(participant) for participant in participants],
        "colors": [(name, holders.get(color)) for color, name in enumerate(COLORS)],
    }


def _solo_home_context(participant: Participant) -> dict[str, Any]:
    day = steps.day_of(participant, timezone.localdate())
    return {
        "activity": None,
        "prompt": narration.NEXT_STEP if day.next_step else narration.DONE_FOR_TODAY,
        "player": unseated_player(participant),
        "day": day,
        "class_session": lifecycle.class_session_for(participant.student),
    }


def _next_step(live: LiveTable, seats: list[int]) -> steps.Choice | None:
    """Return the step of Today that follows this finished game, if there is one."""
    if not (live.session.is_solo and seats) or live.session.ended_at:
        return None
    here = _participants_on(JoinedTablet(live.session.pk, live.players[seats[0]].tablet_id or 0))
    return steps.day_of(here[0], timezone.localdate()).next_step if here else None


def _table_screen(live: LiveTable, tablet_id: int) -> tuple[str, dict[str, Any]]:
    """Return the template and context for a tablet whose table has a game."""
    seats = live.seats_on(tablet_id)
    table = table_context(live, live.seat_at(tablet_id))
    bonus = bonus_words.offer_to(live, table.seat)
    mend = mending.mend_on(live, tablet_id)
    hand_over = None if table.is_break else _hand_over(live, table, table.me)
    context = {
        "activity": live.activity,
        "table": table,
        "notices": notices_for(live, tablet_id),
        "bonus": bonus,
        "mend": mend,
        "stars": 0 if table.seat is None else len(bonus_of(live, table.seat).stars),
    }
    if bonus and bonus.is_open and not bonus.is_move:
        return "student/_bonus_word", context | {
            "prompt": narration.SPELL_THE_WORD,
            "put_off": Notice("", narration.BONUS_WORD_WAITS),
            "most_letters": MOST_LETTERS,
            "hand_over": hand_over,
        }
    if mend and mend.is_open:
        hand_over = _hand_over(live, table, mend.player)
        return "student/_mend", context | {"prompt": mend.prompt, "hand_over": hand_over}
    if table.is_over:
        return "student/_result", context | _result_context(live, table, seats)
    if table.seat is None:
        return "student/_watching", context | {"prompt": narration.WATCHING}
    return "student/_play", context | {"prompt": table.prompt, "hand_over": hand_over}


def _hand_over(live: LiveTable, table: TableContext, player: Player | None) -> HandOver | None:
    """Return the cover of a shared tablet that this player has yet to take, or else None."""
    if player is None or not live.must_take_tablet(player.seat):
        return None
    others = set(live.seats_on(player.tablet_id)) - {player.seat}
    made = [each for each in live.activity.narrator.latest_words(table.view) if each.seat in others]
    return HandOver(player, live.players[made[0].seat] if made else None, [w.word for w in made])


def _result_context(live: LiveTable, table: TableContext, seats: list[int]) -> dict[str, Any]:
    own_words = [
        (table.players[seat], credit.own_words(live, table.players[seat], table.words))
        for seat in seats
    ]
    won = len(seats) == 1 and table.me in table.winners
    if not live.activity.at_tables:
        prompt = narration.STEP_DONE if live.table.step else table.prompt
    elif any(words for _, words in own_words):
        prompt = narration.YOU_WON if won else narration.WELL_PLAYED
    else:
        prompt = narration.WON_ON_POINTS if won and table.best_score > 0 else narration.GOOD_GAME
    return {
        "prompt": prompt,
        "own_words": own_words,
        "score_lines": {
            seat: live.activity.narrator.score_lines(table.view, seat) for seat in seats
        },
        "next_step": _next_step(live, seats),
        "may_play_again": lifecycle.may_play_again(live.session),
        "passes_tablet_on": someone_awaits_a_turn(live.session),
        "next_session": _next_session(live.session, table.me),
    }


def _next_session(session: GameSession, player: Player | None) -> GameSession | None:
    """The other session to offer a child who has finished: one that is theirs, or else Today."""
    if player is None or player.student is None:
        return None
    found = lifecycle.class_session_for(player.student, besides=session)
    found = found or solo.open_solo_session_of(session.classroom_id)
    return None if found == session else found


def _participants_on(tablet: JoinedTablet) -> list[Participant]:
    return list(access.participants_on(tablet).select_related("session", "student", "table"))
