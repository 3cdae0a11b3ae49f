"""What the next five-minute check should ask of a class, and of each child."""

from collections.abc import Callable, Sequence
from datetime import date

from django.db.models import Max, QuerySet
from django.utils import timezone

from classrooms.models import Attempt, Classroom, Group, Student
from classrooms.reports.judgments import untaught_for, untaught_in
from classrooms.reports.learner import Status, check_words
from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import CHECK_LENGTH, skills_to_check
from classrooms.reports.services import StudentReport, class_reports, latest_report
from classrooms.weeks.groups import group_of
from classrooms.weeks.this_week import week_for
from classrooms.word_lists.rulings import lexicon_for
from words.dictation import can_dictate
from words.entries import is_blocked, key_of
from words.lists import CheckWord, words_for

# Misses that do not yet add up to a need are the greatest unknown of all.
_UNKNOWN = {Status.WATCH: 4, Status.TOO_FEW: 2, Status.ALL_RIGHT: 1, Status.GROWING: 1}


def reports_of(classroom: Classroom, group: Group | None) -> list[StudentReport]:
    """Return the reports of those whom a check is for: one group, or with None the whole class."""
    return [each for each in class_reports(classroom) if group in (None, group_of(each.student))]


def least_known(classroom: Classroom, reports: Sequence[StudentReport] | None = None) -> list[str]:
    """Return the skills that suit the class, or these students, the least known first."""
    reports = class_reports(classroom) if reports is None else reports
    learners = [report.learner for report in reports]

    def unknown(code: str) -> tuple[int, int]:
        standings = (each.standing(code) for each in learners if each.is_in_reach(code))
        return sum(_UNKNOWN.get(s.status, 0) for s in standings if not s.known), -rank_of(code)

    untaught = frozenset.intersection(*_untaught(classroom, reports))
    skills = skills_to_check(learners, grade=classroom.grade, untaught=untaught)
    return sorted(skills, key=unknown, reverse=True)


def words_for_check(
    classroom: Classroom,
    skill_code: str | None,
    count: int = CHECK_LENGTH,
    usable: Callable[[str], object] = bool,
    reports: Sequence[StudentReport] | None = None,
) -> list[CheckWord]:
    """Return a skill's words that the class had least lately, or a mix that suits the reports."""
    lexicon, last_asked = (
        lexicon_for(classroom.pk),
        _last_asked(Attempt.objects.filter(student__classroom=classroom)),
    )

    def allows(word: str) -> bool:
        return bool(usable(word)) and not is_blocked(word, lexicon)

    if skill_code is not None:
        allowed = (each for each in words_for(skill_code) if allows(each.word))
        return sorted(allowed, key=lambda each: last_asked.get(each.word, date.min))[:count]
    reports = class_reports(classroom) if reports is None else reports
    return check_words(
        [report.learner for report in reports],
        skills=_skills(classroom, reports),
        last_asked=last_asked,
        today=timezone.localdate(),
        allows=allows,
        count=count,
    )


def follow_ups_for(student_id: int | None, count: int, besides: Sequence[str]) -> list[str]:
    """Return recorded words for one child: for their misses, or else what they had longest ago."""
    student = (
        Student.objects.select_related("classroom", "report").filter(pk=student_id or 0).first()
    )
    if student is None:
        return []
    report, lexicon = latest_report(student), lexicon_for(student.classroom_id)
    given = set(map(key_of, besides))

    week = week_for(student)

    def allows(word: str) -> bool:
        # A contraction needs a key that the board has only if the class's words do.
        is_new = word not in given and word.isalpha() and can_dictate(word)
        # Until a group has had a week, what it was taught is only a guess from its grade.
        is_taught = is_new and (not week.weeks or week.taught.allows(word))
        return is_taught and not is_blocked(word, lexicon)

    today = timezone.localdate()
    chosen = check_words(
        [report.learner],
        skills=_skills(student.classroom, [report]),
        last_asked=_last_asked(student.attempts.all(), own=True) | dict.fromkeys(given, today),
        today=today,
        allows=allows,
        count=count,
    )
    return [each.word for each in chosen]


def _skills(classroom: Classroom, reports: Sequence[StudentReport]) -> list[str]:
    """Return the skills to ask of these students: none that one of them has not been taught."""
    untaught = frozenset.union(*_untaught(classroom, reports))
    learners = [report.learner for report in reports]
    return skills_to_check(learners, grade=classroom.grade, untaught=untaught)


def _untaught(classroom: Classroom, reports: Sequence[StudentReport]) -> list[frozenset[str]]:
    return [untaught_for(report.student) for report in reports] or [untaught_in(classroom)]


def _last_asked(attempts: QuerySet[Attempt], *, own: bool = False) -> dict[str, date]:
    """Return the day on which each word was last in a check. Follow-ups count only with `own`."""
    asked = attempts.filter(task=Attempt.Task.DICTATION, practice=False)
    asked = asked if own else asked.filter(follow_up=False)
    latest = asked.order_by().values_list("intended").annotate(Max("made_at"))
    return {word: timezone.localdate(at) for word, at in latest}
