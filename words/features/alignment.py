"""Align what was written with what was meant, letter by letter."""

from dataclasses import dataclass
from functools import lru_cache

VOWELS = frozenset("aeiouy")
_ALIKE = ("bd", "bp", "dt", "ckq", "csz", "gj", "gk", "fv", "mn", "rw", "lw", "uw", "lo", "lu")
_ADDED = 10


@dataclass(frozen=True, slots=True)
class Alignment:
    written: str
    meant: str
    partners: tuple[int | None, ...]  # for each letter meant, the index of what stands for it
    gaps: tuple[range, ...]  # the letters added before each letter meant, and after the last

    def stands_for(self, at: int) -> str:
        partner = self.partners[at]
        return "" if partner is None else self.written[partner]

    def added_before(self, at: int) -> str:
        return self.written[self.gaps[at].start : self.gaps[at].stop]


@lru_cache(maxsize=1024)
def _swap_cost(written: str, meant: str) -> int:
    if written == meant:
        return 0
    if written in VOWELS and meant in VOWELS:
        return 9
    if any(written in group and meant in group for group in _ALIKE):
        return 8 if (written in VOWELS) == (meant in VOWELS) else 15
    return 14 if (written in VOWELS) == (meant in VOWELS) else 30


def _drop_costs(meant: str) -> list[int]:
    """Return the cost of omitting each letter: more for a vowel, and less for a final e."""
    costs = [11 if letter in VOWELS else 10 for letter in meant]
    if meant.endswith("e") and not VOWELS.isdisjoint(meant[:-1]):
        costs[-1] = 6
    return costs


def align(written: str, meant: str) -> Alignment:
    """Return the cheapest alignment. Of equals, the one that pairs letters earliest."""
    drops, size = _drop_costs(meant), len(written)
    if written == meant:
        return Alignment(written, meant, tuple(range(size)), (range(0),) * (size + 1))
    # rest[m][w] is the cost of lining up meant[m:] with written[w:].
    rest = [[_ADDED * (size - w) for w in range(size + 1)]]
    for letter, drop in zip(reversed(meant), reversed(drops), strict=True):
        below = rest[0]
        row = [cost + drop for cost in below]
        for w in reversed(range(size)):
            row[w] = min(row[w], row[w + 1] + _ADDED, below[w + 1] + _swap_cost(written[w], letter))
        rest.insert(0, row)

    partners: list[int | None] = []
    gaps = []
    w = 0
    for m, letter in enumerate(meant):
        start = w
        while True:
            paired = w < size and rest[m][w] == rest[m + 1][w + 1] + _swap_cost(written[w], letter)
            if paired or rest[m][w] == rest[m + 1][w] + drops[m]:
                break
            w += 1
        gaps.append(range(start, w))
        partners.append(w if paired else None)
        w += paired
    return Alignment(written, meant, tuple(partners), (*gaps, range(w, size)))
