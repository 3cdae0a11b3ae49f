"""The three to five groups that a placement suggests from its answers alone, and adopting them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from classrooms.models import Attempt, Classroom, Group, Student
from classrooms.reports.judgments import judgments_without_lessons
from classrooms.reports.learner import Learner, Reason, judge, measure
from classrooms.reports.learner.steps import STEPS, Step, rank_of, step_of
from classrooms.reports.learner.stored import Score
from classrooms.reports.rows import rows_of
from classrooms.weeks import regrouping
from classrooms.weeks.groups import group_of
from classrooms.weeks.lesson_order import first_lesson, lessons_of
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_for
from classrooms.weeks.untaught import WEEKS, changing_lessons
from words.lessons import Lesson, all_lessons
from words.skills import SKILL_OF_PATTERN, SKILLS

FEWEST_GROUPS = 3
SMALLEST_TO_SPLIT = 4
_PAST_ALL = max(step.rank or 0 for step in STEPS.values()) + 1


@dataclass(frozen=True)
class Placed:
    student: Student
    learner: Learner
    score: Score

    @property
    def step(self) -> Step | None:
        """Return where they start in the order of learning; None if they are past all of it."""
        start = self.learner.start
        return start.step if start and start.step.rank is not None else None

    @property
    def rank(self) -> int:
        return (self.step.rank or 0) if self.step else _PAST_ALL

    @property
    def is_unsure(self) -> bool:
        """Say whether they ran out of words before any step was missed."""
        return self.learner.reason is Reason.NEXT

    @property
    def start(self) -> str:
        return self.step.title if self.step else "Harder words"


@dataclass(frozen=True)
class SuggestedGroup:
    name: str
    members: list[Placed]  # the earliest start first

    @property
    def starts(self) -> list[str]:
        return list(dict.fromkeys(each.start for each in self.members))

    @property
    def is_mixed(self) -> bool:
        return len(self.starts) > 1

    @property
    def lesson(self) -> Lesson:
        """Return the first lesson for the earliest start. Past every step, the last step's."""
        in_order = self.members[0].learner.in_order
        return _first_lesson_for(in_order.step if in_order else STEPS["affix"])


@dataclass(frozen=True)
class Suggestion:
    groups: list[SuggestedGroup]
    unplaced: list[Placed]  # their answers look random, or show no level

    def is_of_most(self, classroom: Classroom) -> bool:
        """Say whether it places half the class. A test of a few must not regroup the rest."""
        placed = sum(len(group.members) for group in self.groups)
        return placed > 0 and 2 * placed >= classroom.students.enrolled().count()

    def is_in_use(self, classroom: Classroom) -> bool:
        """Say whether every placed student is already in the group that is suggested."""
        ids = list(classroom.groups.values_list("pk", flat=True))
        return len(ids) >= len(self.groups) and all(
            each.student.group_id == pk
            for group, pk in zip(self.groups, ids, strict=False)
            for each in group.members
        )


def suggest_groups(classroom: Classroom, session_id: int) -> Suggestion:
    rows = rows_of(Attempt.objects.filter(student__classroom=classroom, session_id=session_id))
    taken = []
    for student in classroom.students.enrolled().prefetch_related(
        "overrules", "classroom__untaught"
    ):
        own = [row for row in rows if row.student_id == student.pk and not row.session_struck]
        if any(row.written for row in own):
            measured = measure(own, as_of=own[-1].day)
            learner = judge(measured.overview, judgments_without_lessons(student))
            taken.append(Placed(student, learner, measured.checks[0]))
    parts = divide([each for each in taken if each.learner.level is not None])
    groups = list(classroom.groups.all())
    names = [*(each.name for each in groups), *regrouping.unused_names(groups)]
    return Suggestion(
        [SuggestedGroup(*named) for named in zip(names, parts, strict=False)],
        [each for each in taken if each.learner.level is None],
    )


def adopt_groups(classroom: Classroom, suggestion: Suggestion) -> list[Student]:
    """Make the suggested groups, each on its first lesson. Return the students it did not place.

    The classroom's groups are used again, so none is deleted. A student who was not placed stays in
    a group that is left over, or else joins the one whose lesson is nearest to their last.
    """
    with changing_lessons(classroom):
        students = classroom.students.enrolled().select_related("classroom")
        had = {each: week_for(each).lessons_had for each in students.prefetch_related(WEEKS)}
        for _ in range(len(suggestion.groups) - classroom.groups.count()):
            regrouping.add_group(classroom)
        suggested = dict(zip(classroom.groups.all(), suggestion.groups, strict=False))
        placed = {one.student: group for group, each in suggested.items() for one in each.members}
        order = lessons_of(classroom)
        places = {group: order.index(each.lesson) for group, each in suggested.items()}
        for student, lessons in had.items():
            if student in placed:
                student.group = placed[student]
            elif group_of(student) in suggested:
                last = order.index(lessons[-1] if lessons else first_lesson(classroom))
                student.group = _nearest(places, last)
        regrouping.save_members(classroom, had)
        for group, each in suggested.items():
            set_week(group, each.lesson)
    return [student for student in had if student not in placed]


def _nearest(places: Mapping[Group, int], place: int) -> Group:
    return min(places, key=lambda group: abs(places[group] - place))


def _first_lesson_for(step: Step) -> Lesson:
    """Return a step's first lesson, past any that come before an earlier step has begun.

    Plain endings are taught before long vowels, which a child who starts at endings already has.
    """
    firsts: dict[Step, int] = {}
    own = []
    for place, lesson in enumerate(all_lessons()):
        for skill in (SKILLS[SKILL_OF_PATTERN[pattern]] for pattern in lesson.patterns):
            firsts.setdefault(its := step_of(skill.code), place)
            if its == step and skill.feature is step.feature:
                own.append(place)
    rank = rank_of(step.code)
    begun = [at for each, at in firsts.items() if each.rank is not None and each.rank < rank]
    return all_lessons()[next((at for at in own if at >= max(begun, default=0)), own[0])]


def divide(placed: Sequence[Placed]) -> list[list[Placed]]:
    """Group children by where they start, into three to five groups if there are enough of them.

    Of too many groups, the closest and smallest neighbors join. Of too few, the largest is halved
    by words right.
    """
    ordered = sorted(placed, key=lambda each: (each.rank, each.score.right))
    parts = [list(same) for _, same in groupby(ordered, key=lambda each: each.rank)]

    def cost_of_joining(at: int) -> int:
        first, second = parts[at : at + 2]
        return (second[-1].rank - first[0].rank) ** 2 * (len(first) + len(second))

    while len(parts) > len(Group.NAMES):
        at = min(range(len(parts) - 1), key=cost_of_joining)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    while 0 < len(parts) < FEWEST_GROUPS and max(map(len, parts)) >= SMALLEST_TO_SPLIT:
        at = parts.index(largest := max(parts, key=len))
        half = len(largest) // 2
        parts[at : at + 1] = [largest[:half], largest[half:]]
    return parts
