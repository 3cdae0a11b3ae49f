"""The attempts behind a student's status in one skill. Finding them reads all, so it is a job."""

import msgspec

from classrooms.models import Student
from classrooms.reports import evidence, jobs
from classrooms.reports.judgments import judged
from classrooms.reports.periods import Period
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Strand
from classrooms.reports.summary import Summary, summarize


class _Index(msgspec.Struct):
    """It covers every skill, so that only the first one that a teacher opens makes her wait."""

    summary: Summary
    attempt_ids: dict[Strand, dict[str, list[int]]]  # by skill, the newest first


def _build_index(student: Student, period: str) -> bytes:
    rows = evidence.rows_of(Period.from_key(period).of(student.attempts.all()))
    index = _Index(summarize(rows), {strand: {} for strand in Strand})
    for row in reversed(rows):
        for finding in evidence.findings(row):
            index.attempt_ids[row.strand].setdefault(finding.skill, []).append(row.pk)
    return msgspec.json.encode(index)


SKILL_INDEX = jobs.JobType("skill-index", _build_index)


def standing_and_attempt_ids(
    student: Student, period: Period, code: str, strand: Strand
) -> tuple[Standing, list[int]]:
    """Return a skill's standing and its attempts, the newest first, or raise `jobs.NotReady`."""
    [result] = jobs.results_for(SKILL_INDEX, [student], period.key)
    index = msgspec.json.decode(result, type=_Index)
    standing = judged(index.summary, student).standing(code, strand)
    return standing, index.attempt_ids[strand].get(code, [])
