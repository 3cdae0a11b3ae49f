"""A class's standings as a spreadsheet: a row for each student and skill."""

from collections.abc import Iterator, Sequence

from classrooms.reports.periods import Period
from classrooms.reports.services import StudentReport
from classrooms.reports.standings import Miss
from classrooms.spreadsheets import csv_bytes

MOST_WORDS = 100  # a cell holds only so much
# Right and tries have a column each, since Excel takes "6/7" for a date.
_HEADINGS = (
    *("Student", "Report", "Skill", "Common Core", "Status", "Set by the teacher"),
    *("Right", "Tries", "Dictated tries", "Words right", "Words missed", "From", "To"),
)


def reports_csv(reports: Sequence[StudentReport], period: Period) -> bytes:
    return csv_bytes([_HEADINGS, *(row for report in reports for row in _rows(report, period))])


def _rows(report: StudentReport, period: Period) -> Iterator[Sequence[str | int]]:
    name, summary = report.student.full_name, report.summary
    dates = str(period.first or ""), str(period.last or "")
    standings = (*summary.skills, *summary.blend_skills) if summary else ()
    shown = [each for each in standings if each.has_evidence]
    if not shown:
        yield name, "", "", "", "No evidence yet", *[""] * 6, *dates
    for each in shown:
        yield (
            *(name, each.strand.label, each.title, " ".join(each.standards), each.status.label),
            *("yes" if each.measured else "no", each.right, each.tries, each.dictated),
            ", ".join(each.words[:MOST_WORDS]),
            ", ".join(map(_described, each.misses[:MOST_WORDS])),
            *dates,
        )


def _described(miss: Miss) -> str:
    if miss.passed_over:
        return f"{miss.written} (missed chance)"
    return f"{miss.written} for {miss.meant}" if miss.meant else miss.written
