from random import Random

import pytest
from msgspec.structs import replace

from games.engine.protocol import Outcome, Refusal, Task
from games.octopus.rules import RULES
from games.octopus.rules.questions import NoQuestion, Question, make_question
from tests.games.octopus.table import LEXICON
from words.lexicon import Verdict, standard_lexicon

SETUP = RULES.set_up(RULES.printed, 4)
ASKED = Question("ap", ("tw", "cl", "sm"), answer="cl")


def test_one_of_three_blends_makes_a_familiar_word_and_the_others_make_nothing():
    lexicon = standard_lexicon()
    questions = [make_question(SETUP, lexicon, Random(seed)) for seed in range(300)]
    for asked in questions:
        wrong = set(asked.blends) - {asked.answer}
        assert lexicon.is_familiar(asked.word)
        assert [lexicon.check(blend + asked.ending) for blend in wrong] == [Verdict.UNKNOWN] * 2
    assert {asked.answer for asked in questions} == set(SETUP.blends)
    assert {asked.blends.index(asked.answer) for asked in questions} == {0, 1, 2}


def test_a_rude_word_is_never_a_choice_even_if_no_question_is_left():
    setup = replace(SETUP, blends=("cl", "cr", "tw"), endings=("ap",))
    with pytest.raises(NoQuestion):
        make_question(setup, LEXICON, Random(0))


@pytest.mark.parametrize(("chosen", "outcome"), [("cl", Outcome.RIGHT), ("sm", Outcome.WRONG)])
def test_an_answer_is_evidence_about_the_right_blend(chosen, outcome):
    attempt = ASKED.attempt(2, chosen)
    assert (attempt.seat, attempt.task, attempt.outcome) == (2, Task.BLEND_QUESTION, outcome)
    assert (attempt.blend, attempt.intended, attempt.written) == ("cl", "clap", chosen + "ap")


def test_an_answer_must_be_one_of_the_choices():
    with pytest.raises(Refusal):
        ASKED.attempt(0, "cr")
