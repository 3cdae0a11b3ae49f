"""A picture of each skill over the year: its status from day to day, as bars of five heights."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from classrooms.reports.judgments import judgments_on, prefetch_history
from classrooms.reports.learner import Judgments
from classrooms.reports.learner.steps import PARTS, STEPS
from classrooms.reports.learner.stored import Count
from classrooms.reports.services import StudentReport
from classrooms.reports.student_reports import Line, line_of
from classrooms.reports.verdicts import Verdict, past_verdict

_HEIGHTS = {  # in percent
    Verdict.SECURE: 100,
    Verdict.ALL_RIGHT: 80,
    Verdict.GROWING: 62,
    Verdict.WATCH: 42,
    Verdict.NEED: 22,
    Verdict.LATER: 10,
    Verdict.NOT_TAUGHT: 10,
}


@dataclass(frozen=True)
class Bar:
    verdict: Verdict
    since: date
    x: float  # all three are in percent
    width: float
    height: int

    @property
    def y(self) -> int:
        return 100 - self.height


@dataclass(frozen=True)
class Timeline:
    line: Line
    is_step: bool
    bars: list[Bar]
    counts: list[tuple[date, Count]]  # of dictated words, for each month


@dataclass(frozen=True)
class Year:
    months: list[date]
    timelines: list[Timeline]  # each step with evidence, and then its skills


def year_of(report: StudentReport) -> Year:
    lines = [
        line
        for step in STEPS
        for code in (step, *(PARTS[step] if len(PARTS[step]) > 1 else ()))
        if (line := line_of(report, code)).history.changes and line.history.months
    ]
    if not lines:
        return Year([], [])
    last_day = report.learner.overview.last_day or report.learner.overview.as_of
    months = [min(line.history.months[0].first for line in lines)]
    while (following := _month_after(months[-1])) <= last_day:
        months.append(following)
    taught = _judgments_since(report, last_day)
    return Year(months, [_timeline(report, line, months, last_day, taught) for line in lines])


def _judgments_since(report: StudentReport, last_day: date) -> dict[date, Judgments]:
    """Return the judgments that held from each day on which the student's lessons changed."""
    student = report.student
    prefetch_history(student)
    days = [each.until for each in student.untaught_records.all() if each.until <= last_day]
    return {day: judgments_on(student, day) for day in (date.min, *days)}


def _timeline(
    report: StudentReport,
    line: Line,
    months: list[date],
    last_day: date,
    judgments: Mapping[date, Judgments],
) -> Timeline:
    changes: list[tuple[date, Verdict]] = []
    days = {change.day for change in line.history.changes}
    for day in sorted(days | {each for each in judgments if each > min(days)}):
        then = judgments[max(each for each in judgments if each <= day)]
        verdict = past_verdict(report.learner, line.code, line.history.status_on(day), then)
        if not changes or changes[-1][1] is not verdict:
            changes.append((day, verdict))
    # The newest status gets a few days' width, although it may be a day old.
    edges = [_place(day, months) for day, _ in changes]
    edges.append(min(_place(last_day + timedelta(days=5), months), 100))
    bars = [
        Bar(verdict, day, left, round(right - left, 2), _HEIGHTS[verdict])
        for (day, verdict), left, right in zip(changes, edges, edges[1:], strict=False)
        if verdict in _HEIGHTS
    ]
    dictated = {month.first: month.dictated for month in line.history.months}
    counts = [(first, dictated.get(first, Count())) for first in months]
    return Timeline(line, line.code in STEPS, bars, counts)


def _place(day: date, months: list[date]) -> float:
    """Return how far across the picture a day lies, in percent. Months are equally wide."""
    whole = (day.year - months[0].year) * 12 + day.month - months[0].month
    return round(max(100 * (whole + (day.day - 1) / 31) / len(months), 0), 2)


def _month_after(first: date) -> date:
    return (first + timedelta(days=31)).replace(day=1)
