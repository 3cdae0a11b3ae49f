"""The probability that a child who means a word writes a given string."""

from words.guesser.error_model import SWAPPED, insertion_probability, ways_to_write
from words.guesser.parts import LONGEST_PART

# For each length of the string's start, the probability that the parts so far were written as it.
Row = list[float]


class Channel:
    """Sums over every way to line a word's parts up with one written string."""

    def __init__(self, written: str) -> None:
        self._written = written
        self._added = list(
            enumerate(insertion_probability(written, at) for at in range(len(written)))
        )
        self._stretches: dict[str, list[tuple[int, int]]] = {}
        for start in range(len(written) + 1):
            for end in range(start, min(start + LONGEST_PART, len(written)) + 1):
                self._stretches.setdefault(written[start:end], []).append((start, end))
        self._steps: dict[str, list[tuple[int, int, float]]] = {}
        self._first_row = self._with_added_letters([1.0] + [0.0] * len(written))

    def probability(self, parts: list[str]) -> float:
        row = earlier_row = self._first_row
        earlier = ""
        for part in parts:
            following = [0.0] * len(row)
            for start, end, probability in self._steps_for(part):
                following[end] += row[start] * probability
            letters = part.partition(":")[0]
            if earlier and letters:
                swapped = earlier[:-1] + letters[0] + earlier[-1] + letters[1:]
                for start, end in self._stretches.get(swapped, ()):
                    following[end] += earlier_row[start] * SWAPPED
            earlier, earlier_row, row = letters, row, self._with_added_letters(following)
        return row[-1]

    def _steps_for(self, part: str) -> list[tuple[int, int, float]]:
        if part not in self._steps:
            ways = ways_to_write(part)
            self._steps[part] = [
                (start, end, ways[stretch])
                for stretch, places in self._stretches.items()
                if stretch in ways
                for start, end in places
            ]
        return self._steps[part]

    def _with_added_letters(self, row: Row) -> Row:
        for at, probability in self._added:
            row[at + 1] += row[at] * probability
        return row
