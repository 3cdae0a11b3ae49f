"""Simulated students: how each one spells, and what they do in each game."""

import re
from dataclasses import dataclass
from itertools import islice
from random import Random

from games.dictation.rules.state import Spell
from games.octopus import rules
from games.octopus.rules import moves
from games.octopus.rules.state import Step
from games.peas.rules.moves import Build, CantGo
from games.peas.rules.placements import familiar_placements, placed_over, refusal_for
from games.peas.rules.state import pod_in_front_of
from words.features import marks_of
from words.lexicon import Verdict

SLIPS = 0.1
ANSWERS_AMISS = 0.1  # at the tally, a tap on any button
WEAK_SKILLS = {"drops-l": {"l-blends"}, "swaps-e-i": {"short-e", "short-i"}, "none": set()}
VOWELS, CONSONANTS = "aeiou", "bcdfghjklmnpqrstvwxyz"


@dataclass
class Pupil:
    student: object
    weakness: str
    strength: float  # how often the weakness shows when it can
    rng: Random
    meant: str = ""  # by their latest word in Pea Pods

    def distorted(self, word):
        """The word as their weakness has it, this time."""
        if self.rng.random() >= self.strength:
            return word
        if self.weakness == "drops-l":
            return re.sub("^([bcfgps])l", r"\1", word)
        letters = list(word)
        for mark in marks_of(word):
            if mark.skill in WEAK_SKILLS[self.weakness]:
                letters[mark.places[0]] = "i" if mark.skill == "short-e" else "e"
        return "".join(letters)

    def slipped(self, word):
        """One letter left out, or changed for another of its kind. It may be a real word."""
        at = self.rng.randrange(len(word))
        kin = (VOWELS if word[at] in VOWELS else CONSONANTS).replace(word[at], "")
        return word[:at] + self.rng.choice(["", self.rng.choice(kin)]) + word[at + 1 :]

    def spell(self, state, seat, context):
        return Spell(seat, self.write(state.word_for(seat), context.lexicon))

    def write(self, word, lexicon):
        while True:
            written = self.distorted(word)
            if self.rng.random() < SLIPS:
                written = self.slipped(written)
            if written and lexicon.check(written) is not Verdict.BLOCKED:
                return written

    def play_peas(self, state, seat, context):
        """They like short words, and write one their own way if their peas allow it."""
        pod, hand, lexicon = pod_in_front_of(state, seat), state.seats[seat].hand, context.lexicon
        slips = self.rng.random() < SLIPS

        def appeal(word):
            return abs(len(word) - 3.2) + 2 * self.rng.random()

        for idea in islice(familiar_placements(pod, hand, state.setup, lexicon, appeal), 8):
            own = self.distorted(idea.word)
            for written in [self.slipped(own) for _ in range(20)] if slips else [own]:
                for start in {idea.start, max(idea.start - 1, 0)}:
                    placed = placed_over(written, pod.word, start)
                    if not refusal_for(placed, pod, hand, state.setup) and (
                        lexicon.check(written) is not Verdict.BLOCKED
                    ):
                        self.meant = idea.word
                        return Build(seat, placed.letters, placed.start, pod.word)
        return CantGo(seat)

    def say_which(self, meant, guesses):
        if self.rng.random() < ANSWERS_AMISS:
            return self.rng.choice([*guesses, None])
        return meant if meant in guesses else None

    def play_octopus(self, state, seat, context):
        """They join what they read as a word. One who drops the l reads cl + ap as cap."""
        if state.turn.step is not Step.JOIN:
            return rules.RULES.bot_move(state, seat, context, 0)
        blend, lexicon = state.turn.hand[0], context.lexicon
        endings = [
            card.ending
            for card in state.mover.cards
            if blend not in card.blends
            and lexicon.check(blend + card.ending) is not Verdict.BLOCKED
        ]
        heard = self._read(blend)
        if blend in state.turn.tried_wrongly:  # the card's back has put them right
            heard = blend
        elif self.rng.random() < SLIPS:
            ending = self.rng.choice([*endings, None])
            return moves.Join(seat, blend, ending) if ending else self._let_go(state, blend)
        for ending in endings:
            if lexicon.is_familiar(heard + ending):
                return moves.Join(seat, blend, ending)
        return self._let_go(state, blend)

    def _read(self, blend):
        return self.distorted(blend) if self.weakness == "drops-l" else blend

    def _let_go(self, state, blend):
        if state.turn.taken_from:
            return moves.GiveBack(state.turn.seat)
        return moves.PutBack(state.turn.seat, blend, self.rng.randrange(len(state.tips)))
