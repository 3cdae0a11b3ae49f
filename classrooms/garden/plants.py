"""Work out a child's plants from their tries. More tries never take anything away."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import cache, lru_cache

from classrooms.reports.learner import Row, thresholds
from classrooms.reports.learner.doubtful import is_stray
from classrooms.reports.learner.evidence import DICTATION, PASSED_OVER, RIGHT, findings
from classrooms.reports.learner.statuses import Recent, Seen
from words.decodable import patterns_of
from words.lesson_matching import lesson_teaching
from words.lessons import all_lessons
from words.skills import SKILL_OF_PATTERN, SKILLS

_BY_HEART = "heart-words"  # also the family of a word in which we find no pattern
_MOST_OF_A_FAMILY = 3  # plants

# For each family that has been secure, the ids of the tries that first showed it.
Flowers = Mapping[str, Sequence[int]]


class Size(IntEnum):
    """How far a plant has grown. The value is the effort that it takes."""

    SPROUT = 1
    YOUNG = 3
    LEAFY = 8
    FRUITING = 14


@dataclass(frozen=True)
class Plant:
    code: str  # its family of patterns: a lesson's code, or a skill's where no lesson teaches them
    number: int  # in its family, from 0
    work: tuple[tuple[date, str], ...]  # each word once for each day on which it was worked at
    is_secure: bool  # now, or at any time before

    @property
    def title(self) -> str:
        return _titles()[self.code]

    @property
    def size(self) -> Size:
        return max(size for size in Size if size <= len(self.work))

    @property
    def has_flower(self) -> bool:
        return self.is_secure and self.size > Size.SPROUT

    @property
    def words(self) -> list[str]:
        """Its words, spelled right, the latest first."""
        return list(dict.fromkeys(word for _, word in reversed(self.work)))

    @property
    def last_day(self) -> date:
        return self.work[-1][0]


def plants_of(rows: Sequence[Row], earlier: Flowers | None = None) -> list[Plant]:
    """Return the plants in the order in which they sprouted. The rows come oldest first.

    A full-grown plant seeds another, so a child who stays long on a few patterns has many too.
    """
    work: dict[tuple[str, int], list[tuple[date, str]]] = {}
    counts = Counter[str]()
    for day, word in dict.fromkeys((row.day, row.meant) for row in rows if _is_effort(row)):
        code = family_of_word(word)
        number = min(counts[code] // Size.FRUITING, _MOST_OF_A_FAMILY - 1)
        work.setdefault((code, number), []).append((day, word))
        counts[code] += 1
    flowers = flowers_of(rows, earlier)
    return [Plant(code, n, tuple(done), code in flowers) for (code, n), done in work.items()]


def flowers_of(rows: Sequence[Row], earlier: Flowers | None = None) -> dict[str, list[int]]:
    """Find the families that have ever been secure, by the reports' rule, checked after each try.

    One of the `earlier` flowers is kept while all its tries still count.
    """
    unaided = [row for row in rows if row.task == DICTATION and not row.left_out and _is_real(row)]
    counting = {row.pk for row in unaided}
    flowers = {code: list(ids) for code, ids in (earlier or {}).items() if counting.issuperset(ids)}
    tries: dict[str, list[Seen]] = {}
    ids: dict[str, list[int]] = {}
    for row in unaided:
        for code, is_right in _verdicts(row).items():
            if code in flowers:
                continue
            seen = tries.setdefault(code, [])
            seen.append(Seen(row.day, row.meant, row.written, is_right, code))
            ids.setdefault(code, []).append(row.pk)
            if is_right and _is_secure(recent := Recent(seen)):
                flowers[code] = ids[code][-len(recent.attempts) :]
    return flowers


@lru_cache(maxsize=8192)
def family_of_word(word: str) -> str:
    """Return the one family that a word feeds: that of the last of its patterns to be taught.

    A long word thus grows no more than a short one, and a strong speller no more than a beginner.
    """
    codes = {_family_of_pattern(pattern) for pattern in patterns_of(word)}
    return _BY_HEART if _BY_HEART in codes or not codes else _last_taught(codes)


def _is_effort(row: Row) -> bool:
    """Say whether a try was real work at a known word, right or wrong, with help or without."""
    is_left_out = row.struck or row.session_struck or row.is_lucky or row.outcome == PASSED_OVER
    return not is_left_out and bool(row.meant and row.written) and _is_real(row)


def _is_real(row: Row) -> bool:
    return row.outcome == RIGHT or not is_stray(row)


def _verdicts(row: Row) -> dict[str, bool]:
    """Return each family whose patterns a try shows, and whether all of them were right."""
    verdicts: dict[str, bool] = {}
    for found in findings(row):
        if found.code in SKILL_OF_PATTERN:
            code = _family_of_pattern(found.code)
            verdicts[code] = verdicts.get(code, True) and found.right
    return verdicts


def _is_secure(recent: Recent) -> bool:
    if not recent.shows_mastery:
        return False
    # Reports set aside a whole session of "o, o, o". Later tries could then take a flower away.
    whole = {each.word for each in recent.attempts if each.written == each.word}
    return len(whole) >= thresholds.SECURE_WORDS


@cache
def _family_of_pattern(pattern: str) -> str:
    lesson = lesson_teaching(pattern)
    return lesson.code if lesson else SKILL_OF_PATTERN[pattern]


def _last_taught(codes: Collection[str]) -> str:
    return next(code for code in reversed(_titles()) if code in codes)


@cache
def _titles() -> dict[str, str]:
    """Return each family's title, in the built-in order and never a classroom's own."""
    titles = {lesson.code: lesson.title for lesson in all_lessons()}
    return titles | {code: skill.title for code, skill in SKILLS.items() if code not in titles}
