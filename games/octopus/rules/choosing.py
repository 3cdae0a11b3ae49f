"""Chooses a deck's cards one by one, each for the need that is furthest behind its share."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from games.octopus.rules.decks import MOST_ENDINGS, is_rude
from games.octopus.rules.joins import Join
from words.lexicon import Lexicon

ENDINGS = 16  # fewer than the box has, so that fewer are left bare
MOST_COPIES = 6
FEWEST_KINDS = 6  # of blends, so that there is always something to tell apart
_WHIM = 1.2  # so that the same wishes give a new deck on another day


@dataclass(frozen=True)
class Need:
    joins: list[Join]  # the words that would meet it
    weight: float = 1


class Deck:
    def __init__(
        self,
        listed: list[Join],
        known: list[Join],
        plain: list[Join],
        lexicon: Lexicon,
        rng: Random,
    ) -> None:
        self.lexicon, self.rng = lexicon, rng
        self.fillers = [Need(plain), Need([*known, *listed])]  # for when every need is met
        self.joins = {*known, *listed}
        self.blends = Counter(dict.fromkeys((blend for blend, _ in listed), 1))
        self.endings = list(dict.fromkeys(ending for _, ending in listed))

    def add_blends(self, needs: list[Need], size: int) -> None:
        served = [0] * len(needs)
        while room := size - self.blends.total():
            most = 1 if room <= FEWEST_KINDS - len(self.blends) else MOST_COPIES
            if (blend := self._next(needs, served, partial(self._blend_for, most))) is None:
                return
            self.blends[blend] += 1
            self._secure(blend, needs)

    def add_endings(self, needs: list[Need]) -> None:
        served = [0] * len(needs)
        while len(self.endings) < ENDINGS:
            ending = self._next(needs, served, self._ending_for)
            self.endings.append(ending or self.rng.choice(self.endings))

    def cards(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return tuple(sorted(self.blends.elements())), tuple(sorted(self.endings))

    def _next(
        self, needs: list[Need], served: list[int], choose: Callable[[Need], str | None]
    ) -> str | None:
        for index in sorted(range(len(needs)), key=lambda i: (served[i] + 0.5) / needs[i].weight):
            if card := choose(needs[index]):
                served[index] += 1
                return card
        return next(filter(None, map(choose, self.fillers)), None)

    def _blend_for(self, most_copies: int, need: Need) -> str | None:
        words = Counter(blend for blend, _ in need.joins if self.blends[blend] < most_copies)

        def suits(blend: str) -> bool:
            is_clean = not any(is_rude(blend, ending, self.lexicon) for ending in self.endings)
            endings = (ending for its, ending in need.joins if its == blend)
            may_add = len(self.endings) < MOST_ENDINGS
            can_fit = may_add and any(self._is_clean(ending, blend) for ending in endings)
            return is_clean and (can_fit or self._fits(blend) > 0)

        return self._best({b: count / (1 + self.blends[b]) for b, count in words.items()}, suits)

    def _secure(self, blend: str, needs: list[Need]) -> None:
        """A new blend brings an ending that it fits, before a later blend can rule that out."""
        if not self._fits(blend):
            choices = (Need([j for j in n.joins if j[0] == blend]) for n in (*needs, *self.fillers))
            self.endings.append(next(filter(None, map(self._ending_for, choices))))

    def _ending_for(self, need: Need) -> str | None:
        """The ending that most cards fit, counting most the blends that fit little so far."""
        worth = {blend: n / (1 + self._fits(blend)) ** 0.5 for blend, n in self.blends.items()}
        wanted: dict[str, float] = {}
        for blend, ending in need.joins:
            if blend in worth and ending not in self.endings:
                wanted[ending] = wanted.get(ending, 0) + worth[blend]
        for ending in wanted:
            wanted[ending] += sum(worth[blend] for blend in worth if (blend, ending) in self.joins)
        return self._best(wanted, self._is_clean)

    def _best(self, worth: dict[str, float], suits: Callable[[str], bool]) -> str | None:
        ranked = sorted(worth, key=lambda card: -worth[card] * self.rng.uniform(1, _WHIM))
        return next(filter(suits, ranked), None)

    def _is_clean(self, ending: str, *more: str) -> bool:
        """By itself, and behind each blend."""
        return not any(is_rude(blend, ending, self.lexicon) for blend in ("", *self.blends, *more))

    def _fits(self, blend: str) -> int:
        return sum((blend, ending) in self.joins for ending in self.endings)
