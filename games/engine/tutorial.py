"""A game's tutorial: a short script that the real rules play."""

from dataclasses import dataclass
from typing import Generic, Self

from games.engine.narration import Prompt
from games.engine.protocol import (
    Context,
    EventT,
    MoveT,
    OptionsT,
    Rules,
    SetupT,
    StateT,
    ViewT,
    seeded_rng,
)
from words.lexicon import Lexicon

LEARNER = 0  # the seat of whoever is learning


@dataclass(frozen=True)
class TutorialStep(Generic[MoveT]):
    """A move and the taps that make it, or with no move, something to read before tapping Next."""

    taps: tuple[Prompt, ...]  # an instruction for each tap, pointing at the one piece to tap
    move: MoveT | None = None
    exact: bool = True  # or else any move of that kind will do
    others: tuple[MoveT, ...] = ()  # what the other seats do next

    @classmethod
    def telling(cls, prompt: Prompt, detail: str = "") -> Self:
        """Return a step that only tells a rule."""
        return cls((prompt.pointing("next", detail=detail),))

    def accepts(self, move: MoveT | None) -> bool:
        """Return whether the learner's move completes this step."""
        return move == self.move if self.exact else type(move) is type(self.move)


@dataclass(frozen=True, kw_only=True)
class Tutorial(Generic[SetupT, MoveT, EventT]):
    """A fixed deal, and the steps that lead a learner through it."""

    setup: SetupT
    opening: tuple[EventT, ...]  # the events that deal the script's pieces
    steps: tuple[TutorialStep[MoveT], ...]
    seed: str = ""  # one whose spins suit the script

    def state_at(
        self,
        number: int,
        rules: Rules[OptionsT, SetupT, StateT, MoveT, EventT, ViewT],
        lexicon: Lexicon,
    ) -> StateT:
        """Return the state after so many steps."""
        state = rules.replay(self.setup, self.opening)
        for step in self.steps[:number]:
            for move in filter(None, (step.move, *step.others)):
                state = rules.advance(state, rules.decide(state, move, self.context(lexicon)))
        return state

    def context(self, lexicon: Lexicon) -> Context:
        """Return the context of one scripted move. It is the same every time."""
        return Context(lexicon, seeded_rng(self.seed, "guide"))  # seeds were chosen for this name
