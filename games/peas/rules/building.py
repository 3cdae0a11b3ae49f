"""Judging a word, at Done or at the buzzer (P13, P14, P18)."""

from games.engine.protocol import Context, Refusal, TryAnotherWord
from games.peas.rules.events import Event, TimeRanOut, WordPlayed
from games.peas.rules.moves import Build
from games.peas.rules.options import Checking
from games.peas.rules.placing import placement_of
from games.peas.rules.pods import pod_before
from games.peas.rules.stars import is_star
from games.peas.rules.state import Fate, State
from words.lexicon import Verdict


def judge(state: State, move: Build, context: Context, *, finished: bool) -> WordPlayed:
    pod = pod_before(state, move.seat)
    placement = placement_of(move, pod, state.seats[move.seat].hand, state.setup)
    verdict = context.lexicon.check(placement.word)
    if verdict is Verdict.BLOCKED:
        raise TryAnotherWord
    right = verdict is Verdict.OK
    table = state.setup.options.checking
    own = Checking.COACH if move.seat in context.coached else table
    return WordPlayed(
        seat=move.seat,
        placement=placement,
        right=right,
        # Goes by the table's way of checking, or the mark would give a coached seat away.
        checked=right and table is not Checking.CHALLENGE,
        fate=Fate.STANDING if right else _fate_of_misspelling(own, finished=finished),
        finished=finished,
        star=right and is_star(placement, state.setup.options),
    )


def at_the_buzzer(state: State, seat: int, draft: object, context: Context) -> Event:
    if not isinstance(draft, Build) or draft.seat != seat:
        return TimeRanOut(seat, peas_returned=False)
    try:
        return judge(state, draft, context, finished=False)
    except Refusal:
        return TimeRanOut(seat, peas_returned=any(map(str.isupper, draft.letters)))


def _fate_of_misspelling(checking: Checking, *, finished: bool) -> Fate:
    if checking is Checking.CHALLENGE:
        return Fate.STANDING
    if checking is Checking.REFEREE and finished:
        return Fate.LOST
    return Fate.RETURNED
