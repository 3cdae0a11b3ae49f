"""A guided first game: a short script that the real rules play."""

from dataclasses import dataclass
from typing import Any

from games.engine.narration import Prompt
from games.engine.protocol import AnyRules, Context, chance_for
from words.lexicon import Lexicon

LEARNER = 0  # the seat of whoever is learning


@dataclass(frozen=True)
class GuideStep:
    prompt: Prompt
    move: Any = None  # what the learner must do; with none, they tap Next
    exact: bool = True  # or else any move of that kind will do
    others: tuple[Any, ...] = ()  # what the other seats do next

    def accepts(self, move: Any) -> bool:
        return move == self.move if self.exact else type(move) is type(self.move)


@dataclass(frozen=True, kw_only=True)
class Guide:
    setup: Any
    opening: tuple[Any, ...]  # the events that deal the script's pieces
    steps: tuple[GuideStep, ...]
    seed: str = ""  # one whose spins suit the script

    def state_at(self, number: int, rules: AnyRules, lexicon: Lexicon) -> Any:
        state = rules.replay(self.setup, self.opening)
        for step in self.steps[:number]:
            for move in filter(None, (step.move, *step.others)):
                state = rules.advance(state, rules.decide(state, move, self.context(lexicon)))
        return state

    def context(self, lexicon: Lexicon) -> Context:
        return Context(lexicon, chance_for(self.seed, "guide"))
