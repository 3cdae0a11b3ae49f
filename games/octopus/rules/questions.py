"""Makes quick questions for a child who is waiting for a turn."""

from random import Random

from msgspec import Struct

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.octopus.rules.decks import is_familiar_word
from games.octopus.rules.moves import NotInHand
from games.octopus.rules.options import Setup
from words.lexicon import Lexicon, Verdict

WRONG_CHOICES = 2


class NoQuestion(LookupError):
    """No ending of this deck has both a familiar word and enough blends that make none."""


class Question(Struct, frozen=True):
    """Which of these blends makes a word with the ending?"""

    ending: str
    blends: tuple[str, ...]
    answer: str

    @property
    def word(self) -> str:
        return self.answer + self.ending

    def attempt(self, seat: int, chosen: str) -> SeatAttempt:
        """Mark an answer, or raise a Refusal if it was not one of the choices."""
        if chosen not in self.blends:
            raise NotInHand
        return SeatAttempt(
            seat=seat,
            task=Task.BLEND_QUESTION,
            written=chosen + self.ending,
            outcome=Outcome.RIGHT if chosen == self.answer else Outcome.WRONG,
            laid=tuple(range(len(chosen))),
            intended=self.word,
            blend=self.answer,
            given=self.ending,
            choices=self.blends,
        )


def make_question(setup: Setup, lexicon: Lexicon, rng: Random) -> Question:
    """Make a question from the deck, with one right blend. Raises NoQuestion if it has none."""
    deck = sorted(set(setup.blends))
    # Drawing the answer first asks about each blend equally often, however few words it makes.
    for answer in rng.sample(deck, len(deck)):
        for ending in rng.sample(setup.endings, len(setup.endings)):
            if not is_familiar_word(answer + ending, lexicon):
                continue
            wrong = [blend for blend in deck if lexicon.check(blend + ending) is Verdict.UNKNOWN]
            if len(wrong) >= WRONG_CHOICES:
                blends = [answer, *rng.sample(wrong, WRONG_CHOICES)]
                rng.shuffle(blends)
                return Question(ending, tuple(blends), answer)
    raise NoQuestion
