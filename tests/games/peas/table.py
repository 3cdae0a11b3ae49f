"""A table to play at, with a small dictionary and hands of the test's choosing."""

from dataclasses import replace as replace_field
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.protocol import Context, GoOn, TimeUp
from games.peas.rules import RULES
from games.peas.rules.events import Dealt
from games.peas.rules.moves import Build, CantGo, Challenge
from games.peas.rules.options import GENTLE, PRINTED, Checking
from words.lexicon import Lexicon

A, B, C, D = range(4)
CHALLENGE = replace(PRINTED, checking=Checking.CHALLENGE)
COACH = replace(PRINTED, checking=Checking.COACH)
LOOSE = replace(GENTLE, lucky_pea=False)  # Gentle, with the hands left as dealt

HAND = "abcdghiorssttwk"
RUDE = "gat"  # stands in for a rude word
FAMILIAR = frozenset({"at", "bat", "bath", "big", "bit", "cart", "cat", "cats", "dog", "hat"})
LEXICON = Lexicon(
    words=FAMILIAR | {"act", "scat", "scats", "cot", "hats", RUDE},
    familiar=FAMILIAR,
    rude=frozenset({RUDE}),
)


class Table:
    """A game in its first pass, unless `hands` is None."""

    def __init__(self, options=PRINTED, seats=4, *, hands=HAND, lexicon=LEXICON, **context):
        self.setup = RULES.set_up(options, seats)
        self.context = Context(lexicon, Random(1), **context)
        self.state = RULES.start(self.setup)
        self.events = []
        self.attempts = []
        if hands is not None:
            self._record([Dealt((hands,) * seats if isinstance(hands, str) else tuple(hands))])
            self.send(GoOn())

    def send(self, move):
        events = RULES.decide(self.state, move, self.context)
        self._record(events)
        return events

    def _record(self, events):
        for event in events:
            self.attempts += RULES.attempts(self.state, event)
            self.state = RULES.apply(self.state, event)
            self.events.append(event)

    def draft(self, seat, letters, start=0):
        return Build(seat, letters, start, self.me(seat).pod.word)

    def build(self, seat, letters, start=0):
        return self.send(self.draft(seat, letters, start))

    def buzz(self, seat, letters, start=0):
        return self.send(TimeUp({seat: self.draft(seat, letters, start)}))

    def challenge(self, seat, pod=A):
        return self.send(Challenge(seat, pod, self.pod(pod).word))

    def pass_pods(self):
        for seat in self.phase.waiting:
            self.send(CantGo(seat))
        return self

    def ladder(self, *words):
        """A, B, C and D play these in turn on A's pod, which then moves on."""
        for seat, letters in enumerate(words):
            self.build(seat, letters)
            self.pass_pods()
        return self

    def end_round(self):
        while self.phase.waiting:
            self.pass_pods()
        return self

    def rule(self, **rulings):
        lexicon = self.context.lexicon.with_rulings(**rulings)
        self.context = replace_field(self.context, lexicon=lexicon)

    def refuses(self, refusal, move):
        with pytest.raises(refusal):
            self.send(move)

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def me(self, seat):
        return self.view(seat).me

    def pod(self, index=A, seat=None):
        return self.view(seat).pods[index]

    def hand(self, seat):
        return "".join(sorted(self.me(seat).hand))

    @property
    def phase(self):
        return RULES.phase(self.state)

    @property
    def scores(self):
        return RULES.scores(self.state)


def hand_without(letters=""):
    peas = sorted(HAND)
    for letter in letters:
        peas.remove(letter)
    return "".join(peas)
