"""One step of a game: the rules decide, and events, attempts, snapshot and clock are stored."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from classrooms import prepared
from games.engine.protocol import Begin, Context, GoOn, LastRound, PhaseKind, TimeUp, chance_for
from games.models import Game, GameEvent, Table
from games.play import drafts, struggles
from games.play.attempts import attempts_for
from games.play.snapshots import Position
from games.play.tables import LiveTable, with_players
from games.seating import planned_tables
from games.timers import bell, deadlines
from games.transactions import Change

Cause = GameEvent.Cause


def deal(change: Change, table: Table) -> LiveTable:
    """Start a game for those who are seated at the table."""
    rules = table.entry.rules
    students = list(table.occupancies.filter(left_at=None).values_list("student", flat=True))
    options, seats = msgspec.convert(table.options, rules.options_type), len(students)
    setup = rules.set_up(planned_tables.for_seats(table, options, students), seats)
    game = Game.objects.create(
        table=table,
        setup=msgspec.to_builtins(setup),
        seed=secrets.token_hex(16),
        snapshot=msgspec.to_builtins(rules.start(setup)),
        moves_made=[0] * seats,
        started_at=change.now,
    )
    [live] = with_players(change.session, [game])
    step(change, live, Begin(), Cause.TEACHER)
    return live


def step(change: Change, live: LiveTable, move: Any, cause: Cause) -> bool:
    """Whether anything happened. A Refusal is raised before any of the move is written."""
    # Before, since this move may begin a round; and after, to announce one that has begun.
    mind_the_bell(change, live, phase_is_new=False)
    key = live.phase.key
    happened = _store_step(change, live, move, cause)
    if live.phase.key != key:
        mind_the_bell(change, live, phase_is_new=True)
    return happened


def mind_the_bell(change: Change, live: LiveTable, *, phase_is_new: bool) -> None:
    if bell.is_time_for_last_round(live, change.now, phase_is_new=phase_is_new):
        _store_step(change, live, LastRound(), Cause.BELL)


def _store_step(change: Change, live: LiveTable, move: Any, cause: Cause) -> bool:
    game, rules, before = live.game, live.rules, live.phase
    events = rules.decide(live.state, move, context_for(change, live, "rules"))
    if not events:
        return False
    rows, tries, attempts, state = [], [], [], live.state
    for event in events:
        game.version += 1
        data = msgspec.to_builtins(event)
        rows.append(
            GameEvent(game=game, number=game.version, data=data, cause=cause, at=change.now)
        )
        for index, tried in enumerate(rules.tries(state, event)):
            origin = f"game:{game.pk}:{game.version}:{index}"
            tries.append(tried)
            attempts += attempts_for(change, live.players[tried.seat], tried, origin)
        state = rules.apply(state, event)
    live.position = Position(rules, state)
    prepared.insert(rows)
    prepared.insert(attempts)
    struggles.note_step(live, before, move, tries)
    if live.phase.key != before.key:
        drafts.drop_all(game)
    if cause is Cause.PLAYER:
        game.moves_made[move.seat] += 1
    if live.phase.kind is PhaseKind.OVER:
        game.finished_at = change.now
    game.snapshot = msgspec.to_builtins(live.state)
    save(change, live)
    return True


def save(change: Change, live: LiveTable) -> None:
    deadlines.wind(live, change.now)
    prepared.update(live.game, but=("table", "setup", "seed"))
    change.touch(live.table.pk)


def end_phase(change: Change, live: LiveTable, cause: Cause) -> None:
    """Ring the buzzer for those whose time it is, or end a break."""
    phase = live.phase
    if phase.kind is PhaseKind.BREAK:
        step(change, live, GoOn(), cause)
    elif phase.kind is PhaseKind.PLAY:
        saved = {each.seat: each.move for each in drafts.of(live.game) if each.phase == phase.key}
        moves = {
            seat: read_move(live, saved.get(seat, {}))
            for seat in phase.waiting
            if live.shift_of(seat) == live.shift
        }
        step(change, live, TimeUp(moves), cause)


def lead_on(change: Change, live: LiveTable, played: int) -> None:
    """End phases until so many are over, for a game in which the class goes on together."""
    while live.phase.led and live.phase.round.played < played:
        end_phase(change, live, Cause.TEACHER)


def move_bots(change: Change, live: LiveTable) -> None:
    live.game.bots_due = None
    phase = live.phase
    for seat in phase.waiting:
        if live.players[seat].is_computer and live.phase.key == phase.key:
            move = live.rules.bot_move(live.state, seat, context_for(change, live, "bot"), 0)
            step(change, live, move, Cause.COMPUTER)
    save(change, live)


def read_move(live: LiveTable, fields: Mapping[str, Any]) -> Any:
    """The move that a form's fields spell, or None if they spell none."""
    try:
        return msgspec.convert(fields, live.rules.move_type, strict=False)
    except msgspec.ValidationError:
        return None


def context_for(change: Change, live: LiveTable, purpose: str) -> Context:
    return Context(
        lexicon=change.lexicon,
        chance=chance_for(live.game.seed, f"{purpose}:{live.game.version}"),
        hints=change.session.hints,
        coached=frozenset(
            player.seat for player in live.players if player.student and player.student.always_coach
        ),
    )
