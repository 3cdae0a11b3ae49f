from random import Random

import msgspec
import pytest

from games.dictation.rules import RULES
from games.dictation.rules.state import Options, Peek, Skip, Spell
from games.engine.protocol import Begin, Context, NotNow, Refusal, TimeUp, TryAnotherWord
from games.engine.spelling import NoLetters
from words.dictation import sounds_like_another
from words.lexicon import standard_lexicon


class Desk:
    def __init__(self, seats=1, **options):
        self.setup = RULES.set_up(Options(words=("slip", "boat"), **options), seats)
        self.state, self.events, self.attempts = RULES.start(self.setup), [], []
        self.do(Begin())

    def do(self, move):
        for event in RULES.decide(self.state, move, Context(standard_lexicon(), Random(1))):
            self.attempts += RULES.attempts(self.state, event)
            self.events.append(event)
            self.state = RULES.apply(self.state, event)
        return self


def test_a_word_read_by_the_teacher_waits_for_her_and_a_recorded_one_does_not():
    assert Desk().do(Spell(0, "slip")).state.word_for(0) == "slip"
    assert Desk().do(Spell(0, "slip")).do(TimeUp({})).state.word_for(0) == "boat"
    assert Desk(recorded=True).do(Spell(0, "slip")).state.word_for(0) == "boat"


def test_a_check_tells_no_verdict():
    right, wrong = (RULES.view(Desk().do(Spell(0, each)).state, 0) for each in ("slip", "sip"))

    assert right == wrong


def test_an_answer_is_read_as_meant():
    assert Desk().do(Spell(0, "Slip ")).attempts[0].outcome == "right"


def test_letters_left_without_done_are_unfinished_and_a_skip_is_no_attempt():
    desk = Desk(seats=2).do(Skip(1)).do(TimeUp({0: Spell(0, "sl")}))

    assert [(each.written, each.finished) for each in desk.attempts] == [("sl", False)]


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (Spell(0, ""), NoLetters),
        (Spell(0, "a" * 31), NoLetters),
        (Spell(0, "crap"), TryAnotherWord),
        (Spell(1, "slip"), NotNow),
        (Peek(0), NotNow),
    ],
)
def test_what_a_check_refuses(move, refusal):
    with pytest.raises(refusal):
        Desk().do(move)


@pytest.mark.parametrize(
    "stored",
    [
        {"type": "peeked", "seat": 0},
        {"type": "spelled", "seat": 0, "written": "sip", "right": False}
        | {"finished": True, "try_again": True},
    ],
)
def test_a_coached_dictation_of_an_earlier_release_goes_on_and_a_word_once_shown_is_aided(stored):
    desk = Desk(recorded=True, coached=True)
    desk.state = RULES.apply(desk.state, RULES.read_event(stored))

    desk.do(Spell(0, "slip")).do(Spell(0, "bot"))

    assert [each.aided for each in desk.attempts] == [True, False]
    assert desk.state.over


def test_a_recording_alone_cannot_dictate_a_homophone():
    assert [sounds_like_another(word) for word in ("sea", "frog")] == [True, False]


@pytest.mark.parametrize("seed", range(30))
def test_any_dictation_ends_and_replays(seed):
    rng = Random(seed)
    desk = Desk(rng.randint(1, 4), recorded=seed % 2 == 0)

    for _ in range(500):
        seat = rng.randrange(4)
        moves = [Spell(seat, "slip"), Spell(seat, "bot"), Skip(seat), Peek(seat)]
        try:
            desk.do(rng.choice([*moves, TimeUp({seat: rng.choice([None, *moves])})]))
        except Refusal:
            continue

    stored = msgspec.convert(msgspec.to_builtins(desk.events), list[RULES.event_type])
    assert desk.state.over
    assert RULES.replay(desk.setup, stored) == desk.state
