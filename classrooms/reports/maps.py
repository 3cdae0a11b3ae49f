"""The class at a glance: students down the side, and skills or blends across the top."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.models import Student
from classrooms.reports.services import StudentReport
from classrooms.reports.standings import Pattern, Standing
from classrooms.reports.statuses import Status, Strand
from classrooms.reports.summary import Summary
from words.blends import FAMILIES
from words.skills import SKILLS, Feature, skill_of_blend

_FEATURE_TITLES = {
    Feature.INITIAL_CONSONANT: "Consonants",
    Feature.FINAL_CONSONANT: "Consonants",
    Feature.SHORT_VOWEL: "Short vowels",
    Feature.DIGRAPH: "Digraphs",
    Feature.BLEND: "Blends",
    Feature.LONG_VOWEL: "Long vowels",
    Feature.OTHER_VOWEL: "Other vowels",
    Feature.INFLECTION: "Endings",
}


@dataclass(frozen=True)
class Column:
    group: str
    title: str
    code: str
    pattern: str = ""  # none for the whole skill

    def cell(self, summary: Summary | None, strand: Strand) -> Standing | Pattern:
        standing = summary.standing(self.code, strand) if summary else Standing(self.code, strand)
        if not self.pattern:
            return standing
        unmet = Status.NOT_TAUGHT if standing.status is Status.NOT_TAUGHT else Status.NOT_ENOUGH
        found = (each for each in standing.patterns if each.pattern == self.pattern)
        return next(found, Pattern(self.pattern, unmet, right=0, tries=0))


@dataclass(frozen=True)
class HeatMap:
    strand: Strand
    columns: list[Column]
    rows: list[tuple[Student, list[tuple[Column, Standing | Pattern]]]]

    @property
    def needing_help(self) -> list[int]:
        """How many students need help, for each column."""
        by_column = zip(*(cells for _, cells in self.rows), strict=True)
        return [sum(cell.status is Status.NEEDS_HELP for _, cell in cells) for cells in by_column]


def spelling_map(reports: Sequence[StudentReport]) -> HeatMap:
    """Build the map of students by skill, for the skills that anybody has attempted."""
    tried = {each.code for each in _tried(reports, Strand.SPELLING)}
    columns = [
        Column(title, skill.title, skill.code)
        for feature, title in _FEATURE_TITLES.items()
        for skill in SKILLS.values()
        if skill.feature is feature and skill.code in tried
    ]
    return _map(reports, Strand.SPELLING, columns)


def blend_map(reports: Sequence[StudentReport]) -> HeatMap:
    """Build the map of students by blend: each family, and then its blends."""
    tried = _tried(reports, Strand.BUILDING)
    blends = {blend for family in FAMILIES.values() for blend in family} if tried else set()
    blends.update(each.pattern for standing in tried for each in standing.patterns)
    columns = []
    for code, skill in SKILLS.items():
        if its := sorted(blend for blend in blends if skill_of_blend(blend) == code):
            group = skill.title if len(its) > 2 else "Other"
            columns += [Column(group, blend or "All", code, blend) for blend in ("", *its)]
    return _map(reports, Strand.BUILDING, columns)


def _tried(reports: Sequence[StudentReport], strand: Strand) -> list[Standing]:
    summaries = (report.summary for report in reports if report.summary)
    standings = (each for summary in summaries for each in summary.standings(strand))
    return [each for each in standings if each.has_evidence]


def _map(reports: Sequence[StudentReport], strand: Strand, columns: list[Column]) -> HeatMap:
    rows = [
        (report.student, [(column, column.cell(report.summary, strand)) for column in columns])
        for report in reports
    ]
    return HeatMap(strand, columns, rows)
