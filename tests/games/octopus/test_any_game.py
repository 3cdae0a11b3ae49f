"""What holds whatever is played: seeded games of good moves, bad moves, garbage and commands."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.protocol import (
    AcceptWord,
    Begin,
    Context,
    GoOn,
    LastRound,
    PhaseKind,
    Refusal,
    Stop,
    TimeUp,
)
from games.engine.tailoring import Goals
from games.octopus.rules import RULES, moves
from games.octopus.rules.options import Options
from games.octopus.rules.tailoring import tailor
from words.lexicon import Lexicon, Verdict, standard_lexicon

GARBAGE = ["", " ", "head", "9.9", "0.", "-1.3", "1.2.3", "AP", "\0", "é", "x" * 500]
NUMBERS = [-1, 0, 1, 2, 3, 7, 8, 10**30]


def any_setup(rng):
    short, taking, penalty = (rng.random() < odds for odds in (0.5, 0.8, 0.5))
    options = Options(short, 60, taking, penalty)
    if rng.random() < 0.3:
        skills = dict.fromkeys(rng.sample(["digraphs", "other-blends", "short-e", "gr"], 2), 1)
        options = tailor(options, Goals(skills=skills), standard_lexicon(), rng).options
    setup = RULES.set_up(options, rng.randint(2, 4))
    if rng.random() < 0.3:
        blends = rng.choices([*setup.blends, "str", "spl", "scr"], k=rng.randint(5, 30))
        endings = rng.choices(setup.endings[:8], k=rng.randint(6, 20))
        return replace(setup, blends=tuple(blends), endings=tuple(endings))
    return setup


def any_form(state, rng):
    """Fields as a browser sends them: usually plausible, and sometimes nonsense."""

    def usually(values, otherwise):
        return str(rng.choice(values if values and rng.random() < 0.8 else otherwise))

    form = {
        "type": rng.choice(get_args(moves.Move)).__struct_config__.tag,
        "seat": usually([state.turn.seat], NUMBERS),
        "to": usually(sorted(state.reachable()), GARBAGE),
        "blend": usually(state.turn.hand, GARBAGE),
        "ending": usually([card.ending for card in state.mover.cards], GARBAGE),
        "owner": usually(range(4), NUMBERS),
        "tip": usually(range(8), NUMBERS),
    }
    return msgspec.convert(form, RULES.move_type, strict=False)


def any_move(state, context):
    rng = context.rng
    roll = rng.random()
    if roll < 0.002:
        return rng.choice([Stop(), LastRound()])
    if roll < 0.05:
        return rng.choice([Begin(), GoOn(), TimeUp({rng.randrange(4): None})])
    if roll < 0.12:
        tried = [player.last_try.word for player in state.players if player.last_try]
        return AcceptWord(rng.choice(tried or GARBAGE))
    if roll < 0.6:
        return any_form(state, rng)
    return RULES.bot_move(state, state.turn.seat, context, 0.3)


def every_card(state):
    cards = [card for player in state.players for card in player.cards]
    stacked = tuple(blend for card in cards for blend in card.blends)
    blends = state.on_board + state.turn.hand + state.set_aside + stacked
    return Counter(blends), Counter([*state.chest, *(card.ending for card in cards)])


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def check_position(state):
    resting = [player.space for player in state.players if player.space != "head"]
    assert len(resting) == len(set(resting))
    assert sum(space.endswith(".6") for space in resting) == (state.turn.from_tip is not None)
    assert bool(state.turn.hand) == (state.turn.step == "join")
    for player in state.players:
        assert all(len(set(card.blends)) == len(card.blends) for card in player.cards)
    view = RULES.view(state, None)
    assert view.step != "move" or view.reachable
    assert view.step != "take" or view.takable
    assert view.step != "pick" or view.pickable


@pytest.mark.parametrize("seed", range(60))
def test_any_game_ends_keeps_its_cards_and_replays_from_storage(seed, monkeypatch):
    context = Context(standard_lexicon(), Random(seed))
    setup = any_setup(context.rng)
    history = list(RULES.decide(RULES.start(setup), Begin(), context))
    state = RULES.replay(setup, history)
    dealt = every_card(state)
    keys = [RULES.phase(state).key]

    for _ in range(5000):
        before = msgspec.json.encode(state)
        try:
            events = RULES.decide(state, any_move(state, context), context)
        except Refusal:
            assert msgspec.json.encode(state) == before
            continue
        for event in events:
            for attempt in RULES.attempts(state, event):
                assert context.lexicon.check(attempt.written) is not Verdict.BLOCKED
            state = RULES.apply(state, event)
        history += events
        state = stored(state, RULES.state_type)
        assert every_card(state) == dealt
        check_position(state)
        phase = RULES.phase(state)
        if phase.key != keys[-1]:
            keys.append(phase.key)
        if phase.kind is PhaseKind.OVER:
            break

    assert state.finish
    assert len(keys) == len(set(keys))
    monkeypatch.delattr(Lexicon, "check")  # so the replay is the same under any dictionary
    events = stored(history, list[RULES.event_type])
    assert RULES.replay(stored(setup, RULES.setup_type), events) == state


@pytest.mark.parametrize("command", [GoOn(), TimeUp({0: None}), AcceptWord("clap")])
def test_commands_that_need_a_game_do_nothing_before_the_deal(command):
    state = RULES.start(RULES.set_up(RULES.printed, 2))
    assert RULES.decide(state, command, Context(standard_lexicon(), Random(0))) == []
    assert RULES.view(state, 0).mover is None
