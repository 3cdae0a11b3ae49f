"""Turns a move or an order into events, or refuses it."""

from games.engine.protocol import (
    AcceptWord,
    Begin,
    Command,
    Context,
    GoOn,
    LastRound,
    NotNow,
    Refusal,
    Stop,
    TimeUp,
    TryAnotherWord,
)
from games.peas.rules.apply import advance, apply
from games.peas.rules.events import (
    CouldNotGo,
    Dealt,
    Event,
    GameEnded,
    LastRoundCalled,
    PassBegan,
    PlayCorrected,
    RoundScored,
    TallyBegan,
    TimeRanOut,
    TimerTurned,
    WordApproved,
    WordChallenged,
    WordPlayed,
)
from games.peas.rules.hints import lucky_pea, next_hint
from games.peas.rules.moves import (
    AlreadyChecked,
    AlreadyDone,
    AskHint,
    AtePeas,
    Build,
    CantGo,
    Challenge,
    Move,
    OwnWord,
    TooLateToChallenge,
)
from games.peas.rules.options import Checking
from games.peas.rules.placements import fault_in, is_star, placement_of
from games.peas.rules.state import (
    Fate,
    Stage,
    State,
    newest_built,
    pod_at,
    pod_before,
    tally,
    together,
)
from games.peas.rules.tailoring import tailored_hands
from words.lexicon import Verdict


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    if isinstance(move, Command):
        return [] if state.stage is Stage.OVER else _obey(state, move, context)
    if move.seat not in range(state.setup.seats):
        raise NotNow
    match move:
        case AtePeas():
            if state.stage is not Stage.READY or state.round == 0:
                raise NotNow
            return [TimerTurned(move.seat), *begin_pass(state, context)]
        case Challenge():
            return [challenge(state, move, context)]
        case _:
            return then_pass_the_pods(state, _take_turn(state, move, context), context)


def _take_turn(state: State, move: Build | CantGo | AskHint, context: Context) -> list[Event]:
    if state.stage is not Stage.PASS:
        raise NotNow
    if state.seats[move.seat].turn.done:
        raise AlreadyDone
    match move:
        case Build():
            return [judge(state, move, context, finished=True)]
        case CantGo():
            return [CouldNotGo(move.seat)]
        case AskHint():
            return next_hint(state, move.seat, context)


def _obey(state: State, order: Command, context: Context) -> list[Event]:
    match order:
        case Begin():
            return [deal(state, context)] if state.round == 0 else []
        case GoOn():
            return go_on(state, context)
        case TimeUp(drafts):
            late = [seat for seat in state.waiting if seat in drafts]
            events = [at_the_buzzer(state, seat, drafts[seat], context) for seat in late]
            return then_pass_the_pods(state, events, context)
        case LastRound():
            present = max(state.round, 1)
            return [LastRoundCalled(present)] if present < state.last_round else []
        case Stop():
            return finish(state)
        case AcceptWord(word):
            return then_pass_the_pods(state, accept_word(state, word, context), context)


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


def challenge(state: State, move: Challenge, context: Context) -> WordChallenged:
    number = _open_to_challenge(state, move)
    upheld = context.lexicon.check(move.word) is Verdict.OK
    return WordChallenged(move.seat, number, upheld)


def is_allowed(state: State, move: Challenge) -> bool:
    try:
        _open_to_challenge(state, move)
    except Refusal:
        return False
    return True


def _open_to_challenge(state: State, move: Challenge) -> int:
    if state.setup.options.checking is not Checking.CHALLENGE or not state.in_round:
        raise NotNow
    number = newest_built(state, move.pod)
    if number is None:
        raise NotNow
    play = state.plays[number]
    if play.fate is not Fate.STANDING or play.placement.word != move.word:
        raise TooLateToChallenge
    if play.seat == move.seat:
        raise OwnWord
    if play.checked:
        raise AlreadyChecked
    return number


def accept_word(state: State, word: str, context: Context) -> list[Event]:
    if not state.in_round or context.lexicon.check(word) is Verdict.BLOCKED:
        return []
    events: list[Event] = []
    if any(not play.checked and play.placement.word == word for play in state.words):
        events.append(WordApproved(word))
    # Oldest first: if two seats tried the word on one pod, it goes to the one who thought of it.
    for number, play in enumerate(state.plays):
        if play.placement.word == word and _can_be_corrected(state, number):
            events.append(PlayCorrected(number))
            state = apply(state, events[-1])
    return events


def _can_be_corrected(state: State, number: int) -> bool:
    play = state.plays[number]
    newest = newest_built(state, play.pod)
    if play.fate is Fate.STANDING or (newest is not None and newest > number):
        return False
    pod = pod_at(state, play.pod)
    # Returned peas may have gone into another word since. Lost ones cannot have.
    peas = state.seats[play.seat].hand if play.fate is Fate.RETURNED else play.placement.peas
    return pod.word == play.beneath and not fault_in(play.placement, pod, peas, state.setup)


def deal(state: State, context: Context) -> Dealt:
    """P3 and P11. A bag that runs low gives all that it has."""
    if state.setup.options.is_tailored:
        return Dealt(tailored_hands(state, context))
    hands = []
    for seat in state.seats:
        bag = together(seat.bag, seat.hand)
        hands.append(together(*context.rng.sample(bag, min(state.setup.hand_size, len(bag)))))
    return Dealt(tuple(hands))


def begin_pass(state: State, context: Context) -> list[Event]:
    events: list[Event] = [PassBegan(state.pass_number + 1)]
    if state.setup.options.lucky_pea:
        state = advance(state, events)
        events += filter(None, (lucky_pea(state, seat, context) for seat in state.waiting))
    return events


def then_pass_the_pods(state: State, events: list[Event], context: Context) -> list[Event]:
    """The events, and what follows if they leave every seat done (P9, P17)."""
    state = advance(state, events)
    if state.stage is not Stage.PASS or state.waiting:
        return events
    if state.pass_number == state.setup.seats:
        return [*events, TallyBegan()]
    return [*events, *begin_pass(state, context)]


def go_on(state: State, context: Context) -> list[Event]:
    if state.stage is Stage.READY and state.round > 0:
        return begin_pass(state, context)
    if state.stage is not Stage.TALLY:
        return []
    if state.round >= state.last_round:
        return finish(state)
    events: list[Event] = [RoundScored(tally(state)), deal(state, context)]
    return [*events, *begin_pass(advance(state, events), context)]


def finish(state: State) -> list[Event]:
    return [RoundScored(tally(state)), GameEnded()] if state.in_round else [GameEnded()]
