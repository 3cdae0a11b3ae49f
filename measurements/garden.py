"""What grows in simulated children's gardens, and how long one takes. See docs/measurements.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from time import perf_counter

from msgspec.structs import replace

from classrooms.garden.plants import Size, plants_of
from classrooms.reports.learner import Row, dictated
from classrooms.reports.learner.evidence import SPELLING
from words.lessons import all_lessons
from words.simulated_spellers import PERFECT, Kind, Speller, make_speller

FIRST_DAY = date(2026, 9, 7)
SPANS = {"day": 1, "month": 16, "year": 144}  # in days of work, four to a week
_WORDS_A_DAY, _OF_THE_WEEK, _GAME_WORDS = 8, 6, 3


@dataclass(frozen=True)
class Child:
    speller: Speller
    first_lesson: int
    weeks_a_lesson: int = 1
    unaided_days: int = 3  # of a week's four; on the others they have sound boxes
    slips_in_week: int | None = None


def children(rng: Random) -> dict[str, Child]:
    return {
        "weakest": Child(make_speller(Kind.STEADY, rng, level=1), 0, 3, unaided_days=1),
        "strongest": Child(make_speller(Kind.STEADY, rng, level=PERFECT), 55, unaided_days=4),
        "slips": Child(make_speller(Kind.STEADY, rng, level=PERFECT), 16, slips_in_week=4),
        "random": Child(make_speller(Kind.RANDOM_KEYS, rng, level=0), 16),
    }


def tries_of(child: Child, days: int, rng: Random) -> list[Row]:
    """Return a child's tries: words from the week and before, each miss mended, then a game."""
    rows = (row for day in range(days) for row in _day_of(child, day, rng))
    return [replace(row, pk=pk) for pk, row in enumerate(rows)]


def _day_of(child: Child, number: int, rng: Random) -> Iterator[Row]:
    week, weekday = divmod(number, 4)
    day = FIRST_DAY + timedelta(weeks=week, days=weekday)
    lessons = all_lessons()[: child.first_lesson + week // child.weeks_a_lesson + 1]
    lately = [word for lesson in lessons[-6:] for word in lesson.dictated_words]
    words = rng.sample(lessons[-1].dictated_words, _OF_THE_WEEK)
    words += rng.sample(lately, _WORDS_A_DAY - _OF_THE_WEEK)
    speller = child.speller
    if child.slips_in_week is not None and week >= child.slips_in_week:
        speller = make_speller(Kind.STEADY, Random(0), level=2)
    for word in words:
        written = speller.write(word.lower(), week, rng)
        first = dictated(word if written == word.lower() else written, word, day, week)
        yield replace(first, aided=weekday < 4 - child.unaided_days)
        if first.written != word:
            yield replace(dictated(word, word, day, week), first_try=False)
    if speller.kind is not Kind.RANDOM_KEYS:
        for word in rng.sample([word for each in lessons for word in each.words], _GAME_WORDS):
            yield replace(dictated(word, word, day, week), task=SPELLING)


def main() -> None:
    print("child      after  tries  plants  leafy or more  in flower")
    for name, child in children(Random(1)).items():
        for span, days in SPANS.items():
            rows = tries_of(child, days, Random(2))
            plants = plants_of(rows)
            big = sum(plant.size >= Size.LEAFY for plant in plants)
            flowers = sum(plant.has_flower for plant in plants)
            print(f"{name:10} {span:6} {len(rows):5} {len(plants):7} {big:14} {flowers:10}")
    for name, child in children(Random(3)).items():
        rows, times = tries_of(child, 500, Random(4))[:5000], []
        for _ in range(3):
            start = perf_counter()
            plants_of(rows)
            times.append(f"{1000 * (perf_counter() - start):.0f} ms")
        print(f"{name}, {len(rows)} tries, three times running: {', '.join(times)}")


if __name__ == "__main__":
    main()
