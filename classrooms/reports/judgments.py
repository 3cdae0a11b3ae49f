"""A teacher's strikes, overrules and untaught skills. The last two apply as a report is read."""

from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from classrooms.models import Attempt, Classroom, Student, UntaughtSkill
from classrooms.reports import learner
from classrooms.reports.queue import queue_reports
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status, Strand
from classrooms.reports.summary import Summary
from words.blends import FAMILIES
from words.skills import SKILLS, skill_of_blend

CARD_SKILLS = {skill_of_blend(blend) for blends in FAMILIES.values() for blend in blends}


def strike(attempt: Attempt, *, struck: bool) -> None:
    _mark(Attempt.objects.filter(pk=attempt.pk), struck=struck)


def strike_session(classroom: Classroom, session_id: int, *, struck: bool) -> None:
    _mark(
        Attempt.objects.filter(student__classroom=classroom, session_id=session_id),
        session_struck=struck,
    )


def count_doubtful(student: Student, session_ids: Iterable[int], *, counted: bool) -> None:
    """Count a student's doubtful answers in these sessions as real attempts, or stop doing so."""
    _mark(student.attempts.filter(session_id__in=session_ids), vouched=counted)


@transaction.atomic
def _mark(attempts: QuerySet[Attempt], **marks: bool) -> None:
    attempts.update(**marks)
    queue_reports(attempts.values_list("student_id", flat=True))


def overrule(student: Student, code: str, strand: Strand, status: learner.Status | None) -> None:
    """Set a skill's status by hand. None removes the overrule."""
    if status is None:
        student.overrules.filter(skill=code, strand=strand).delete()
    else:
        student.overrules.update_or_create(skill=code, strand=strand, defaults={"status": status})


def untaught_in(classroom: Classroom) -> set[str]:
    return {each.skill for each in classroom.untaught.all()}


@transaction.atomic
def set_untaught(classroom: Classroom, codes: Iterable[str]) -> None:
    classroom.untaught.all().delete()
    UntaughtSkill.objects.bulk_create(
        (UntaughtSkill(classroom=classroom, skill=code) for code in codes), ignore_conflicts=True
    )


def judgments_for(student: Student) -> learner.Judgments:
    """Read the overrules and not-yet-taught marks that apply to a student."""
    overrules = student.overrules.all()
    return learner.Judgments(
        {(each.strand, each.skill): learner.Status(each.status) for each in overrules},
        untaught_in(student.classroom),
    )


def judged(summary: Summary, student: Student) -> Summary:
    untaught = untaught_in(student.classroom)
    overrules = {(each.skill, each.strand): Status(each.status) for each in student.overrules.all()}

    def standings(strand: Strand, codes: Collection[str]) -> tuple[Standing, ...]:
        tried = {each.code: each for each in summary.standings(strand)}
        return tuple(
            _judged(
                tried.get(code) or Standing(code, strand),
                overrules.get((code, strand)),
                is_taught=code not in untaught,
            )
            for code in SKILLS
            if code in codes or code in tried
        )

    def shown(code: str, strand: Strand, status: Status) -> bool:
        return status is Status.SECURE or not (code in untaught or (code, strand) in overrules)

    return replace(
        summary,
        skills=standings(Strand.SPELLING, SKILLS),
        blend_skills=standings(Strand.BUILDING, CARD_SKILLS),
        weeks=tuple(
            replace(week, moved=tuple(m for m in week.moved if shown(m.code, m.strand, m.status)))
            for week in summary.weeks
        ),
    )


def _judged(standing: Standing, overruled: Status | None, *, is_taught: bool) -> Standing:
    if overruled:
        standing = replace(standing, status=overruled, measured=standing.status)
    if is_taught:
        return standing
    return replace(
        standing,
        status=_untaught(standing.status),
        measured=standing.measured and _untaught(standing.measured),
        patterns=tuple(replace(each, status=_untaught(each.status)) for each in standing.patterns),
    )


def _untaught(status: Status) -> Status:
    """A child may well have a skill before it is taught."""
    return status if status is Status.SECURE else Status.NOT_TAUGHT
