"""Picks out of the state what one seat, or the whole room, may see."""

from collections.abc import Iterable
from functools import lru_cache

from games.engine.protocol import winners
from games.peas.rules import challenges, view
from games.peas.rules.hints import THE_WORD, WHICH_PEAS
from games.peas.rules.letters import in_showing_order
from games.peas.rules.moves import Challenge
from games.peas.rules.pods import Pod, pod_at
from games.peas.rules.scoring import scores, tally
from games.peas.rules.state import Fate, Hint, Play, Seat, Stage, State


def view_for(state: State, viewer: int | None) -> view.TableView:
    setup = state.setup
    over = state.stage is Stage.OVER
    points, totals = tally(state), scores(state)
    won = winners(totals) if over else ()
    pods = tuple(_pod(state, index, viewer) for index in range(setup.seats))
    return view.TableView(
        stage=state.stage,
        round=max(state.round, 1),
        rounds=state.last_round,
        pass_number=state.pass_number,
        passes=setup.seats,
        is_last_round=max(state.round, 1) >= state.last_round,
        checking=setup.options.checking,
        strict_covering=setup.options.strict_covering,
        pod_size=setup.pod_size,
        ate_peas=state.ate_peas,
        pods=pods,
        seats=tuple(
            view.SeatView(index, seat.turn.done, points[index], totals[index], index in won)
            for index, seat in enumerate(state.seats)
        ),
        winners=won,
        words=_words(play for play in state.words if play.checked) if over else (),
        me=None if viewer is None else _own(state, viewer, pods),
    )


def _pod(state: State, index: int, viewer: int | None) -> view.PodView:
    pod = pod_at(state, index)
    rungs, places = _showing(pod)
    return view.PodView(
        index=index,
        holder=state.holder_of(index),
        word=pod.word,
        places=places,
        checked=bool(rungs) and rungs[-1].checked,
        builder=rungs[-1].seat if rungs else None,
        can_challenge=viewer is not None
        and challenges.is_allowed(state, Challenge(viewer, index, pod.word)),
        challenge=_newest_challenge(state, index),
        ladder=rungs,
    )


@lru_cache(maxsize=1024)
def _showing(pod: Pod) -> tuple[tuple[view.RungView, ...], tuple[view.PlaceView, ...]]:
    """The same for every viewer, and a move changes only one pod."""
    rungs = _rungs(pod)
    return rungs, tuple(_place(place, stack, rungs) for place, stack in enumerate(pod.stacks))


def _rungs(pod: Pod) -> tuple[view.RungView, ...]:
    return tuple(
        view.RungView(
            word=play.placement.word,
            seat=play.seat,
            start=play.placement.start,
            indent=sum(later.placement.start for later in pod.ladder[number + 1 :]),
            changed=play.placement.laid,
            checked=play.checked,
        )
        for number, play in enumerate(pod.ladder)
    )


def _place(place: int, stack: tuple[int, ...], rungs: tuple[view.RungView, ...]) -> view.PlaceView:
    layers = (rungs[number] for number in stack)
    top, *covered = (view.PeaView(rung.word[place - rung.indent], rung.seat) for rung in layers)
    return view.PlaceView(top.letter, top.owner, tuple(covered))


def _newest_challenge(state: State, pod: int) -> view.ChallengeView | None:
    for play in reversed(state.plays):
        if play.pod == pod and play.challenger is not None:
            upheld = play.fate is Fate.STANDING
            word = play.placement.word if upheld else ""
            return view.ChallengeView(play.challenger, play.seat, upheld, word)
    return None


def _own(state: State, viewer: int, pods: tuple[view.PodView, ...]) -> view.OwnView:
    seat = state.seats[viewer]
    return view.OwnView(
        seat=viewer,
        hand=in_showing_order(seat.hand),
        pod=pods[state.pod_held_by(viewer)],
        done=seat.turn.done,
        result=_result(state, seat),
        hint=_hint(seat.turn.hint) if viewer in state.waiting else None,
        lucky_pea=seat.turn.lucky_pea if state.stage is Stage.PASS else None,
        written=tuple(play.placement.word for play in state.plays if play.seat == viewer),
        words=_words(play for play in state.words if play.seat == viewer),
    )


def _result(state: State, seat: Seat) -> view.ResultView | None:
    if seat.result is None:
        return None
    passes_ago = state.pass_number - seat.result.pass_number + (state.stage is not Stage.PASS)
    if passes_ago > 1:
        return None
    return view.ResultView(seat.result.kind, seat.result.word, seat.result_count, passes_ago == 0)


def _hint(hint: Hint | None) -> view.HintView | None:
    if hint is None:
        return None
    placement = hint.placement
    if placement is None:
        return view.HintView(hint.step, found=False)
    return view.HintView(
        hint.step,
        found=True,
        places=tuple(place - placement.start for place in placement.laid),
        # In the word's own order, the peas for an empty pod would spell it a step early.
        peas=in_showing_order(placement.peas) if hint.step >= WHICH_PEAS else (),
        word=placement.word if hint.step >= THE_WORD else "",
    )


def _words(plays: Iterable[Play]) -> tuple[view.WordView, ...]:
    """Each seat's word once, and as checked if it ever was."""
    checked: dict[tuple[str, int], bool] = {}
    stars = set()
    for play in plays:
        key = (play.placement.word, play.seat)
        checked[key] = checked.get(key, False) or play.checked
        if play.star and play.checked:
            stars.add(key)
    return tuple(view.WordView(*key, known, key in stars) for key, known in checked.items())
