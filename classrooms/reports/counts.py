"""The plain counts: words right and missed, and each blend's attempts."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from classrooms.reports.evidence import PASSED_OVER, RIGHT, WRONG, Row
from words.blends import FAMILIES


class WordCount(Struct, frozen=True):
    word: str
    times: int
    meant: tuple[str, ...] = ()  # by a miss, where that is known


class Spelling(Struct, frozen=True):
    right: tuple[WordCount, ...]
    missed: tuple[WordCount, ...]  # as written
    counted: int  # the tries that are evidence
    counted_right: int


class Blend(Struct, frozen=True):
    blend: str
    right: int
    wrong: int
    with_help: int  # right, but aided or not at the first try
    lucky: int  # right, but by a rare word
    passed_over: int
    made: tuple[str, ...]
    missed: tuple[str, ...]

    @property
    def met(self) -> bool:
        return bool(self.made or self.missed or self.passed_over)


class Family(Struct, frozen=True):
    name: str
    blends: tuple[Blend, ...]

    @property
    def met(self) -> list[Blend]:
        return [blend for blend in self.blends if blend.met]

    @property
    def not_yet_met(self) -> list[Blend]:
        return [blend for blend in self.blends if not blend.met]


def _having(rows: Sequence[Row], outcome: str) -> list[Row]:
    return [row for row in rows if row.outcome == outcome]


def _word_counts(rows: Iterable[Row]) -> tuple[WordCount, ...]:
    meant: dict[str, list[str]] = {}
    for row in rows:
        if row.written:
            meant.setdefault(row.written, []).append(row.meant)
    return tuple(
        WordCount(word, len(tries), tuple(sorted(set(tries) - {"", word})))
        for word, tries in sorted(meant.items())
    )


def spelling_of(rows: Sequence[Row]) -> Spelling:
    counted = [row for row in rows if not row.left_out]
    return Spelling(
        right=_word_counts(_having(rows, RIGHT)),
        # Letters that the buzzer caught are no misspelling.
        missed=_word_counts(each for each in _having(rows, WRONG) if each.finished),
        counted=len(counted),
        counted_right=len(_having(counted, RIGHT)),
    )


def families_of(rows: Sequence[Row]) -> tuple[Family, ...]:
    by_blend: dict[str, list[Row]] = {}
    for row in rows:
        by_blend.setdefault(row.blend, []).append(row)
    # A teacher's own deck may hold cards that the printed one lacks, such as str or sh.
    others = sorted(by_blend.keys() - {blend for each in FAMILIES.values() for blend in each})
    families = {**FAMILIES, **({"Other blends and digraphs": others} if others else {})}
    return tuple(
        Family(name, tuple(_blend(blend, by_blend.get(blend, [])) for blend in blends))
        for name, blends in families.items()
    )


def _blend(blend: str, rows: Sequence[Row]) -> Blend:
    made, missed = _having(rows, RIGHT), _having(rows, WRONG)
    right = sum(not row.left_out for row in made)
    return Blend(
        blend=blend,
        right=right,
        wrong=sum(not row.left_out for row in missed),
        with_help=sum(row.aided or not row.first_try for row in made),
        lucky=sum(row.is_lucky and row.first_try and not row.aided for row in made),
        passed_over=sum(not row.left_out for row in _having(rows, PASSED_OVER)),
        made=tuple(sorted({row.written for row in made})),
        missed=tuple(sorted({row.written for row in missed})),
    )
