"""Builds what one seat, or the whole room, may see of a game.

A view has no bag, no untold verdict, and no other seat's hand, hint or mistake.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from games.engine.protocol import winners
from games.peas.rules.decide import can_challenge
from games.peas.rules.hints import THE_WORD, WHICH_PEAS
from games.peas.rules.moves import Challenge
from games.peas.rules.options import Checking
from games.peas.rules.state import (
    Fate,
    Hint,
    Play,
    Pod,
    ResultKind,
    Seat,
    Stage,
    State,
    Swap,
    in_display_order,
    pod_at,
    scores,
    tally,
)


@dataclass(frozen=True)
class PeaView:
    letter: str
    owner: int


@dataclass(frozen=True)
class PlaceView:
    """One place on a pod: its top pea, and those beneath."""

    letter: str
    owner: int
    covered: tuple[PeaView, ...]  # the nearest first


@dataclass(frozen=True)
class RungView:
    """A word that stood on a pod."""

    word: str
    seat: int
    start: int  # how many peas went in front
    indent: int  # where it begins under the pod's present word, to line the ladder up
    changed: tuple[int, ...]  # the places in `word` of the peas that this seat laid
    checked: bool


@dataclass(frozen=True)
class ChallengeView:
    challenger: int
    builder: int
    upheld: bool  # the word stands; otherwise its peas were cleared
    word: str  # empty when cleared


@dataclass(frozen=True)
class PodView:
    index: int  # also the seat that owns it
    holder: int
    word: str
    places: tuple[PlaceView, ...]
    checked: bool  # known to be a word
    builder: int | None  # who laid the top word
    can_challenge: bool
    challenge: ChallengeView | None  # of the newest word challenged in this round
    ladder: tuple[RungView, ...]  # the first word first


@dataclass(frozen=True)
class SeatView:
    """What the whole room knows of a seat."""

    index: int
    done: bool
    tally: int  # this round's peas showing
    total: int  # including this round
    winner: bool


@dataclass(frozen=True)
class WordView:
    word: str
    seat: int
    checked: bool
    star: bool = False  # only once it is checked


@dataclass(frozen=True)
class ResultView:
    kind: ResultKind
    word: str  # as written; empty if there was none to judge
    count: int  # grows with each of this seat's results, all game long
    this_pass: bool  # False once the pods have moved on


@dataclass(frozen=True)
class HintView:
    step: int
    found: bool  # False: no familiar word can be made
    places: tuple[int, ...] = ()  # from step 1; 0 is the pod's first letter, -1 is in front
    peas: tuple[str, ...] = ()  # from step 2, in the order of the hand
    word: str = ""  # at step 3
    steps: int = THE_WORD


@dataclass(frozen=True)
class OwnView:
    """What only this seat sees."""

    seat: int
    hand: tuple[str, ...]
    pod: PodView
    done: bool
    result: ResultView | None
    result_count: int  # all game long
    hint: HintView | None
    lucky_pea: Swap | None
    words: tuple[WordView, ...]


@dataclass(frozen=True)
class TableView:
    """All that a template is told about a game."""

    stage: Stage
    round: int
    rounds: int
    pass_number: int  # 0 before the first pass
    passes: int
    is_last_round: bool
    is_only_round: bool  # the game was set up with one, so that its being the last is no news
    checking: Checking
    strict_covering: bool
    pod_size: int
    ate_peas: int | None  # who turned the timer over
    pods: tuple[PodView, ...]
    seats: tuple[SeatView, ...]
    winners: tuple[int, ...]  # once the game is over
    words: tuple[WordView, ...]  # once the game is over: every checked word, once a seat
    me: OwnView | None


def view_for(state: State, viewer: int | None) -> TableView:
    """Return what a seat may see, or with None, what the room may."""
    setup = state.setup
    over = state.stage is Stage.OVER
    points, totals = tally(state), scores(state)
    won = winners(totals) if over else ()
    pods = tuple(_pod_view(state, index, viewer) for index in range(setup.seats))
    return TableView(
        stage=state.stage,
        round=max(state.round, 1),
        rounds=state.last_round,
        pass_number=state.pass_number,
        passes=setup.seats,
        is_last_round=max(state.round, 1) >= state.last_round,
        is_only_round=setup.options.rounds == 1,
        checking=setup.options.checking,
        strict_covering=setup.options.strict_covering,
        pod_size=setup.pod_size,
        ate_peas=state.ate_peas,
        pods=pods,
        seats=tuple(
            SeatView(index, seat.turn.done, points[index], totals[index], index in won)
            for index, seat in enumerate(state.seats)
        ),
        winners=won,
        words=_word_views(play for play in state.words if play.checked) if over else (),
        me=None if viewer is None else _own_view(state, viewer, pods),
    )


def _pod_view(state: State, index: int, viewer: int | None) -> PodView:
    pod = pod_at(state, index)
    rungs, places = _rungs_and_places(pod)
    return PodView(
        index=index,
        holder=state.holder_of(index),
        word=pod.word,
        places=places,
        checked=bool(rungs) and rungs[-1].checked,
        builder=rungs[-1].seat if rungs else None,
        can_challenge=viewer is not None
        and can_challenge(state, Challenge(viewer, index, pod.word)),
        challenge=_newest_challenge(state, index),
        ladder=rungs,
    )


@lru_cache(maxsize=1024)
def _rungs_and_places(pod: Pod) -> tuple[tuple[RungView, ...], tuple[PlaceView, ...]]:
    """Return the part of a pod's view that all viewers share. A move changes only one pod."""
    rungs = _rung_views(pod)
    return rungs, tuple(_place_view(place, stack, rungs) for place, stack in enumerate(pod.stacks))


def _rung_views(pod: Pod) -> tuple[RungView, ...]:
    return tuple(
        RungView(
            word=play.placement.word,
            seat=play.seat,
            start=play.placement.start,
            indent=sum(later.placement.start for later in pod.ladder[number + 1 :]),
            changed=play.placement.laid,
            checked=play.checked,
        )
        for number, play in enumerate(pod.ladder)
    )


def _place_view(place: int, stack: tuple[int, ...], rungs: tuple[RungView, ...]) -> PlaceView:
    layers = (rungs[number] for number in stack)
    top, *covered = (PeaView(rung.word[place - rung.indent], rung.seat) for rung in layers)
    return PlaceView(top.letter, top.owner, tuple(covered))


def _newest_challenge(state: State, pod: int) -> ChallengeView | None:
    for play in reversed(state.plays):
        if play.pod == pod and play.challenger is not None:
            upheld = play.fate is Fate.STANDING
            word = play.placement.word if upheld else ""
            return ChallengeView(play.challenger, play.seat, upheld, word)
    return None


def _own_view(state: State, viewer: int, pods: tuple[PodView, ...]) -> OwnView:
    seat = state.seats[viewer]
    return OwnView(
        seat=viewer,
        hand=in_display_order(seat.hand),
        pod=pods[state.pod_held_by(viewer)],
        done=seat.turn.done,
        result=_result_view(state, seat),
        result_count=seat.result_count,
        hint=_hint_view(seat.turn.hint) if viewer in state.waiting else None,
        lucky_pea=seat.turn.lucky_pea if state.stage is Stage.PASS else None,
        words=_word_views(play for play in state.words if play.seat == viewer),
    )


def _result_view(state: State, seat: Seat) -> ResultView | None:
    if seat.result is None:
        return None
    passes_ago = state.pass_number - seat.result.pass_number + (state.stage is not Stage.PASS)
    if passes_ago > 1:
        return None
    return ResultView(seat.result.kind, seat.result.word, seat.result_count, passes_ago == 0)


def _hint_view(hint: Hint | None) -> HintView | None:
    if hint is None:
        return None
    placement = hint.placement
    if placement is None:
        return HintView(hint.step, found=False)
    return HintView(
        hint.step,
        found=True,
        places=tuple(place - placement.start for place in placement.laid),
        # In the word's own order, the peas for an empty pod would spell it a step early.
        peas=in_display_order(placement.peas) if hint.step >= WHICH_PEAS else (),
        word=placement.word if hint.step >= THE_WORD else "",
    )


def _word_views(plays: Iterable[Play]) -> tuple[WordView, ...]:
    """List each seat's words once, as checked if they ever were."""
    checked: dict[tuple[str, int], bool] = {}
    stars = set()
    for play in plays:
        key = (play.placement.word, play.seat)
        checked[key] = checked.get(key, False) or play.checked
        if play.star and play.checked:
            stars.add(key)
    return tuple(WordView(*key, known, key in stars) for key, known in checked.items())
