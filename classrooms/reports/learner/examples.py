"""The child's own words behind each statement, and the counts month by month."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby, islice

from classrooms.reports.learner import evidence, thresholds
from classrooms.reports.learner.evidence import RIGHT, WRONG, Row
from classrooms.reports.learner.statuses import Miss, Seen
from classrooms.reports.learner.steps import PARTS
from classrooms.reports.learner.stored import (
    Change,
    Count,
    History,
    Month,
    Remark,
    ThenAndNow,
)
from classrooms.reports.learner.tracks import Track
from words.features import Note
from words.skills import SKILLS


def history_of(spelling: Track | None, building: Track | None, since: date) -> History:
    dictated, chosen, built = (
        [each for each in attempts if each.day >= since]
        for attempts in (
            spelling.dictated if spelling else (),
            spelling.played if spelling else (),
            building.played if building else (),
        )
    )
    months = [_by_month(each) for each in (dictated, chosen, built)]
    spelled = sorted(chosen + dictated, key=lambda each: each.day)
    return History(
        changes=_changes_since(spelling.changes, since) if spelling else (),
        months=tuple(
            Month(first, *(counts.get(first, Count()) for counts in months))
            for first in sorted(set().union(*months))
        ),
        words=_right_words(spelled),
        misses=_missed_words(spelled),
        built=_right_words(built),
        built_misses=_missed_words(built),
    )


def pairs_of(tracks: Mapping[str, Track], since: date) -> tuple[ThenAndNow, ...]:
    """Return a then-and-now pair for each skill that has one, and is no concern now."""
    pairs = []
    for skill in SKILLS.keys() & tracks.keys():
        found = [
            pair
            for pattern in PARTS[skill]
            if pattern in tracks and not tracks[pattern].status.is_concern
            for pair in _pairs(skill, tracks[pattern], since)
        ]
        if found and not tracks[skill].status.is_concern:
            pairs.append(max(found, key=_appeal))
    return tuple(sorted(pairs, key=_appeal, reverse=True))


def misses_of(rows: Sequence[Row], most: int = thresholds.MOST_LISTED) -> tuple[Miss, ...]:
    """Return the different misspellings among the rows, the newest first."""
    wrong = (row for row in reversed(rows) if row.outcome == WRONG)
    return _different((Miss(row.written, row.meant, row.day) for row in wrong), most)


def words_made(rows: Sequence[Row]) -> list[str]:
    """Return each word that was wholly right, with a hint or not, the newest first.

    One that was built from tiles is left out.
    """
    right = (row for row in reversed(rows) if row.outcome == RIGHT)
    made = (row.written for row in right if not (row.is_lucky or row.support))
    return list(dict.fromkeys(made))


def remarks_of(rows: Iterable[Row]) -> tuple[Remark, ...]:
    found: dict[Note, list[Row]] = {}
    for row in rows:
        for note in evidence.notes(row):
            found.setdefault(note, []).append(row)
    return tuple(
        Remark(note.code, note.sentence, misses_of(its, thresholds.MOST_EXAMPLES))
        for note, its in found.items()
    )


def _changes_since(changes: Sequence[Change], since: date) -> tuple[Change, ...]:
    older = sum(change.day < since for change in changes)
    return tuple(changes[max(older - 1, 0) :])


def _by_month(attempts: Iterable[Seen]) -> dict[date, Count]:
    counts = {}
    for (year, month), group in groupby(attempts, lambda each: (each.day.year, each.day.month)):
        outcomes = [each.right for each in group]
        counts[date(year, month, 1)] = Count(sum(outcomes), len(outcomes))
    return counts


def _right_words(attempts: Sequence[Seen]) -> tuple[str, ...]:
    whole = (each.word for each in reversed(attempts) if each.right and each.written == each.word)
    return tuple(islice(dict.fromkeys(whole), thresholds.MOST_EXAMPLES))


def _missed_words(attempts: Sequence[Seen]) -> tuple[Miss, ...]:
    missed = (each for each in reversed(attempts) if not each.right)
    return _different((each.as_miss() for each in missed), thresholds.MOST_EXAMPLES)


def _different(misses: Iterable[Miss], most: int) -> tuple[Miss, ...]:
    kept: dict[tuple[str, str], Miss] = {}
    for miss in misses:
        kept.setdefault((miss.written, miss.meant), miss)
        if len(kept) == most:
            break
    return tuple(kept.values())


def _pairs(skill: str, pattern: Track, since: date) -> list[ThenAndNow]:
    later = [
        each
        for each in pattern.dictated
        if each.day > pattern.last_miss and each.written == each.word
    ]
    missed = (each for each in pattern.dictated if not each.right and each.day >= since)
    return [
        ThenAndNow(skill, then.as_miss(), now.word, now.day) for then in missed for now in later
    ]


def _appeal(pair: ThenAndNow) -> tuple[bool, date, date, str]:
    return pair.now == pair.then.meant, pair.day, pair.then.day, pair.skill
