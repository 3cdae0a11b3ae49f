"""The class at a glance: students down the side, and skills or blends across the top."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode

from django.db.models import prefetch_related_objects

from classrooms.models import Classroom, Student
from classrooms.reports.learner import Learner, Strand, Term
from classrooms.reports.learner.steps import BLEND_FAMILIES, PARTS, STEPS, title_of
from classrooms.reports.services import StudentReport
from classrooms.reports.student_reports import family_head
from classrooms.reports.terms import verdicts_at
from classrooms.reports.verdicts import Verdict, verdict_of
from words.skills import SKILLS

_FIRST_FAMILIES = ("l-blends", "r-blends", "s-blends")


@dataclass(frozen=True)
class Column:
    group: str
    title: str
    code: str
    is_first: bool  # of its group


@dataclass(frozen=True)
class Cell:
    """One square. A map has over a thousand, so each has its text ready for the template."""

    verdict: Verdict
    classes: str
    label: str
    query: str  # that lists the attempts behind it; "" if there are none


@dataclass(frozen=True)
class HeatMap:
    title: str
    columns: list[Column]
    rows: list[tuple[Student, list[Cell]]]

    @property
    def needing_help(self) -> list[int]:
        """Return how many students need help, for each column."""
        by_column = zip(*(cells for _, cells in self.rows), strict=True)
        return [sum(cell.verdict is Verdict.NEED for cell in cells) for cells in by_column]


def spelling_map(classroom: Classroom, reports: Sequence[StudentReport]) -> HeatMap:
    return _map("Spelling map", _skill_columns(classroom, reports), reports)


def term_map(classroom: Classroom, reports: Sequence[StudentReport], term: Term) -> HeatMap:
    columns = _skill_columns(classroom, reports)
    codes = [column.code for column in columns]
    prefetch_related_objects([report.student for report in reports], "untaught_records")
    rows = [
        (report.student, list(map(_cell, columns, verdicts_at(report, term, codes))))
        for report in reports
    ]
    return HeatMap(term.name, columns, rows)


def blend_maps(reports: Sequence[StudentReport]) -> list[HeatMap]:
    """Build the map of every blend, in two halves that each fit across a page."""
    others = [code for code in BLEND_FAMILIES if code not in _FIRST_FAMILIES]
    return [
        _map("Blends with l, r and s", _blend_columns(_FIRST_FAMILIES), reports),
        _map("Final and harder blends", _blend_columns(others), reports),
    ]


def _skill_columns(classroom: Classroom, reports: Sequence[StudentReport]) -> list[Column]:
    """List the skills of the class's grade and before, and any other that somebody has met."""
    met = {
        code
        for report in reports
        for code, each in report.learner.spelling.items()
        if each.recent.attempts or each.overruled
    }
    return _columns(
        ({0: "Consonants", None: "Word by word"}.get(step.rank, step.title), title_of(code), code)
        for step in STEPS.values()
        for code in PARTS[step.code]
        if code in met or SKILLS[code].grade <= classroom.grade
    )


def _blend_columns(families: Sequence[str]) -> list[Column]:
    columns = []
    for family in families:
        has_several = family_head(family) == family
        group = title_of(family) if has_several else "nk"
        if has_several:
            columns.append((group, "All", family))
        columns += [(group, title_of(blend), blend) for blend in BLEND_FAMILIES[family]]
    return _columns(columns)


def _columns(named: Iterable[tuple[str, str, str]]) -> list[Column]:
    """Make a column of each group, title and code."""
    columns: list[Column] = []
    for group, title, code in named:
        columns.append(Column(group, title, code, not columns or columns[-1].group != group))
    return columns


def _map(title: str, columns: list[Column], reports: Sequence[StudentReport]) -> HeatMap:
    rows = [(report.student, list(_cells(report.learner, columns))) for report in reports]
    return HeatMap(title, columns, rows)


def _cells(learner: Learner, columns: list[Column]) -> Iterator[Cell]:
    start = learner.start and learner.start.skill
    for column in columns:
        standing = learner.standing(column.code)
        has_words = bool(standing.recent.attempts) or standing.overruled
        yield _cell(column, verdict_of(learner, standing), has_words, column.code == start)


@lru_cache(maxsize=4096)
def _cell(column: Column, verdict: Verdict, has_words: bool = False, starts: bool = False) -> Cell:
    return Cell(
        verdict,
        classes=verdict + " first" * column.is_first + " is-start" * starts,
        label=verdict.label + ", start here" * starts,
        query=urlencode({"skill": column.code, "strand": Strand.SPELLING}) if has_words else "",
    )
