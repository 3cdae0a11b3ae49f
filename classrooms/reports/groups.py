"""A class's groups. Each child is in one, by where they start."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from classrooms.models import Student
from classrooms.reports.learner import Focus, Learner, Reason
from classrooms.reports.learner.statuses import Miss
from classrooms.reports.learner.steps import PARTS, STEPS, Step, title_of
from classrooms.reports.learner.stored import Trend
from classrooms.reports.services import StudentReport
from classrooms.reports.spelling_rules import rule_for
from classrooms.reports.student_reports import setback_of
from classrooms.reports.teaching_words import words_to_teach
from classrooms.reports.verdicts import name_of
from classrooms.word_lists.sorts import has_sort
from words.lexicon import Lexicon
from words.skills import SKILLS

MISSES_SHOWN = 3
_TO_TEACH = (Reason.NEED, Reason.WATCH, Reason.NEARLY)


@dataclass(frozen=True)
class Member:
    student: Student
    learner: Learner

    @cached_property
    def setback(self) -> Trend | None:
        return setback_of(self.learner, self.learner.start) if self.learner.start else None

    @property
    def detail(self) -> str:
        """Return what they start with, where that is less than their whole step."""
        start = self.learner.start
        name = name_of(start.codes) if start else ""
        return "" if start and name == start.step.title else name


@dataclass(frozen=True)
class Group:
    """The children who start at one step."""

    step: Step
    members: list[Member]
    is_most_of_class: bool
    lexicon: Lexicon

    @cached_property
    def focuses(self) -> list[Focus]:
        return [each.learner.start for each in self.members if each.learner.start]

    @cached_property
    def skill(self) -> str:
        """Return, of the skills that they start with, the one that most of them miss."""
        starts = Counter(focus.skill for focus in self.focuses)
        return max(
            (code for code in PARTS[self.step.code] if starts[code]),
            key=lambda code: (len(self._missing(code)), starts[code]),
        )

    @cached_property
    def codes(self) -> tuple[str, ...]:
        """Return the skill, or its patterns if all who miss it start with just those."""
        starts = [focus for focus in self.focuses if focus.skill == self.skill]
        named = {focus.codes for focus in starts}
        is_agreed = len(named) == 1 and len(starts) >= len(self._missing(self.skill))
        return named.pop() if is_agreed and (self.step.code,) not in named else (self.skill,)

    @property
    def start(self) -> str:
        return name_of(self.codes)

    @property
    def rule(self) -> str:
        return rule_for(self.codes)

    @property
    def has_sort(self) -> bool:
        return has_sort(SKILLS[self.skill])

    @property
    def words(self) -> list[str]:
        return words_to_teach(self.skill, self.focuses, self.lexicon)

    @property
    def misses(self) -> list[Miss]:
        """Return a few misspellings of what the group starts with, taking the children in turn."""
        own = [each.standing(code).misses for each in self._learners for code in self.codes]
        turns = zip_longest(*(own if any(own) else (focus.misses for focus in self.focuses)))
        different = {(m.written, m.meant): m for turn in turns for m in turn if m and m.meant}
        return list(different.values())[:MISSES_SHOWN]

    @property
    def _learners(self) -> list[Learner]:
        return [each.learner for each in self.members]

    def _missing(self, code: str) -> list[Learner]:
        return [each for each in self._learners if each.standing(code).status.is_concern]


@dataclass(frozen=True)
class Grouping:
    groups: list[Group]  # in the order of learning
    whole_words: list[Member]  # their misses have no pattern
    ready: list[Member]  # nothing that was checked is a need
    unchecked: list[Member]

    @property
    def ready_for(self) -> list[tuple[str, list[Member]]]:
        """Return those who are ready, under the title of the step that comes next, or ""."""
        by_step: dict[str, list[Member]] = {code: [] for code in (*STEPS, "")}
        for member in self.ready:
            by_step[member.learner.start.step.code if member.learner.start else ""].append(member)
        return [(title_of(code), members) for code, members in by_step.items() if members]


def grouping_of(reports: Sequence[StudentReport], lexicon: Lexicon) -> Grouping:
    by_step: dict[str, list[Member]] = {code: [] for code in STEPS}
    whole_words, ready, unchecked = [], [], []
    for report in reports:
        learner = report.learner
        member = Member(report.student, learner)
        if learner.start and learner.reason in _TO_TEACH:
            by_step[learner.start.step.code].append(member)
        elif learner.has_unexplained:
            whole_words.append(member)
        elif learner.reason is Reason.NO_EVIDENCE:
            unchecked.append(member)
        else:
            ready.append(member)
    groups = [
        Group(STEPS[code], members, len(members) > max(len(reports) / 2, 6), lexicon)
        for code, members in by_step.items()
        if members
    ]
    return Grouping(groups, whole_words, ready, unchecked)
