"""Follow each step, skill and pattern from day to day: its status, and which way it is going."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import attrgetter

from classrooms.reports.learner import thresholds
from classrooms.reports.learner.evidence import DICTATION, Row, findings
from classrooms.reports.learner.statuses import Recent, Seen, Status, after_dictation, after_play
from classrooms.reports.learner.steps import PARENT, PARTS, STEPS, step_of
from classrooms.reports.learner.stored import Change, Count, Direction, Standing, Trend


class Track:
    """The attempts at one step, skill or pattern, and what they have shown so far."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.dictated: list[Seen] = []
        self.played: list[Seen] = []
        self.own = Status.TOO_FEW  # by its own attempts
        self.status = Status.TOO_FEW  # with the levels above and below it taken into account
        self.changes: list[Change] = []
        self.last_miss = date.min
        self._by_dictation = self._by_play = Status.TOO_FEW
        self._play_from = 0  # earlier play has been answered by dictated words
        self._recovering = False
        self._trend: Trend | None = None
        self._trouble_since: date | None = None
        self._did_well_until = 0  # as an index in `dictated`

    def end_day(self, day: date) -> None:
        if self.dictated and self.dictated[-1].day == day:
            self._end_dictation(day)
        if self.played and self.played[-1].day == day:
            self._end_play(day)
        self.own = self._by_play if self._play_decides else self._by_dictation
        if self._by_dictation is Status.SECURE and self._play_decides:
            self.own = Status.WATCH

    def standing(self, as_of: date) -> Standing:
        recent = self._played_lately() if self._play_decides else Recent(self.dictated)
        misses = recent.misses[::-1] if self.status.is_concern else []
        return Standing(
            code=self.code,
            status=self.status,
            recent=Count(recent.right, len(recent.attempts)),
            from_play=self._play_decides,
            last_day=recent.attempts[-1].day if recent.attempts else None,
            trend=self._trend_on(as_of),
            recovering=self._recovering and self.own is not Status.NEED,
            misses=tuple(each.as_miss() for each in misses[: thresholds.MOST_EXAMPLES_IN_OVERVIEW]),
        )

    @property
    def _play_decides(self) -> bool:
        if self._by_play is Status.NEED:
            return self._by_dictation is not Status.NEED
        return not self.dictated

    def _played_lately(self) -> Recent:
        return Recent(self.played[self._play_from :])

    def _end_play(self, day: date) -> None:
        if self.last_miss == day or self._by_play.is_concern:
            self._by_play = after_play(self._by_play, self._played_lately())

    def _end_dictation(self, day: date) -> None:
        before = self._by_dictation
        if before is Status.SECURE and self.last_miss != day and not self._by_play.is_concern:
            self._did_well_until = len(self.dictated)
            return  # most days end here, which keeps a long history quick
        recent = Recent(self.dictated)
        self._by_dictation = status = after_dictation(before, recent)
        if sum(each.day > self.last_miss for each in recent.attempts) >= thresholds.RECOVERED_RIGHT:
            self._by_play, self._play_from = Status.TOO_FEW, len(self.played)
        if status is Status.NEED or (status is Status.WATCH and recent.is_telling):
            self._note_trouble(day, recent)
        elif not status.is_concern:
            self._note_success(day, recent)
        if status is Status.NEED or status is Status.SECURE:
            self._recovering = status is Status.NEED

    def _note_trouble(self, day: date, recent: Recent) -> None:
        if self._trouble_since is None:
            new = [each for each in self.dictated[self._did_well_until :] if not each.right]
            self._trouble_since = max((new or recent.misses)[0].day, recent.misses[0].day)
            self._trend = None
        if self._by_dictation is not Status.NEED and recent.share < thresholds.SECURE_LOST_SHARE:
            return
        if self._trend is None and self._has_slipped(recent):
            self._trend = Trend(Direction.SLIPPED, self._trouble_since)
        elif self._trend and self._trend.direction is Direction.SLIPPED:
            if day - self._trend.since > thresholds.TREND_LASTS:
                self._trend, self._did_well_until = Trend(Direction.STUCK, self._trend.since), 0
        elif self._is_rising(self._trouble_since, recent):
            self._trend = None
        elif self._is_stuck(self._trouble_since, day):
            self._trend = Trend(Direction.STUCK, self._trouble_since)

    def _note_success(self, day: date, recent: Recent) -> None:
        if self._trouble_since is not None:
            self._trend = None
        if self._recovering and self._trend is None and self._has_mended(recent):
            self._trend = Trend(Direction.IMPROVING, day)
        self._trouble_since = None
        if self._by_dictation is Status.SECURE or (
            not self._recovering
            and not recent.is_telling
            and recent.right >= thresholds.DID_WELL_RIGHT
        ):
            self._did_well_until = len(self.dictated)

    def _has_slipped(self, recent: Recent) -> bool:
        """Say whether the child now misses what they had right. A harder list is no slip."""
        had = {each.part for each in self.dictated[: self._did_well_until] if each.right}
        return sum(each.part in had for each in recent.misses) >= thresholds.TELLING_MISSES

    def _has_mended(self, recent: Recent) -> bool:
        """Say whether the child now has right what they missed. An easier list is no gain."""
        missed = {each.part for each in self.dictated[self._did_well_until :] if not each.right}
        mended = sum(each.right and each.part in missed for each in recent.attempts)
        return mended >= thresholds.TELLING_MISSES

    def _is_stuck(self, since: date, day: date) -> bool:
        return (
            self._by_dictation is Status.NEED
            and self.last_miss == day
            and day - since >= thresholds.STUCK_AFTER
            and len({each.day for each in self.dictated if each.day >= since})
            >= thresholds.STUCK_DAYS
        )

    def _is_rising(self, since: date, recent: Recent) -> bool:
        earlier = [each for each in self.dictated[: -len(recent.attempts)] if each.day >= since]
        if len(earlier) < thresholds.SECURE_ATTEMPTS:
            return False
        missed = sum(not each.right for each in earlier)
        return missed / len(earlier) - recent.share >= thresholds.RISING_BY

    def _trend_on(self, day: date) -> Trend | None:
        if self._trend is None or self.status is not self._by_dictation:
            return None  # another level, or the child's play, says otherwise
        is_old = day - self._trend.since > thresholds.TREND_LASTS
        return None if is_old and self._trend.direction is Direction.IMPROVING else self._trend


def follow(rows: Iterable[Row]) -> dict[str, Track]:
    """Return a track for all that the rows show. They all count, and come oldest first."""
    tracks: dict[str, Track] = {}
    for day, of_day in groupby(rows, key=attrgetter("day")):
        touched: set[str] = set()
        for row in of_day:
            word, is_dictated = row.meant, row.task == DICTATION
            for found in findings(row):
                if not (track := tracks.get(found.code)):
                    track = tracks[found.code] = Track(found.code)
                seen = Seen(day, word, row.written, found.right, found.part)
                (track.dictated if is_dictated else track.played).append(seen)
                if not found.right:
                    track.last_miss = day
                touched.add(found.code)
        for code in touched:
            tracks[code].end_day(day)
        for code in {step_of(code).code for code in touched}:
            _settle(code, tracks, day)
    return tracks


def _settle(code: str, tracks: dict[str, Track], day: date) -> bool:
    """Set the status of a step and of all under it. Return whether it is, or holds, a need."""
    holds_need = sum(_settle(part, tracks, day) for part in PARTS[code] if part in tracks) > 0
    if not (track := tracks.get(code)):
        return holds_need
    status = track.own
    parent = None if code in STEPS else tracks.get(PARENT[code])
    if parent and parent.own is Status.SECURE:
        if status is Status.NEED and day - track.last_miss > thresholds.STALE_AFTER:
            status = Status.WATCH
        elif status is Status.ALL_RIGHT and not PARTS[code]:
            is_shown = len(track.dictated) >= thresholds.SECURE_WITH_ITS_SKILL
            status = Status.SECURE if is_shown else status
    if holds_need and status in (Status.SECURE, Status.ALL_RIGHT):
        status = Status.GROWING
    if status is not track.status:
        track.status = status
        track.changes.append(Change(day, status))
    return holds_need or status is Status.NEED
