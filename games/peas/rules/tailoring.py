"""Tailors options to a teacher's words and skills, and deals hands that can make them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from random import Random
from zlib import crc32

from msgspec.structs import replace

from games.engine.practice import Assignment
from games.engine.protocol import Context
from games.engine.skill_words import has_words, likely_words, places_of
from games.engine.tailoring import Goals, Tailored, is_enough, why_unplayable
from games.engine.taught_words import taught_words_of
from games.peas.rules.options import BAG, GENTLE, POD_SIZE, SHORTEST_WORD, Options
from games.peas.rules.placements import placements_among, practices_skill
from games.peas.rules.state import (
    VOWELS,
    Fate,
    Placement,
    Play,
    Pod,
    State,
    pod_of,
    safe_to_add,
    sorted_letters,
    without,
)
from words.lexicon import Lexicon

_LENGTH_JITTER = 2.0  # how many letters longer than the shortest word the chosen one may be
_SHORTEST_TO_AIM_AT = 3
_MOST_PEAS_ON_A_WORD = 3
_LONGEST_PLAIN_WORD = 4
_WORDS_OF_A_SKILL = 120  # more would keep the class waiting for the deal


def tailor(options: Options, goals: Goals, lexicon: Lexicon, rng: Random) -> Tailored[Options]:
    """Add the playable goals to the options. `rng` is unused: hands are dealt during the game."""
    reasons = {word: _why_left_out(word, lexicon) for word in goals.words}
    words = tuple(word for word, reason in reasons.items() if not reason)
    left_out = [(word, reason) for word, reason in reasons.items() if reason]
    skills = []
    for skill, weight in goals.skills.items():
        if not has_words(skill, lexicon.familiar):
            left_out.append((skill, "No word that children know practices it."))
        elif weight > 0:
            skills.append((skill, float(weight)))
    options = replace(options, words=words, skills=tuple(skills), taught=taught_words_of(goals))
    return Tailored(options, tuple(left_out))


def suits(goals: Goals, lexicon: Lexicon) -> bool:
    """Say whether enough of the words fit on a pod. Goals with no words need a playable skill."""
    if not goals.words:
        return any(has_words(skill, lexicon.familiar) for skill in goals.skills)
    return is_enough(sum(not _why_left_out(word, lexicon) for word in goals.words), goals)


def for_practice(assignment: Assignment, lexicon: Lexicon, rng: Random) -> Options | None:
    """Return a gentle game with no timer for one child, or None if the words do not suit it."""
    if not suits(assignment.goals, lexicon):
        return None
    return tailor(replace(GENTLE, seconds=None), assignment.goals, lexicon, rng).options


def tailor_seats(options: Options, seats: Sequence[Mapping[str, float]]) -> Options:
    """Give each seat its own player's skills. A star word for one seat is so for all."""
    skills = dict(options.skills)
    for own in seats:
        skills = {**own, **skills}
    by_seat = tuple(tuple(own.items()) or options.skills for own in seats)
    return replace(options, skills=tuple(skills.items()), skills_by_seat=by_seat)


def _why_left_out(word: str, lexicon: Lexicon) -> str:
    if reason := why_unplayable(word, lexicon):
        return reason
    if len(word) > POD_SIZE:
        return f"A pod holds only {POD_SIZE} letters."
    if len(word) < SHORTEST_WORD:
        return f"A word on a pod has at least {SHORTEST_WORD} letters."
    return "" if safe_to_add(word, "") == word else "A hand never holds three k’s or three x’s."


def tailored_hands(state: State, context: Context) -> tuple[str, ...]:
    """Deal hands in which star words can be made."""
    return _Dealer(state, context).deal()


class _Dealer:
    """Plans a whole round from each seat's bag, and deals each seat the peas that it used.

    So the later passes offer star words too.
    """

    def __init__(self, state: State, context: Context) -> None:
        self.setup, self.context = state.setup, context
        # Only this round's share of each letter, so that the last round has some too.
        rounds_left = state.setup.options.rounds - state.round
        self.bags = [sorted_letters(seat.bag, seat.hand)[::rounds_left] for seat in state.seats]
        self.hands = [""] * state.setup.seats
        self.plays: list[Play] = []
        self.used = {play.placement.word for play in state.words}

    def deal(self) -> tuple[str, ...]:
        seats = range(self.setup.seats)
        for moved in seats:
            for seat in seats:
                self._plan_play(seat, (seat - moved) % len(seats), moved + 1)
        return tuple(map(self._fill_hand, seats))

    def _plan_play(self, seat: int, index: int, pass_number: int) -> None:
        hand, pod = self.hands[seat], pod_of(tuple(p for p in self.plays if p.pod == index))
        spare, room = (
            safe_to_add(without(self.bags[seat], hand), hand),
            self.setup.hand_size - len(hand),
        )
        own = {play.placement.word for play in self.plays if play.seat == seat}
        most = min(room, _MOST_PEAS_ON_A_WORD) if pod.word else room
        candidates = chain(
            self._star_placements(seat, pod, spare, most), self._plain_placements(pod, spare, most)
        )
        if placement := next((each for each in candidates if each.word not in own), None):
            self.hands[seat] += placement.peas
            self.used.add(placement.word)
            play = Play(
                seat=seat,
                pod=index,
                pass_number=pass_number,
                placement=placement,
                beneath=pod.word,
                fate=Fate.STANDING,
                checked=True,
            )
            self.plays.append(play)

    def _fill_hand(self, seat: int) -> str:
        """Top a hand up with the peas of one more star word if they fit, then with others."""
        hand, bag, size = self.hands[seat], self.bags[seat], self.setup.hand_size
        if placement := next(
            self._star_placements(seat, pod_of(()), safe_to_add(bag, ""), size), None
        ):
            wider = hand + without(placement.peas, hand)
            hand = wider if len(wider) <= size else hand
        spare = [pea for pea in safe_to_add(without(bag, hand), hand) if pea in BAG]
        self.context.rng.shuffle(spare)
        # Other vowels would lead away from the ones that the star words were dealt for.
        has_vowels = sum(pea in VOWELS for pea in hand) > 1
        spare.sort(key=lambda pea: has_vowels and pea in VOWELS and pea not in hand)
        if taught := self.setup.options.taught:
            letters = taught.letters
            spare.sort(key=lambda pea: pea not in letters)
        return sorted_letters(hand, *spare[: size - len(hand)])

    def _star_placements(self, seat: int, pod: Pod, peas: str, most: int) -> Iterator[Placement]:
        lexicon = self.context.lexicon
        for skill in self._goals(seat) if most else ():
            listed = frozenset(self.setup.options.words)
            words = _shortest_words(skill, lexicon.familiar) if skill else listed
            for placement in self._placements(words, pod, peas, most):
                if not skill or practices_skill(skill, placement):
                    yield placement

    def _plain_placements(self, pod: Pod, peas: str, most: int) -> Iterator[Placement]:
        """Yield other words, where so few may be taught that chance would seldom deal one."""
        if self.setup.options.taught and most:
            yield from self._placements(
                _plain_words(self.context.lexicon.familiar), pod, peas, most
            )

    def _placements(
        self, words: frozenset[str], pod: Pod, peas: str, most: int
    ) -> Iterator[Placement]:
        return placements_among(
            words, pod, peas, self.setup, self.context.lexicon, self._rank, most
        )

    def _rank(self, word: str) -> float:
        """Rank words not yet dealt first, and of a skill's words, the short ones."""
        is_poor = word in self.used or len(word) < _SHORTEST_TO_AIM_AT
        length = 0 if word in self.setup.options.words else len(word)
        return self.setup.pod_size * is_poor + length + _LENGTH_JITTER * self.context.rng.random()

    def _goals(self, seat: int) -> list[str]:
        """Shuffle a seat's skills by weight.

        "" is the teacher's list, and weighs as much as all.
        """
        options = self.setup.options
        weights = dict(dict(enumerate(options.skills_by_seat)).get(seat) or options.skills)
        if options.words:
            weights[""] = sum(weights.values()) or 1
        return sorted(weights, key=lambda goal: self.context.rng.expovariate(weights[goal]))


@lru_cache(maxsize=4)
def _plain_words(familiar: frozenset[str]) -> frozenset[str]:
    return frozenset(word for word in familiar if len(word) <= _LONGEST_PLAIN_WORD)


@lru_cache(maxsize=256)
def _shortest_words(skill: str, familiar: frozenset[str]) -> frozenset[str]:
    """Return a skill's shortest words. Ties are cut by checksum, to favor no letter."""
    words = sorted(likely_words(skill, familiar), key=lambda w: (len(w), crc32(w.encode()), w))
    return frozenset(islice((word for word in words if places_of(skill, word)), _WORDS_OF_A_SKILL))
