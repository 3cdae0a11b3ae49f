"""A quick question for a child who is waiting for a turn."""

from random import Random

from msgspec import Struct

from games.engine.protocol import Outcome, Task, Try
from games.octopus.rules.fits import is_familiar_word
from games.octopus.rules.refusals import NotInHand
from games.octopus.rules.setup import Setup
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


def question(setup: Setup, lexicon: Lexicon, chance: Random) -> Question:
    deck = sorted(set(setup.blends))
    # Drawing the answer first asks about each blend equally often, however few words it makes.
    for answer in chance.sample(deck, len(deck)):
        for ending in chance.sample(setup.endings, len(setup.endings)):
            if not is_familiar_word(answer + ending, lexicon):
                continue
            wrong = [blend for blend in deck if lexicon.check(blend + ending) is Verdict.UNKNOWN]
            if len(wrong) >= WRONG_CHOICES:
                blends = [answer, *chance.sample(wrong, WRONG_CHOICES)]
                chance.shuffle(blends)
                return Question(ending, tuple(blends), answer)
    raise NoQuestion


def answer_try(asked: Question, seat: int, chosen: str) -> Try:
    if chosen not in asked.blends:
        raise NotInHand
    return Try(
        seat=seat,
        task=Task.BLEND_QUESTION,
        written=chosen + asked.ending,
        outcome=Outcome.RIGHT if chosen == asked.answer else Outcome.WRONG,
        laid=tuple(range(len(chosen))),
        intended=asked.word,
        blend=asked.answer,
        given=asked.ending,
        choices=asked.blends,
    )
