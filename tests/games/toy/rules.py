"""The rules of Missing Vowel. Every seat fills the same gap, and a real word is a point."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from games.engine.narration import MadeWord, Narrator, Prompt
from games.engine.options import Setting, timer_choices
from games.engine.protocol import (
    Begin,
    Command,
    Context,
    LastRound,
    NotNow,
    Outcome,
    Phase,
    PhaseKind,
    Round,
    Rules,
    SeatAttempt,
    Stop,
    Task,
    TimeUp,
    TryAnotherWord,
)
from games.engine.tutorial import LEARNER, Tutorial, TutorialStep
from words.lexicon import Verdict

FRAMES = ("c_p", "h_t", "m_p", "p_n", "b_d", "b_g")
VOWELS = ("a", "e", "i", "o", "u")


class Options(Struct, frozen=True):
    rounds: int = 5
    seconds: int | None = 20


class Setup(Struct, frozen=True):
    options: Options
    seats: int


class Fill(Struct, frozen=True, tag_field="type", tag="fill"):
    """The only move."""

    seat: int
    vowel: str


class Dealt(Struct, frozen=True, tag_field="type", tag="dealt"):
    frame: str


class Filled(Struct, frozen=True, tag_field="type", tag="filled"):
    seat: int
    written: str  # empty if time ran out
    right: bool


class LastRoundCalled(Struct, frozen=True, tag_field="type", tag="last-round-called"):
    pass


class Ended(Struct, frozen=True, tag_field="type", tag="ended"):
    pass


Event = Dealt | Filled | LastRoundCalled | Ended


class State(Struct, frozen=True):
    setup: Setup
    last_round: int
    round: int = 0
    frame: str = ""
    waiting: tuple[int, ...] = ()
    made: tuple[Filled, ...] = ()
    over: bool = False


@dataclass(frozen=True)
class View:
    round: int
    frame: str
    vowels: tuple[str, ...]  # none unless the viewer may move
    words: tuple[MadeWord, ...]  # none until the end


def decide(state: State, move: Fill | Command, context: Context) -> list[Event]:
    match move:
        case Fill(seat, vowel):
            if seat not in state.waiting or vowel not in VOWELS:
                raise NotNow
            written = state.frame.replace("_", vowel)
            verdict = context.lexicon.check(written)
            if verdict is Verdict.BLOCKED:
                raise TryAnotherWord
            return _end_round_if_done(
                state, [Filled(seat, written, verdict is Verdict.OK)], context
            )
        case _ if state.over:
            return []
        case Begin() if state.round == 0:
            return [Dealt(context.rng.choice(FRAMES))]
        case TimeUp(drafts) if state.waiting:
            late = [Filled(seat, "", right=False) for seat in state.waiting if seat in drafts]
            return _end_round_if_done(state, late, context)
        case LastRound() if max(state.round, 1) < state.last_round:
            return [LastRoundCalled()]
        case Stop():
            return [Ended()]
    return []


def _end_round_if_done(state: State, answers: list[Filled], context: Context) -> list[Event]:
    if len(answers) < len(state.waiting):
        return [*answers]
    is_last = state.round == state.last_round
    return [*answers, Ended() if is_last else Dealt(context.rng.choice(FRAMES))]


def apply(state: State, event: Event) -> State:
    match event:
        case Dealt(frame):
            everyone = tuple(range(state.setup.seats))
            return replace(state, round=state.round + 1, frame=frame, waiting=everyone)
        case Filled():
            waiting = tuple(seat for seat in state.waiting if seat != event.seat)
            made = (*state.made, event) if event.right else state.made
            return replace(state, waiting=waiting, made=made)
        case LastRoundCalled():
            return replace(state, last_round=max(state.round, 1))
        case Ended():
            return replace(state, over=True, waiting=())


def phase(state: State) -> Phase:
    if state.over:
        return Phase("over", PhaseKind.OVER)
    seconds = state.setup.options.seconds
    now = Round(
        length=1,
        left=1,
        played=max(state.round - 1, 0),
        is_last=state.round >= state.last_round,
        together=True,
        seconds=seconds,
    )
    return Phase(f"round-{state.round}", PhaseKind.PLAY, seconds, state.waiting, round=now)


def scores(state: State) -> tuple[int, ...]:
    seats = [word.seat for word in state.made]
    return tuple(map(seats.count, range(state.setup.seats)))


def attempts_in(state: State, event: Event) -> list[SeatAttempt]:
    if not (isinstance(event, Filled) and event.written):
        return []
    outcome = Outcome.RIGHT if event.right else Outcome.WRONG
    laid = (state.frame.index("_"),)
    return [SeatAttempt(event.seat, Task.SPELLING, event.written, outcome, laid, choices=VOWELS)]


def view_for(state: State, seat: int | None) -> View:
    words = tuple(MadeWord(word.seat, word.written) for word in state.made) if state.over else ()
    return View(state.round, state.frame, VOWELS if seat in state.waiting else (), words)


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> Fill:
    def giving(verdict: Verdict) -> list[str]:
        return [v for v in VOWELS if context.lexicon.check(state.frame.replace("_", v)) is verdict]

    wrong = giving(Verdict.UNKNOWN) if context.rng.random() < error_rate else []
    return Fill(seat, context.rng.choice(wrong or giving(Verdict.OK)))


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    return {"seats": setup.seats, "scores": list(scores(RULES.replay(setup, events)))}


RULES: Rules[Options, Setup, State, Fill, Event, View] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Fill,
    event_type=Event,
    printed=Options(),
    gentle=Options(rounds=3, seconds=None),
    set_up=Setup,
    start=lambda setup: State(setup, last_round=setup.options.rounds),
    decide=decide,
    apply=apply,
    phase=phase,
    scores=scores,
    attempts=attempts_in,
    view=view_for,
    bot_move=bot_move,
    transcript=transcript,
)

MENU = (Setting("seconds", "Time for a word", timer_choices(20, 40)),)

PICK = Prompt("Tap a vowel to make a word.", "hand")
WAIT = Prompt("Wait for your friends.", "sandglass")

NARRATOR: Narrator[View] = Narrator(
    prompt=lambda view: PICK if view.vowels else WAIT,
    class_prompt=lambda view: PICK,
    notices=lambda view: (),
    words=lambda view: view.words,
    progress=lambda view: f"Word {view.round}",
    go_on=lambda view: "Next word",
)

TUTORIAL: Tutorial[Setup, Fill, Event] = Tutorial(
    setup=Setup(RULES.gentle, seats=2),
    opening=(Dealt("h_t"),),
    steps=(
        TutorialStep(
            (Prompt("Make the word hat.", "hand").pointing("vowel:a"),), Fill(LEARNER, "a")
        ),
    ),
)
