"""A class's checks: students down the side, and checks across the top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from classrooms.models import Student
from classrooms.reports.audiences import Audience
from classrooms.reports.learner.stored import Score
from classrooms.reports.services import StudentReport

CHECKS_PER_PAGE = 6


@dataclass(frozen=True, order=True)
class Check:
    day: date
    session_id: int
    is_placement: bool


@dataclass(frozen=True)
class Gradebook:
    checks: Sequence[Check]
    rows: list[tuple[Student, list[Score | None]]]  # None where they took no part
    audiences: Mapping[int, Audience] = field(default_factory=dict)  # by session id

    @property
    def headings(self) -> list[tuple[Check, str]]:
        """Return each check with the name of the group that it was for, if any."""
        return [(check, self._audience(check).group_name) for check in self.checks]

    @property
    def missed(self) -> list[tuple[Check, int]]:
        """Return each check with the number of its students who wrote nothing in it."""
        return [
            (
                check,
                sum(
                    _is_blank(scores[column]) and self._audience(check).includes(student.pk)
                    for student, scores in self.rows
                ),
            )
            for column, check in enumerate(self.checks)
        ]

    @property
    def percents(self) -> list[int | None]:
        """Return the share of each check's words that those who wrote any had right.

        A placement has none.
        """
        columns = zip(*(scores for _, scores in self.rows), strict=True)
        return [_percent([s for s in column if s and _is_comparable(s)]) for column in columns]

    def _audience(self, check: Check) -> Audience:
        return self.audiences.get(check.session_id, Audience())


def checks_of(reports: Sequence[StudentReport]) -> list[Check]:
    """List the checks that any of the students took, the newest first."""
    taken = [Check(s.day, s.session_id, s.placement) for each in reports for s in each.checks]
    # A check stays at its first day, whenever it was made up.
    first = {check.session_id: check for check in sorted(taken, reverse=True)}
    return sorted(first.values(), reverse=True)


def gradebook(
    reports: Sequence[StudentReport],
    checks: Sequence[Check],
    audiences: Mapping[int, Audience] | None = None,
) -> Gradebook:
    rows = []
    for report in reports:
        scores = {score.session_id: score for score in report.checks}
        rows.append((report.student, [scores.get(check.session_id) for check in checks]))
    return Gradebook(checks, rows, audiences or {})


def _is_blank(score: Score | None) -> bool:
    return not score or 0 < score.asked == score.unanswered


def _is_comparable(score: Score) -> bool:
    return not (score.doubtful or score.placement or _is_blank(score))


def _percent(scores: Sequence[Score]) -> int | None:
    asked = sum(score.asked for score in scores)
    return round(100 * sum(score.right for score in scores) / asked) if asked else None
