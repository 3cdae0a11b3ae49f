"""From the recent attempts at one step, skill or pattern to its status."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from msgspec import Struct

from classrooms.reports.learner import thresholds


class Status(StrEnum):
    """The values are stored, in reports and in the teacher's overrules."""

    SECURE = "secure"
    ALL_RIGHT = "all-right-so-far"
    GROWING = "growing"
    WATCH = "watch"
    NEED = "needs-help"
    TOO_FEW = "too-few"
    NOT_TAUGHT = "not-yet-taught"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def is_concern(self) -> bool:
        return self is Status.NEED or self is Status.WATCH


class Miss(Struct, frozen=True, array_like=True):
    written: str
    meant: str  # "" if unknown. A card that was put back, although it made a word, has it as both.
    day: date


class Seen(Struct, frozen=True, gc=False):
    """One attempt at one step, skill or pattern."""

    day: date
    word: str  # the one meant; "" if a card made no word
    written: str
    right: bool
    part: str  # as in Finding

    def as_miss(self) -> Miss:
        return Miss(self.written, self.word, self.day)


class Recent:
    """The latest of some attempts, which are given oldest first. A day is never cut in two."""

    def __init__(self, attempts: Sequence[Seen]) -> None:
        self.attempts: Sequence[Seen] = ()
        if attempts:
            oldest = attempts[-min(thresholds.RECENT, len(attempts))].day
            latest, start = attempts[-1].day, len(attempts)
            while start and (day := attempts[start - 1].day) >= oldest:
                if latest - day > thresholds.FORGOTTEN_AFTER:
                    break
                start -= 1
            self.attempts = attempts[start:]
        self.misses = [each for each in self.attempts if not each.right]
        self.right = len(self.attempts) - len(self.misses)
        self.share = self._weight(self.misses) / self._weight(self.attempts) if self.misses else 0.0
        missed_words = {each.word or each.written for each in self.misses}
        self.is_telling = len(missed_words) >= thresholds.TELLING_MISSES

    def _weight(self, some: Sequence[Seen]) -> float:
        latest = self.attempts[-1].day
        return sum(0.5 ** ((latest - each.day) / thresholds.HALF_WEIGHT_AFTER) for each in some)

    @property
    def shows_need(self) -> bool:
        enough = len(self.misses) >= thresholds.NEED_PLAIN_SHARE * len(self.attempts)
        return enough and self.is_telling and _is_need(self.right, len(self.misses), self.share)

    @property
    def shows_doubt(self) -> bool:
        # By plain count too, or a single slip would weigh enough for being the newest.
        enough = len(self.misses) >= thresholds.WATCH_SHARE * len(self.attempts)
        return enough and self.share >= thresholds.WATCH_SHARE

    @property
    def shows_mastery(self) -> bool:
        return (
            len(self.attempts) >= thresholds.SECURE_ATTEMPTS
            and len(self.misses) <= len(self.attempts) // thresholds.SECURE_ONE_MISS_IN
            and len({each.word for each in self.attempts if each.right}) >= thresholds.SECURE_WORDS
        )


def after_dictation(status: Status, recent: Recent) -> Status:
    """Return the status after a day of dictated words.

    Secure and need hold until the attempts speak clearly against them, so they do not flicker.
    """
    if status is Status.NEED:
        if recent.share >= thresholds.RECOVERED_SHARE or recent.right < thresholds.RECOVERED_RIGHT:
            return status
    elif recent.shows_need and recent.misses[-1].day == recent.attempts[-1].day:
        return Status.NEED
    elif status is Status.SECURE:
        is_lost = recent.is_telling and recent.share >= thresholds.SECURE_LOST_SHARE
        return Status.WATCH if is_lost else status
    if recent.shows_mastery:
        return Status.SECURE
    if recent.shows_doubt:
        return Status.WATCH
    return Status.GROWING if recent.misses or status is Status.NEED else Status.ALL_RIGHT


def after_play(status: Status, recent: Recent) -> Status:
    """Return what a child's own words, or cards, show after a day of play: a concern or nothing.

    Children choose what they can already do, so play never shows that something is learned.
    """
    if recent.shows_need and len(recent.misses) >= thresholds.NEED_MISSES:
        return Status.NEED
    if status.is_concern:
        return status if recent.misses else Status.TOO_FEW
    return Status.WATCH if recent.is_telling and recent.shows_doubt else status


def of_counts(right: int, missed: int) -> Status:
    """Return the status that plain counts give, with no history behind them. It is never secure."""
    if not missed:
        return Status.ALL_RIGHT if right else Status.TOO_FEW
    share = missed / (right + missed)
    if missed >= thresholds.TELLING_MISSES and _is_need(right, missed, share):
        return Status.NEED
    return Status.WATCH if share >= thresholds.WATCH_SHARE else Status.GROWING


def _is_need(right: int, missed: int, share: float) -> bool:
    return not right or (missed >= thresholds.NEED_MISSES and share >= thresholds.NEED_SHARE)
