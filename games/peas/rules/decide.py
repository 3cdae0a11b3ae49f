"""Turns a move or a command into events, or refuses it."""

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
from games.peas.rules.placements import is_star, placement_of, refusal_for
from games.peas.rules.state import (
    Fate,
    Stage,
    State,
    last_built_play,
    pod_at,
    pod_in_front_of,
    sorted_letters,
    tally,
)
from games.peas.rules.tailoring import tailored_hands
from words.lexicon import Verdict


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    """Return the events that a move or a command causes. Raises a Refusal for a bad move."""
    if isinstance(move, Command):
        return [] if state.stage is Stage.OVER else _decide_command(state, move, context)
    if move.seat not in range(state.setup.seats):
        raise NotNow
    match move:
        case AtePeas():
            if state.stage is not Stage.READY or state.round == 0:
                raise NotNow
            return [TimerTurned(move.seat), *_begin_pass(state, context)]
        case Challenge():
            return [_decide_challenge(state, move, context)]
        case _:
            return _end_pass_if_done(state, _decide_turn(state, move, context), context)


def _decide_turn(state: State, move: Build | CantGo | AskHint, context: Context) -> list[Event]:
    if state.stage is not Stage.PASS:
        raise NotNow
    if state.seats[move.seat].turn.done:
        raise AlreadyDone
    match move:
        case Build():
            return [_judge_word(state, move, context, finished=True)]
        case CantGo():
            return [CouldNotGo(move.seat)]
        case AskHint():
            return next_hint(state, move.seat, context)


def _decide_command(state: State, command: Command, context: Context) -> list[Event]:
    match command:
        case Begin():
            return [_deal(state, context)] if state.round == 0 else []
        case GoOn():
            return _end_break(state, context)
        case TimeUp(drafts):
            late = [seat for seat in state.waiting if seat in drafts]
            events = [_judge_draft(state, seat, drafts[seat], context) for seat in late]
            return _end_pass_if_done(state, events, context)
        case LastRound():
            present = max(state.round, 1)
            return [LastRoundCalled(present)] if present < state.last_round else []
        case Stop(drafts):
            late = [seat for seat in state.waiting if drafts.get(seat)]
            events = [_judge_draft(state, seat, drafts[seat], context) for seat in late]
            return [*events, *_end_game(advance(state, events), context)]
        case AcceptWord(word):
            return _end_pass_if_done(state, _accept_word(state, word, context), context)


def _judge_word(state: State, move: Build, context: Context, *, finished: bool) -> WordPlayed:
    """Check a word's placement and spelling (P13, P14). `finished` is False at the buzzer."""
    pod = pod_in_front_of(state, move.seat)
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


def _judge_draft(state: State, seat: int, draft: object, context: Context) -> Event:
    """Judge what a seat had laid when time ran out (P18)."""
    if not isinstance(draft, Build) or draft.seat != seat:
        return TimeRanOut(seat, peas_returned=False)
    try:
        return _judge_word(state, draft, context, finished=False)
    except Refusal:
        return TimeRanOut(seat, peas_returned=any(map(str.isupper, draft.letters)))


def _fate_of_misspelling(checking: Checking, *, finished: bool) -> Fate:
    if checking is Checking.CHALLENGE:
        return Fate.STANDING
    if checking is Checking.REFEREE and finished:
        return Fate.LOST
    return Fate.RETURNED


def _decide_challenge(state: State, move: Challenge, context: Context) -> WordChallenged:
    """Look up an opponent's word (P16)."""
    number = _challenged_play(state, move)
    upheld = context.lexicon.check(move.word) is Verdict.OK
    return WordChallenged(move.seat, number, upheld)


def can_challenge(state: State, move: Challenge) -> bool:
    """Return whether the rules would allow this challenge."""
    try:
        _challenged_play(state, move)
    except Refusal:
        return False
    return True


def _challenged_play(state: State, move: Challenge) -> int:
    """Return the number of the play that is challenged, or raise a Refusal."""
    if state.setup.options.checking is not Checking.CHALLENGE or not state.in_round:
        raise NotNow
    number = last_built_play(state, move.pod)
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


def _accept_word(state: State, word: str, context: Context) -> list[Event]:
    """Correct this round's plays of a word that the teacher has accepted."""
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
    newest = last_built_play(state, play.pod)
    if play.fate is Fate.STANDING or (newest is not None and newest > number):
        return False
    pod = pod_at(state, play.pod)
    # Returned peas may have gone into another word since. Lost ones cannot have.
    peas = state.seats[play.seat].hand if play.fate is Fate.RETURNED else play.placement.peas
    return pod.word == play.beneath and not refusal_for(play.placement, pod, peas, state.setup)


def _deal(state: State, context: Context) -> Dealt:
    """Deal a round's hands (P3, P11). A bag that runs low gives all that it has."""
    if state.setup.options.is_tailored:
        return Dealt(tailored_hands(state, context))
    hands = []
    for seat in state.seats:
        bag = sorted_letters(seat.bag, seat.hand)
        hands.append(sorted_letters(*context.rng.sample(bag, min(state.setup.hand_size, len(bag)))))
    return Dealt(tuple(hands))


def _begin_pass(state: State, context: Context) -> list[Event]:
    events: list[Event] = [PassBegan(state.pass_number + 1)]
    if state.setup.options.lucky_pea:
        state = advance(state, events)
        events += filter(None, (lucky_pea(state, seat, context) for seat in state.waiting))
    return events


def _end_pass_if_done(state: State, events: list[Event], context: Context) -> list[Event]:
    """Return the events, plus the next pass or the tally if every seat is done (P9, P17)."""
    state = advance(state, events)
    if state.stage is not Stage.PASS or state.waiting:
        return events
    if state.pass_number == state.setup.seats:
        return [*events, TallyBegan()]
    return [*events, *_begin_pass(state, context)]


def _end_break(state: State, context: Context) -> list[Event]:
    if state.stage is Stage.READY and state.round > 0:
        return _begin_pass(state, context)
    if state.stage is not Stage.TALLY:
        return []
    if state.round >= state.last_round:
        return _end_game(state, context)
    events: list[Event] = [RoundScored(tally(state)), _deal(state, context)]
    return [*events, *_begin_pass(advance(state, events), context)]


def _end_game(state: State, context: Context) -> list[Event]:
    """Score the round, and approve the right words that nobody challenged, for the results."""
    unchecked = dict.fromkeys(play.placement.word for play in state.words if not play.checked)
    events: list[Event] = [
        WordApproved(word) for word in unchecked if context.lexicon.check(word) is Verdict.OK
    ]
    if state.in_round:
        events.append(RoundScored(tally(state)))
    return [*events, GameEnded()]
