"""Applying a step, which is one move or command, to a game.

The rules decide its events. Those are stored with the attempts, the snapshot and the timers.
"""

from functools import partial

import msgspec

from classrooms.models import Attempt, Student
from classrooms.reports.check_words import follow_ups_for
from games.engine.protocol import (
    Begin,
    Command,
    Context,
    GoOn,
    LastRound,
    PhaseKind,
    PlayerMove,
    Speller,
    Stop,
    TimeUp,
    seeded_rng,
)
from games.models import Game, GameEvent, Table
from games.play import bonuses, drafts, misses, struggles
from games.play.attempts import attempts_for
from games.play.loading import GAME, with_players
from games.play.snapshots import Position
from games.play.tables import LiveTable
from games.seating import planned_tables
from games.timers import bell, deadlines
from games.transactions import Change

Cause = GameEvent.Cause


def start_game(change: Change, table: Table) -> LiveTable:
    """Start a game for those who are seated at the table."""
    rules = table.activity.rules
    students = list(table.sittings.filter(left_at=None).values_list("student", flat=True))
    options, seats = rules.read_options(table.options), len(students)
    if with_own_words := table.activity.with_own_words:
        short = Student.objects.filter(pk__in=students, short_list=True).values_list(
            "pk", flat=True
        )
        spellers = [Speller(partial(follow_ups_for, pk), pk in short) for pk in students]
        options = with_own_words(options, spellers)
    setup = rules.set_up(planned_tables.options_for_seats(table, options, students), seats)
    game = Game.objects.create(
        table=table,
        setup=msgspec.to_builtins(setup),
        seed=change.new_seed(),
        snapshot=msgspec.to_builtins(rules.start(setup)),
        moves_made=[0] * seats,
        started_at=change.now,
    )
    [live] = with_players(change.session, [game])
    apply_step(change, live, Begin(), Cause.TEACHER)
    return live


def apply_step(change: Change, live: LiveTable, move: PlayerMove | Command, cause: Cause) -> bool:
    """Apply a move or a command to the game, and return whether it caused any events.

    A Refusal is raised before any of the move is written.
    """
    # Check the bell before, since this move may begin a round, and after, to announce a new one.
    call_last_round_if_due(change, live, phase_is_new=False)
    key = live.phase.key
    happened = _store_step(change, live, move, cause)
    if live.phase.key != key:
        call_last_round_if_due(change, live, phase_is_new=True)
    return happened


def call_last_round_if_due(change: Change, live: LiveTable, *, phase_is_new: bool) -> None:
    """Make the current round the last, if another would not fit before the bell."""
    if bell.is_time_for_last_round(live, change.now, phase_is_new=phase_is_new):
        _store_step(change, live, LastRound(), Cause.BELL)


def _store_step(change: Change, live: LiveTable, move: PlayerMove | Command, cause: Cause) -> bool:
    """Ask the rules for the move's events, then store them and update `live` in place."""
    game, rules, before = live.game, live.rules, live.phase
    events = rules.decide(live.state, move, context_for(change, live, "rules"))
    if not events:
        return False
    rows, seat_attempts, attempts, state = [], [], [], live.state
    for event in events:
        game.version += 1
        data = msgspec.to_builtins(event)
        rows.append(
            GameEvent(game=game, number=game.version, data=data, cause=cause, at=change.now)
        )
        for index, as_played in enumerate(rules.attempts(state, event)):
            seat_attempt = misses.with_help_noted(live, bonuses.with_word_meant(live, as_played))
            origin = f"game:{game.pk}:{game.version}:{index}"
            seat_attempts.append(seat_attempt)
            attempts += attempts_for(change, live.players[seat_attempt.seat], seat_attempt, origin)
        state = rules.apply(state, event)
    live.position = Position(rules, state)
    GameEvent.objects.bulk_create(rows)
    Attempt.objects.bulk_create(attempts)
    tried = {live.players[each.seat].sitting_id for each in seat_attempts}
    game.contributors = sorted({*game.contributors, *tried})
    struggles.record_setbacks(live, before, move, seat_attempts)
    if live.phase.key != before.key:
        game.drafts = {}
    if cause is Cause.PLAYER and not isinstance(move, Command):
        game.moves_made[move.seat] += 1
        # Only a move of the draft's own kind ends it. Asking for a hint, say, does not.
        drafts.drop_draft(live, move.seat, msgspec.to_builtins(move)["type"])
    if live.phase.kind is PhaseKind.OVER:
        game.finished_at, game.finish_pending = change.now, True
    if cause is Cause.PLAYER and live.activity.bonus_words:
        # A move's attempts are all its player's. A team's make no rows.
        for each, row in zip(seat_attempts, attempts, strict=False):
            misses.record_move(live, each, row, phase_key=before.key, lexicon=change.lexicon)
    game.snapshot = msgspec.to_builtins(live.state)
    save_game(change, live)
    return True


def save_game(change: Change, live: LiveTable) -> None:
    """Reschedule the game's timers, save it, and mark its table as changed."""
    deadlines.schedule_timers(live, change.now)
    GAME.save(live.game)
    change.mark_changed(live.table.pk)


def end_phase(change: Change, live: LiveTable, cause: Cause) -> None:
    """End a break, or call time on the seats whose timer is running.

    Their drafts are passed to the rules, which may play them.
    """
    phase = live.phase
    if phase.kind is PhaseKind.BREAK:
        apply_step(change, live, GoOn(), cause)
    elif phase.kind is PhaseKind.PLAY:
        apply_step(change, live, TimeUp(_draft_moves(live)), cause)


def stop_game(change: Change, live: LiveTable) -> None:
    """End the game now. Its drafts are passed to the rules, which may play them."""
    apply_step(change, live, Stop(_draft_moves(live)), Cause.TEACHER)


def _draft_moves(live: LiveTable) -> dict[int, PlayerMove | None]:
    """The draft, or None, of each seat whose timer is running."""
    saved = {seat: drafts.draft_of(live, seat) for seat in live.timed_seats}
    return {seat: live.rules.read_move(each.move) if each else None for seat, each in saved.items()}


def advance_to(change: Change, live: LiveTable, played: int) -> None:
    """End phases until `played` of them are over. Only for a teacher-led activity."""
    while live.phase.led and live.phase.round.played < played:
        end_phase(change, live, Cause.TEACHER)


def move_bots(change: Change, live: LiveTable) -> None:
    """Make a move for each computer player whom the current phase waits for."""
    live.game.bots_due = None
    phase = live.phase
    for seat in phase.waiting:
        if live.players[seat].is_computer and live.phase.key == phase.key:
            move = live.rules.bot_move(live.state, seat, context_for(change, live, "bot"), 0)
            apply_step(change, live, move, Cause.COMPUTER)
    save_game(change, live)


def context_for(change: Change, live: LiveTable, purpose: str) -> Context:
    """Build the Context that the rules need for the game's next step.

    Its rng is seeded from the game's seed and version, and from `purpose`, so it is repeatable.
    """
    return Context(
        lexicon=change.lexicon,
        rng=seeded_rng(live.game.seed, f"{purpose}:{live.game.version}"),
        hints=change.session.hints,
        coached=frozenset(
            player.seat for player in live.players if player.student and player.student.always_coach
        ),
    )
