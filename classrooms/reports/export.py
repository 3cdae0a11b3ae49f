"""Reports as spreadsheets: by skill, by blend, by term and by check.

They are made of the pages' own lines, but list every word where a page lists a few. That takes
all of a student's attempts, so a class's file is built as jobs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.utils import timezone

from classrooms.models import Student
from classrooms.reports import jobs, services
from classrooms.reports.judgments import judgments_for
from classrooms.reports.learner import Row, Strand
from classrooms.reports.learner.doubtful import is_stray
from classrooms.reports.learner.evidence import DICTATION, PASSED_OVER, RIGHT, WRONG, findings
from classrooms.reports.learner.steps import BLEND_FAMILIES, BLENDS, PARTS, STEPS, title_of
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.rows import rows_of
from classrooms.reports.services import StudentReport
from classrooms.reports.student_reports import Line, family_head, has_activity, line_of
from classrooms.reports.terms import begun_terms, terms_of, verdicts_at
from classrooms.reports.verdicts import Verdict, name_of
from classrooms.spreadsheets import csv_bytes
from words.skills import SKILLS

Cells = Sequence[str | int]
Words = dict[str, None]  # each once, the newest first


class Evidence:
    """One student's report, with all the words behind it."""

    def __init__(self, report: StudentReport, period: Period = ALL_TIME) -> None:
        self.report = report
        self.right: defaultdict[tuple[Strand, str], Words] = defaultdict(dict)
        self.missed: defaultdict[tuple[Strand, str], Words] = defaultdict(dict)
        self.other_right: Words = {}
        self.other_missed: Words = {}  # misspellings that count toward no skill
        for row in reversed(rows_of(period.of(report.student.attempts.all()))):
            if row.written and not (row.struck or row.session_struck or row.support):
                self._add(row)

    @cached_property
    def _counted(self) -> dict[int, bool]:
        return {flag.session_id: flag.counted for flag in self.report.learner.overview.flags}

    def _add(self, row: Row) -> None:
        is_doubtful = not self._counted.get(row.session_id, True)
        why_not = "doubtful" if is_doubtful else row.left_out
        is_noise = row.task == DICTATION and not row.vouched and is_stray(row)
        found = () if why_not or is_noise else findings(row)
        if row.outcome == RIGHT:
            for each in found:
                self.right[row.strand, each.code][row.written] = None
            if not (found or row.is_building or why_not):
                self.other_right[row.written] = None
            return
        missed = [each.code for each in found if not each.right]
        for code in missed:
            self.missed[row.strand, code][_described(row)] = None
        # Letters that the timer caught are no misspelling.
        if row.outcome == WRONG and row.finished and not missed:
            self.other_missed[_described(row) + (why_not and f" ({why_not})")] = None


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: Sequence[str]
    rows: Callable[[Evidence], Iterable[Cells]]


def _described(row: Row) -> str:
    if row.outcome == PASSED_OVER:
        return f"{row.written} (put back)"
    return f"{row.written} for {row.meant}" if row.meant else row.written


# Right and tries have a column each, since Excel takes "6/7" for a date.
_STATUS = ("Status", "Advice", "Change", "Since", "Set by the teacher")
_COUNTS = ("Right lately", "Tries lately", "Dictated right", "Dictated tries")
_PLAY = ("Pea Pods right", "Pea Pods tries", "Cards right", "Cards tries", "Status with cards")
_WORDS = ("Words built with cards", "Missed with cards", "Words right", "Words missed")
_LINE = (*_STATUS, *_COUNTS, *_PLAY, *_WORDS)


def _cells(evidence: Evidence, line: Line) -> Cells:
    standing, trend = line.standing, line.standing.trend
    counts = (standing.recent, line.dictated, line.chosen, line.built)
    return (
        line.verdict.label,
        _advice(evidence.report, line.code),
        *((trend.direction.capitalize(), str(trend.since)) if trend else ("", "")),
        "yes" if standing.overruled or line.cards.overruled else "no",
        *(number for count in counts for number in (count.right, count.attempts)),
        line.cards_verdict.label if line.cards_verdict else "",
        *(
            ", ".join(words[strand, line.code])
            for strand in (Strand.BUILDING, Strand.SPELLING)
            for words in (evidence.right, evidence.missed)
        ),
    )


def _advice(report: StudentReport, code: str) -> str:
    learner = report.learner
    starts = [learner.start] if learner.start else []
    for word, focuses in ("Start here", starts), ("Need", learner.needs), ("Watch", learner.watch):
        for focus in focuses:
            if code in focus.codes:
                return word
            if code == focus.skill and focus.step.code not in focus.codes:
                return f"{word}: {name_of(focus.codes)}"
    return ""


def _by_skill(evidence: Evidence) -> Iterator[Cells]:
    report = evidence.report
    for step in STEPS.values():
        for code in (step.code, *PARTS[step.code]):
            line = line_of(report, code)
            has_words = any((strand, code) in evidence.missed for strand in Strand)
            if line.has_evidence or has_words or _advice(report, code):
                skill = SKILLS.get(code)
                named = (skill.title, " ".join(skill.standards)) if skill else ("All", "")
                yield step.title, *named, *_cells(evidence, line)
    words = report.learner.overview.words
    if words.attempts or evidence.other_right or evidence.other_missed:
        cells: dict[str, str | int] = {
            "Right lately": words.right,
            "Tries lately": words.attempts,
            "Words right": ", ".join(evidence.other_right),
            "Words missed": ", ".join(evidence.other_missed),
        }
        yield "Whole words", "", "", *(cells.get(heading, "") for heading in _LINE)


def _by_blend(evidence: Evidence) -> Iterator[Cells]:
    for family, blends in BLEND_FAMILIES.items():
        for code in dict.fromkeys((family_head(family), *blends)):
            # In "-mp", the hyphen would make a spreadsheet look for a formula.
            name = "All" if code == family else _blend_name(code)
            yield title_of(family), name, *_cells(evidence, line_of(evidence.report, code))


def _blend_name(blend: str) -> str:
    return f"final {blend[1:]}" if blend.startswith("-") else title_of(blend)


def _by_term(evidence: Evidence) -> Iterator[Cells]:
    report, codes = evidence.report, (*SKILLS, *BLENDS)
    for term in begun_terms(report.student.classroom):
        has_ended = "yes" if term.last < timezone.localdate() else "no"
        when = term.name, str(term.first), str(term.last), has_ended
        for code, verdict in zip(codes, verdicts_at(report, term, codes), strict=True):
            if verdict is not Verdict.TOO_FEW:
                what = ("Skill", title_of(code)) if code in SKILLS else ("Blend", _blend_name(code))
                yield *when, *what, verdict.label


def _by_check(evidence: Evidence) -> Iterator[Cells]:
    for score in evidence.report.checks:
        right = "" if score.doubtful else score.right
        doubtful = "yes" if score.doubtful else "no"
        kind = "Placement" if score.placement else "Check"
        yield str(score.day), right, score.asked, score.unanswered, doubtful, kind


SHEETS = {
    "skill": Sheet("Spelling report", ("Step", "Skill", "Common Core", *_LINE), _by_skill),
    "blend": Sheet("Blend report", ("Family", "Blend", *_LINE), _by_blend),
    "term": Sheet(
        "Terms", ("Term", "First day", "Last day", "Ended", "Kind", "Name", "Status"), _by_term
    ),
    "check": Sheet(
        "Checks", ("Date", "Right", "Words", "Not answered", "Looks random", "Kind"), _by_check
    ),
}


def _build_rows(student: Student, parameters: str) -> bytes:
    sheet, key = parameters.split(":")
    period = Period.from_key(key)
    report = services.build_report(student, period) if period else services.latest_report(student)
    rows = SHEETS[sheet].rows(Evidence(report, period)) if has_activity(report) else ()
    return msgspec.json.encode(list(rows))


def _inputs(student: Student) -> object:
    return judgments_for(student).key, terms_of(student.classroom), timezone.localdate()


EXPORT_ROWS = jobs.JobType("export-rows", _build_rows, _inputs)


def class_csv(students: Sequence[Student], sheet: str, period: Period) -> bytes:
    """Return one of SHEETS for the students, or raise `jobs.NotReady`."""
    if sheet == "term":
        period = ALL_TIME  # a term's status rests on all the evidence until its end
    headings = SHEETS[sheet].headings
    dates = str(period.first or ""), str(period.last or "")
    nothing = ["Nothing yet", *[""] * (len(headings) - 1)]
    results = jobs.results_for(EXPORT_ROWS, students, f"{sheet}:{period.key}")
    rows = (
        (student.full_name, *cells, *dates)
        for student, result in zip(students, results, strict=True)
        for cells in msgspec.json.decode(result) or [nothing]
    )
    return csv_bytes([("Student", *headings, "From", "To"), *rows])
