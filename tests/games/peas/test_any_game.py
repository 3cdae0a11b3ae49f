"""What holds in every game, however it is played."""

from collections import Counter
from itertools import groupby
from random import Random
from typing import get_args

import msgspec
import pytest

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
from games.peas.rules import RULES
from games.peas.rules.events import Event
from games.peas.rules.options import Checking, Options
from games.peas.rules.state import Fate
from tests.games.peas.table import Table
from words.lexicon import Lexicon, standard_lexicon

TAILORED = {
    27: {"words": ("quiz", "jazz", "bubble", "strawberry")},
    28: {"skills": (("r-blends", 3), ("short-e", 1))},
    29: {"words": ("fox", "kick"), "skills": (("-ack", 1),)},
    30: {"skills": (("sh", 1), ("a_e", 1)), "skills_by_seat": ((("sh", 2),), ())},
    31: {"words": ("ox",)},
    32: {"skills": (("ending-changes", 1),)},
}
SEEDS = [*range(27), *TAILORED]


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def garbage(table, rng):
    pod = rng.choice(table.view().pods)
    text = "".join(rng.choices("AEST_aest ßİK\0", k=rng.randrange(13)))
    form = {
        "type": rng.choice(["build", "build", "challenge", "hint", "ate-peas"]),
        "seat": str(rng.choice([pod.holder, pod.holder, -1, 4])),
        "letters": rng.choice([text, pod.word + text[:1], text[:1] + pod.word]),
        "start": str(rng.choice([0, 0, 1, -1, 10**15])),
        "beneath": rng.choice([pod.word, pod.word, text]),
        "pod": str(rng.randint(-2, 5)),
        "word": rng.choice([pod.word, text]),
    }
    return msgspec.convert(form, RULES.move_type, strict=False)


def anything(table, rng):
    seat = rng.randrange(table.setup.seats)
    pod = rng.choice(table.view().pods)
    roll = rng.random()
    if roll < 0.35:
        return RULES.bot_move(table.state, seat, table.context, 0.5)
    if roll < 0.45:
        drafts = [None, garbage(table, rng), RULES.bot_move(table.state, seat, table.context, 1)]
        return TimeUp({seat: rng.choice(drafts)})
    if roll < 0.6:
        form = {"type": "challenge", "seat": seat, "pod": pod.index, "word": pod.word}
        return msgspec.convert(form, RULES.move_type)
    if roll < 0.68:
        return AcceptWord(rng.choice([t.written for t in table.attempts[-6:]] or [""]))
    if roll < 0.92:
        return garbage(table, rng)
    return rng.choices([Begin(), GoOn(), LastRound(), Stop()], [40, 60, 2, 1])[0]


def check_every_pea(table, set_aside):
    state = table.state
    for number, seat in enumerate(state.seats):
        peas = Counter(seat.bag + seat.hand) + set_aside[number]
        for pod in table.view(number).pods:
            for place in pod.places:
                peas.update(pea.letter for pea in (place, *place.covered) if pea.owner == number)
        for play in state.plays:
            if play.seat == number and play.fate in (Fate.LOST, Fate.CLEARED):
                peas.update(play.placement.peas)
        assert peas == Counter(table.setup.bag)


def play_wildly(seed):
    rng = Random(seed)
    options = Options(
        checking=list(Checking)[seed % 3],
        rounds=rng.choice([1, 2, 3]),
        strict_covering=rng.random() < 0.5,
        lucky_pea=rng.random() < 0.5,
        **TAILORED.get(seed, {}),
    )
    table = Table(options, rng.randint(2, 4), hands=None)
    table.context = Context(standard_lexicon(), rng, coached=frozenset({rng.randrange(8)}))
    set_aside = [Counter() for _ in table.state.seats]
    keys = [table.phase.key]
    for _ in range(2000):
        before, snapshot = table.state, msgspec.json.encode(table.state)
        try:
            events = table.send(anything(table, rng))
        except Refusal:
            assert msgspec.json.encode(table.state) == snapshot
            continue
        if table.state.round > before.round:
            for play in before.plays:
                if play.fate is not Fate.RETURNED:
                    set_aside[play.seat].update(play.placement.peas)
        if events:
            check_every_pea(table, set_aside)
        keys.append(table.phase.key)
        assert bool(table.phase.waiting) is (table.phase.kind is PhaseKind.PLAY)
        if table.phase.kind is PhaseKind.OVER:
            break
    return table, [key for key, _ in groupby(keys)]


@pytest.fixture(scope="module")
def games():
    """Playing them also checks that no pea appears or vanishes and a refusal changes nothing."""
    return [play_wildly(seed) for seed in SEEDS]


def test_every_game_ends_and_no_phase_comes_twice(games):
    for table, keys in games:
        assert table.phase.kind is PhaseKind.OVER
        assert len(keys) == len(set(keys))


def test_these_games_meet_every_kind_of_event(games):
    assert {type(event) for table, _ in games for event in table.events} == set(get_args(Event))


def test_stored_events_replay_to_the_stored_snapshot_with_no_dictionary(games, monkeypatch):
    monkeypatch.delattr(Lexicon, "check")
    for table, _ in games:
        events = stored(table.events, list[RULES.event_type])
        replayed = RULES.replay(stored(table.setup, RULES.setup_type), events)
        assert replayed == stored(table.state, RULES.state_type) == table.state


def test_a_transcripts_plays_add_up_to_its_scores(games):
    for table, _ in games:
        line = RULES.transcript(table.setup, table.events)
        last_words = [{p["pod"]: p["word"] for p in r["plays"]} for r in line["rounds"]]
        assert sum(line["scores"]) == sum(len(w) for pods in last_words for w in pods.values())


def test_a_game_stored_in_the_first_format_still_replays():
    setup = """{"options": {"checking": "challenge", "seconds": null, "rounds": 2,
        "strict_covering": true, "lucky_pea": true, "auto_next": false}, "seats": 2,
        "bag": "abcktw", "hand_size": 4, "pod_size": 5, "shortest_word": 2, "break_seconds": 9}"""
    events = """[{"type": "dealt", "hands": ["akbt", "actw"]}, {"type": "timer-turned", "seat": 1},
        {"type": "pass-began", "number": 1},
        {"type": "pea-swapped", "seat": 0, "gave": "b", "got": "c"},
        {"type": "hint-given", "seat": 0, "step": 1, "placement": {"letters": "CAT", "start": 0}},
        {"type": "word-played", "seat": 0, "placement": {"letters": "KAT", "start": 0},
         "right": false, "checked": false, "fate": "standing", "finished": true},
        {"type": "could-not-go", "seat": 1}, {"type": "pass-began", "number": 2},
        {"type": "word-challenged", "seat": 1, "play": 0, "upheld": false},
        {"type": "play-corrected", "play": 0}, {"type": "word-approved", "word": "kat"},
        {"type": "time-ran-out", "seat": 0, "peas_returned": false},
        {"type": "last-round-called", "round": 1}, {"type": "could-not-go", "seat": 1},
        {"type": "tally-began"}, {"type": "round-scored", "points": [3, 0]},
        {"type": "game-ended"}]"""
    state = RULES.replay(
        msgspec.json.decode(setup, type=RULES.setup_type),
        msgspec.json.decode(events, type=list[RULES.event_type]),
    )
    assert (RULES.scores(state), RULES.view(state, 0).me.hand) == ((3, 0), ("c",))
