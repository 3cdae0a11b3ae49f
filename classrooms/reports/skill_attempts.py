"""The attempts behind one step, skill or blend. Finding them reads all, so it is a job."""

import msgspec

from classrooms.models import Student
from classrooms.reports import jobs
from classrooms.reports.learner import Strand
from classrooms.reports.learner.evidence import findings
from classrooms.reports.periods import Period
from classrooms.reports.rows import rows_of

# It covers every code, so that only the first one that a teacher opens makes her wait.
_Index = dict[Strand, dict[str, list[int]]]


def _build_index(student: Student, period: str) -> bytes:
    index: _Index = {strand: {} for strand in Strand}
    for row in reversed(rows_of(Period.from_key(period).of(student.attempts.all()))):
        for finding in findings(row) if row.written and not row.support else ():
            index[row.strand].setdefault(finding.code, []).append(row.pk)
    return msgspec.json.encode(index)


SKILL_INDEX = jobs.JobType("skill-index", _build_index)


def attempt_ids(student: Student, period: Period, code: str, strand: Strand) -> list[int]:
    """Return the ids of the attempts, the newest first, or raise `jobs.NotReady`."""
    [result] = jobs.results_for(SKILL_INDEX, [student], period.key)
    return msgspec.json.decode(result, type=_Index)[strand].get(code, [])
