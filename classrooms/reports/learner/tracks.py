"""Follow each step, skill and pattern from day to day: its status, and which way it is going."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import attrgetter

from classrooms.reports.learner import thresholds
from classrooms.reports.learner.evidence import DICTATION, Row, findings
from classrooms.reports.learner.statuses import Recent, Seen, Status, after_dictation, after_play
from classrooms.reports.learner.steps import PARENT, PARTS, STEPS, step_of
from classrooms.reports.learner.stored import Change, Count, Standing, Trend
from classrooms.reports.learner.trends import trend_of


class Track:
    """The attempts at one step, skill or pattern, and what they have shown so far."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.dictated: list[Seen] = []
        self.played: list[Seen] = []
        self.own = Status.TOO_FEW  # by its own attempts
        self.status = Status.TOO_FEW  # with the levels above and below it taken into account
        self.changes: list[Change] = []
        self.last_miss = self.last_need = date.min
        self.misses = 0
        self._by_dictation = self._by_play = Status.TOO_FEW
        self._play_from = 0  # earlier play has been answered by dictated words
        self._recovering = False

    def end_day(self, day: date) -> None:
        if self.dictated and self.dictated[-1].day == day:
            self._end_dictation(day)
        if self.played and self.played[-1].day == day:
            self._end_play(day)
        self.own = self._by_play if self._play_decides else self._by_dictation
        if self._by_dictation is Status.SECURE and self._play_decides:
            self.own = Status.WATCH
        if self.own is Status.NEED:
            self.last_need = day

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
            return  # most days end here, which keeps a long history quick
        recent = Recent(self.dictated)
        self._by_dictation = status = after_dictation(before, recent)
        if sum(each.day > self.last_miss for each in recent.attempts) >= thresholds.RECOVERED_RIGHT:
            self._by_play, self._play_from = Status.TOO_FEW, len(self.played)
        if status is Status.NEED or status is Status.SECURE:
            self._recovering = status is Status.NEED

    def _trend_on(self, day: date) -> Trend | None:
        if self.last_miss == date.min or not self.dictated:
            return None
        return trend_of(self.dictated, self.status, day, is_step=self.code in STEPS)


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
                    track.last_miss, track.misses = day, track.misses + 1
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
    if parent and parent.dictated and not parent.own.is_concern:
        status = _as_part(track, parent, tracks.get(step_of(code).code, parent), day)
    if holds_need and status in (Status.SECURE, Status.ALL_RIGHT):
        status = Status.GROWING
    if status is not track.status:
        track.status = status
        track.changes.append(Change(day, status))
    return holds_need or status is Status.NEED


def _as_part(track: Track, parent: Track, step: Track, day: date) -> Status:
    """Return the status of a part whose parent is no concern, which puts old misses in doubt."""
    is_pattern = not PARTS[track.code]
    if track.own.is_concern and max(parent.last_need, step.last_need) >= track.last_miss:
        # It was missed along with the rest, which the child has learned since.
        enough = 1 if is_pattern else thresholds.TELLING_MISSES
        if sum(each.day > track.last_miss for each in track.dictated[-enough:]) == enough:
            return Status.GROWING
    if track.own is Status.NEED:
        is_slight = is_pattern and track.misses < thresholds.NEED_MISSES
        is_stale = day - track.last_miss > thresholds.STALE_AFTER
        return Status.WATCH if is_slight or is_stale else Status.NEED
    is_shown = is_pattern and len(track.dictated) >= thresholds.SECURE_WITH_ITS_SKILL
    is_secure = is_shown and track.own is Status.ALL_RIGHT and parent.own is Status.SECURE
    return Status.SECURE if is_secure else track.own
