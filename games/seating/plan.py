"""The seating algorithm: which students sit at which table. It is pure, and stores nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, product
from math import ceil
from random import Random

from games.engine.protocol import MAX_SEATS

Party = tuple[int, ...]  # the ids of the students on one tablet, who must sit together
_TABLES_IN_A_DRAW = 2  # with more, a class that is half there would sit at half-empty tables


@dataclass
class SeatingPlan:
    """The parties at each table, by its number, and the operations that rearrange them."""

    tables: dict[int, list[Party]] = field(default_factory=dict)
    apart: frozenset[frozenset[int]] = frozenset()  # pairs of students who must not share a table
    one_party_per_table: bool = False
    reserved: frozenset[int] = frozenset()  # the numbers of planned tables
    held: Counter[int] = field(default_factory=Counter)  # each table's seats for students to come

    def size(self, number: int) -> int:
        """The number of students at a table."""
        return sum(map(len, self.tables.get(number, [])))

    def has_room(self, number: int, party: Party) -> bool:
        return self.size(number) + len(party) <= MAX_SEATS

    def can_seat(self, number: int, party: Party) -> bool:
        """Whether the table has room for the party, and nobody that they must not sit with."""
        seated = [student for other in self.tables.get(number, []) for student in other]
        clash = any(frozenset(pair) in self.apart for pair in product(seated, party))
        return (
            self.has_room(number, party) and not clash and not (self.one_party_per_table and seated)
        )

    def put(self, party: Party, number: int) -> None:
        """Add the party to a table, with no checks."""
        self.tables.setdefault(number, []).append(party)

    def unseat(self, party: Party) -> None:
        """Take the party off its table."""
        for parties in self.tables.values():
            if party in parties:
                parties.remove(party)

    def free_number(self) -> int:
        """The lowest table number that is neither in use nor reserved."""
        return next(n for n in count(1) if not self._claimed(n) and n not in self.reserved)

    def place(self, party: Party, wanted: int | None = None) -> None:
        """Seat the party at the wanted table if possible, else the emptiest, else a new one.

        Only at the wanted table may it take a seat that is held.
        """
        if wanted is None or not self.can_seat(wanted, party):
            numbers = sorted({*self.tables, *self.held})
            suitable = [number for number in numbers if self._fits(number, party, MAX_SEATS)]
            wanted = min(suitable, key=self._claimed, default=self.free_number())
        self.put(party, wanted)

    def draw_table(self, party: Party, class_size: int, rng: Random) -> int | None:
        """Draw a table for a newcomer, so that the whole class would sit at the fewest even tables.

        The first table fills first, so a small group plays together, and a student who sits alone
        gets company next. Returns None if no table is short of its share.
        """
        numbers = range(1, ceil(class_size / MAX_SEATS) + 1)
        shares = Counter(numbers[seat % len(numbers)] for seat in range(class_size))
        short = [number for number in numbers if self._fits(number, party, shares[number])]
        urgent = [number for number in short if number == 1 or self.size(number) == 1]
        choices = urgent[:1] or short[:_TABLES_IN_A_DRAW]
        if choices and not self.size(choices[0]):
            return choices[0]  # tables open in order
        return rng.choice(choices) if choices else None

    def balance(self) -> None:
        """Even the tables out, so that five sit as three and two."""
        while move := next(iter(self._balancing_moves()), None):
            self.unseat(move[0])
            self.put(*move)

    def parties(self) -> list[Party]:
        return [party for table in self.tables.values() for party in table]

    def number_of(self, party: Party) -> int:
        return next(number for number, parties in self.tables.items() if party in parties)

    def separate_pairs(self) -> None:
        """Move each party that sits with someone whom it is kept apart from."""
        for number, party in [(self.number_of(party), party) for party in reversed(self.parties())]:
            self.unseat(party)
            self.place(party, number)

    def shuffle(self, rng: Random) -> None:
        """Reseat everyone at random, at as few tables as possible."""
        parties = self.parties()
        rng.shuffle(parties)
        kept_apart = {student for pair in self.apart for student in pair}
        # The hardest to seat go first.
        parties.sort(key=lambda party: (-len(party), kept_apart.isdisjoint(party)))
        needed = ceil(sum(map(len, parties)) / MAX_SEATS)
        self.tables = {number: [] for number in range(1, needed + 1)}
        for party in parties:
            self.place(party)
        self.balance()

    def _claimed(self, number: int) -> int:
        return self.size(number) + self.held[number]

    def _fits(self, number: int, party: Party, seats: int) -> bool:
        return self.can_seat(number, party) and self._claimed(number) + len(party) <= seats

    def _balancing_moves(self) -> Iterable[tuple[Party, int]]:
        """Yield each (party, table number) move that would make the tables more even."""
        by_size = sorted(filter(self.size, self.tables), key=self.size)
        for small, large in product(by_size, reversed(by_size)):
            for party in reversed(self.tables[large]):
                if self.size(small) + len(party) < self.size(large) and self.can_seat(small, party):
                    yield party, small
