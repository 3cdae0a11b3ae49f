"""What a student's Spelling report and Blend report say. Exports are made of the same lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from classrooms.reports.learner import Direction, Focus, Learner, Reason, Standing, Status, Strand
from classrooms.reports.learner.statuses import Miss
from classrooms.reports.learner.steps import BLEND_FAMILIES, PARTS, STEPS, title_of
from classrooms.reports.learner.stored import Count, History, Month, Trend
from classrooms.reports.services import StudentReport
from classrooms.reports.spelling_rules import rule_for
from classrooms.reports.teaching_words import words_to_teach
from classrooms.reports.verdicts import VERDICT_OF_STATUS, Verdict, name_of, verdict_of
from words.lexicon import Lexicon
from words.skills import SKILLS

BLEND_STEP = "blend"
MOST_MONTHS = 10  # that fit across a page


@dataclass(frozen=True)
class Line:
    """One step, skill or blend of one child."""

    standing: Standing
    verdict: Verdict
    cards: Standing  # in word building
    history: History

    @property
    def code(self) -> str:
        return self.standing.code

    @property
    def title(self) -> str:
        return self.standing.title

    @property
    def dictated(self) -> Count:
        return total(month.dictated for month in self.history.months)

    @property
    def chosen(self) -> Count:
        return total(month.chosen for month in self.history.months)

    @property
    def built(self) -> Count:
        return total(month.built for month in self.history.months)

    @property
    def cards_verdict(self) -> Verdict | None:
        """Cards give at most something to watch. Only the teacher can say more."""
        if self.cards.overruled:
            return VERDICT_OF_STATUS[self.cards.status]
        return Verdict.WATCH if self.cards.status.is_concern else None

    @property
    def is_spelled(self) -> bool:
        return bool(self.standing.recent.attempts or self.standing.overruled)

    @property
    def has_evidence(self) -> bool:
        return self.is_spelled or bool(self.history.months) or self.cards.overruled

    @property
    def recent_misses(self) -> list[Miss]:
        """Return as many misses as the recent count has, so that mended ones are not shown."""
        return list(self.history.misses[: self.standing.recent.missed])


@dataclass(frozen=True)
class Advice:
    """A start, a need or something to watch, with all that a page says about it."""

    focus: Focus
    verdict: Verdict | None  # None for what merely comes next
    recent: Count
    misses: Sequence[Miss]
    from_cards: bool
    from_play: bool  # no dictated word, and no teacher, has shown it
    overruled: bool
    setback: Trend | None
    words: Sequence[str]

    @property
    def title(self) -> str:
        return name_of(self.focus.codes)

    @property
    def rule(self) -> str:
        return rule_for(self.focus.codes)

    @property
    def first_skill(self) -> str:
        """Return the skill to begin with, where a whole step of several skills is named."""
        is_whole = self.focus.codes == (self.focus.step.code,)
        has_several = len(PARTS[self.focus.step.code]) > 1
        return title_of(self.focus.skill) if is_whole and has_several else ""


def total(counts: Iterable[Count]) -> Count:
    listed = list(counts)
    return Count(sum(each.right for each in listed), sum(each.attempts for each in listed))


def has_activity(report: StudentReport) -> bool:
    """Say whether there is anything to show: an answer of any kind, or a check left blank."""
    overview = report.learner.overview
    return bool(overview.last_day or overview.flags or report.checks)


def line_of(report: StudentReport, code: str) -> Line:
    learner = report.learner
    standing = learner.standing(code)
    return Line(
        standing,
        verdict_of(learner, standing),
        learner.standing(code, Strand.BUILDING),
        report.detail.histories.get(code) or History(),
    )


def setback_of(learner: Learner, focus: Focus) -> Trend | None:
    """Return the stall or the slip of a focus, or else of what it is a part of."""
    if focus not in learner.needs and focus not in learner.watch:
        return None
    trends = (learner.standing(code).trend for code in (*focus.codes, focus.step.code, focus.skill))
    return next((t for t in trends if t and t.direction is not Direction.IMPROVING), None)


def advice_on(learner: Learner, focus: Focus, lexicon: Lexicon) -> Advice:
    standings = [learner.standing(code) for code in focus.codes]
    cards = learner.standing(focus.skill, Strand.BUILDING)
    verdict = _verdict_on(learner, focus)
    from_cards = verdict is not None and cards.status is Status.NEED and not focus.misses
    if from_cards:
        standings = [cards]
    misses = cards.misses if from_cards else focus.misses
    return Advice(
        focus=focus,
        verdict=verdict,
        recent=total(each.recent for each in standings),
        misses=list({(each.written, each.meant): each for each in misses}.values()),
        from_cards=from_cards,
        from_play=all(each.from_play and not each.overruled for each in standings),
        overruled=any(each.overruled for each in standings),
        setback=setback_of(learner, focus),
        words=words_to_teach(focus.skill, [focus], lexicon),
    )


def _verdict_on(learner: Learner, focus: Focus) -> Verdict | None:
    if focus in learner.needs:
        return Verdict.NEED
    if focus in learner.watch:
        return Verdict.WATCH
    return Verdict.GROWING if learner.reason is Reason.NEARLY else None


@dataclass(frozen=True)
class StepRow:
    line: Line
    skills: list[Line]  # those with evidence
    is_start: bool

    @property
    def apart(self) -> list[Line]:
        """Return the skills worth naming: concerns, and those that differ from the step."""
        has_several = len(PARTS[self.line.code]) > 1
        return [
            each
            for each in self.skills
            if each.standing.overruled
            or each.verdict not in (self.line.verdict, Verdict.TOO_FEW)
            or (has_several and each.verdict in (Verdict.NEED, Verdict.WATCH))
        ]


@dataclass(frozen=True)
class SpellingReport:
    report: StudentReport
    lexicon: Lexicon

    @cached_property
    def start(self) -> Advice | None:
        learner = self.report.learner
        return advice_on(learner, learner.start, self.lexicon) if learner.start else None

    @cached_property
    def more_needs(self) -> list[Advice]:
        return self._besides_start(self.report.learner.needs)

    @cached_property
    def watch(self) -> list[Advice]:
        return self._besides_start(self.report.learner.watch)

    @property
    def rows(self) -> list[StepRow]:
        return [row for row in self._steps if row.line.is_spelled or row.skills]

    @property
    def folded(self) -> dict[Verdict, list[str]]:
        """Return the titles of the steps with no evidence, by why they have none."""
        folded: dict[Verdict, list[str]] = {}
        for row in self._steps:
            if not (row.line.is_spelled or row.skills):
                folded.setdefault(row.line.verdict, []).append(row.line.title)
        return folded

    @cached_property
    def _steps(self) -> list[StepRow]:
        start = self.report.learner.start
        return [
            StepRow(
                line_of(self.report, code),
                [line for part in PARTS[code] if (line := line_of(self.report, part)).is_spelled],
                is_start=start is not None and start.step.code == code,
            )
            for code in STEPS
        ]

    def _besides_start(self, focuses: Iterable[Focus]) -> list[Advice]:
        learner = self.report.learner
        return [advice_on(learner, each, self.lexicon) for each in focuses if each != learner.start]


@dataclass(frozen=True)
class BlendRow:
    line: Line
    months: list[Month]  # one for each of the report's columns

    @property
    def title(self) -> str:
        return "Other blends" if self.line.code == "other-blends" else self.line.title


@dataclass(frozen=True)
class BlendFamily:
    head: BlendRow
    rows: list[BlendRow]  # the blends with evidence
    not_met: list[str]


@dataclass(frozen=True)
class BlendReport:
    report: StudentReport
    lexicon: Lexicon

    @cached_property
    def whole(self) -> Line:
        return line_of(self.report, BLEND_STEP)

    @cached_property
    def needs(self) -> list[Advice]:
        return self._about_blends(self.report.learner.needs)

    @cached_property
    def watch(self) -> list[Advice]:
        return self._about_blends(self.report.learner.watch)

    @property
    def comes_next(self) -> str:
        """Return the name of the child's start, if that is blends which are not yet taught."""
        learner = self.report.learner
        start = learner.start if learner.is_ahead else None
        return name_of(start.codes) if start and start.step.code == BLEND_STEP else ""

    @property
    def is_partly_taught(self) -> bool:
        """Say whether the verdict on blends leaves out some that were missed, as not yet taught."""
        left_out = (head for head in self._heads.values() if head.verdict is Verdict.NOT_TAUGHT)
        is_missed = any(head.standing.recent.missed for head in left_out)
        return is_missed and self.whole.verdict is not Verdict.NOT_TAUGHT

    @property
    def dictated(self) -> Count:
        return total(head.dictated for head in self._heads.values())

    @property
    def chosen(self) -> Count:
        return total(head.chosen for head in self._heads.values())

    @property
    def built(self) -> Count:
        return total(head.built for head in self._heads.values())

    @property
    def months(self) -> list[date]:
        """Return the first day of each column's month. The first column takes in older ones."""
        return self._all_months[-MOST_MONTHS:]

    @property
    def has_older_months(self) -> bool:
        return len(self._all_months) > MOST_MONTHS

    @cached_property
    def families(self) -> list[BlendFamily]:
        families = []
        for code, head in self._heads.items():
            blends = [blend for blend in BLEND_FAMILIES[code] if blend != head.code]
            lines = [line_of(self.report, blend) for blend in blends]
            families.append(
                BlendFamily(
                    self._row(head),
                    [self._row(line) for line in lines if line.has_evidence],
                    [line.title for line in lines if not line.has_evidence],
                )
            )
        return families

    @property
    def row_count(self) -> int:
        return sum(1 + len(family.rows) for family in self.families)

    @property
    def other_cards(self) -> list[Line]:
        """Return the skills of cards that hold no blend, which a teacher's own deck may have."""
        cards = self.report.learner.building.values()
        met = {s.code for s in cards if s.recent.attempts or s.overruled} - BLEND_FAMILIES.keys()
        return [line_of(self.report, code) for code in SKILLS if code in met]

    @cached_property
    def _heads(self) -> dict[str, Line]:
        return {code: line_of(self.report, family_head(code)) for code in BLEND_FAMILIES}

    @cached_property
    def _all_months(self) -> list[date]:
        histories = (head.history for head in self._heads.values())
        return sorted({month.first for history in histories for month in history.months})

    def _row(self, line: Line) -> BlendRow:
        columns: dict[date, list[Month]] = {first: [] for first in self.months}
        for month in line.history.months:
            columns[max(month.first, self.months[0])].append(month)
        pooled = [
            Month(
                first,
                total(each.dictated for each in its),
                total(each.chosen for each in its),
                total(each.built for each in its),
            )
            for first, its in columns.items()
        ]
        return BlendRow(line, pooled)

    def _about_blends(self, focuses: Iterable[Focus]) -> list[Advice]:
        about = (each for each in focuses if each.step.code == BLEND_STEP)
        return [advice_on(self.report.learner, each, self.lexicon) for each in about]


def family_head(skill: str) -> str:
    """Return the code that stands for a family: its skill, or its one blend, as nk is of ng-nk."""
    blends = BLEND_FAMILIES[skill]
    return skill if len(blends) > 1 else blends[0]
