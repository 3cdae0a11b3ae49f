"""Working out a status from one child's attempts at one skill, in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum

from msgspec import Struct

from classrooms.reports import thresholds
from classrooms.reports.learner import Strand as Strand

_SLIPS_WHEN_SECURE = thresholds.RECENT - thresholds.SECURE_RIGHT


class Status(StrEnum):
    SECURE = "secure"
    GROWING = "growing"
    NEEDS_HELP = "needs-help"
    NOT_ENOUGH = "not-enough-yet"
    NOT_TAUGHT = "not-yet-taught"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def is_verdict(self) -> bool:
        return self in (Status.SECURE, Status.GROWING, Status.NEEDS_HELP)


class Try(Struct, frozen=True, gc=False):
    day: date
    word: str  # the one meant
    right: bool
    dictated: bool


def status_of(tries: Iterable[Try], strand: Strand) -> Status:
    reached = [status for _, status in changes(tries, strand)]
    return reached[-1] if reached else Status.NOT_ENOUGH


def changes(tries: Iterable[Try], strand: Strand) -> Iterator[tuple[date, Status]]:
    """Yield each change of status. One holds until attempts contradict it, so it never flickers."""
    status, is_secure = Status.NOT_ENOUGH, False
    recent: deque[Try] = deque(maxlen=thresholds.RECENT)
    dictated: deque[Try] = deque(maxlen=thresholds.RECENT)
    for latest in tries:
        recent.append(latest)
        if latest.dictated:
            dictated.append(latest)
        if latest.right and (is_secure or len(recent) < thresholds.GROWING_TRIES):
            continue  # most tries end here, which keeps a long history quick
        if (after := _after(status, recent, dictated, strand)) is not status:
            status, is_secure = after, after is Status.SECURE
            yield latest.day, status


def _after(status: Status, recent: deque[Try], dictated: deque[Try], strand: Strand) -> Status:
    # Dictated tries are also read alone: easy words of a child's own must not hide what they show.
    missed, missed_dictated = _missed(recent), _missed(dictated)
    shows_need = _shows_need(missed) or _shows_need(missed_dictated)
    if status is Status.SECURE:
        return Status.GROWING if shows_need else status
    if not recent[-1].right:
        if shows_need or status is Status.NEEDS_HELP:
            return Status.NEEDS_HELP
    elif shows_need and status is Status.NEEDS_HELP:
        return status
    elif len(missed_dictated) <= _SLIPS_WHEN_SECURE and _shows_mastery(recent, strand):
        return Status.SECURE
    return Status.GROWING if len(recent) >= thresholds.GROWING_TRIES else status


def _missed(tries: Iterable[Try]) -> list[str]:
    return [each.word for each in tries if not each.right]


def _shows_need(missed: list[str]) -> bool:
    return len(missed) >= thresholds.TELLING_MISSES and len(set(missed)) >= thresholds.HELP_WORDS


def _shows_mastery(recent: Iterable[Try], strand: Strand) -> bool:
    right = [each for each in recent if each.right]
    return (
        len(right) >= thresholds.SECURE_RIGHT
        and len({each.word for each in right}) >= thresholds.SECURE_WORDS
        and len({each.day for each in right}) >= thresholds.SECURE_DAYS
        and (
            strand is Strand.BUILDING
            or sum(each.dictated for each in right) >= thresholds.SECURE_DICTATED
        )
    )
