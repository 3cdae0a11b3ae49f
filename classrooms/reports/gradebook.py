"""A class's checks: students down the side, and checks across the top."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from classrooms.models import Student
from classrooms.reports.learner.stored import Score
from classrooms.reports.services import StudentReport

CHECKS_PER_PAGE = 6


@dataclass(frozen=True, order=True)
class Check:
    day: date
    session_id: int


@dataclass(frozen=True)
class Gradebook:
    checks: Sequence[Check]
    rows: list[tuple[Student, list[Score | None]]]  # None where they took no part

    @property
    def percents(self) -> list[int | None]:
        """Return the share of each check's words that the class had right."""
        columns = zip(*(scores for _, scores in self.rows), strict=True)
        return [_percent([s for s in column if s and not s.doubtful]) for column in columns]


def checks_of(reports: Sequence[StudentReport]) -> list[Check]:
    """List the checks that any of the students took, the newest first."""
    days = {score.session_id: score.day for report in reports for score in report.checks}
    return sorted((Check(day, pk) for pk, day in days.items()), reverse=True)


def gradebook(reports: Sequence[StudentReport], checks: Sequence[Check]) -> Gradebook:
    rows = []
    for report in reports:
        scores = {score.session_id: score for score in report.checks}
        rows.append((report.student, [scores.get(check.session_id) for check in checks]))
    return Gradebook(checks, rows)


def _percent(scores: Sequence[Score]) -> int | None:
    asked = sum(score.asked for score in scores)
    return round(100 * sum(score.right for score in scores) / asked) if asked else None
