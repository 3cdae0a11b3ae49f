"""A classroom's terms, and each status at a term's end."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from classrooms import models
from classrooms.reports.judgments import judgments_on
from classrooms.reports.learner import Status, Strand, Term
from classrooms.reports.learner.steps import PARENT
from classrooms.reports.queue import queue_reports
from classrooms.reports.services import StudentReport
from classrooms.reports.verdicts import VERDICT_OF_STATUS, Verdict, past_verdict, verdict_of

# The usual ways to divide a year: each term's name, and the month in which it begins.
PLANS = {
    "Three terms": {"Fall": 8, "Winter": 12, "Spring": 3},
    "Two semesters": {"Fall": 8, "Spring": 1},
    "Four quarters": {"Quarter 1": 8, "Quarter 2": 11, "Quarter 3": 1, "Quarter 4": 4},
}
_JULY = 7  # a school year ends before it, and from then on teachers plan the next


def terms_of(classroom: models.Classroom) -> list[Term]:
    return [Term(each.name, each.first, each.last) for each in classroom.terms.all()]


def begun_terms(classroom: models.Classroom) -> list[Term]:
    return [term for term in terms_of(classroom) if term.first <= timezone.localdate()]


def usual_terms(plan: str, today: date) -> list[Term]:
    """Return one of PLANS for the present school year, from August to June."""
    year = today.year if today.month >= _JULY else today.year - 1
    firsts = [date(year + (month < _JULY), month, 1) for month in PLANS[plan].values()]
    lasts = [day - timedelta(days=1) for day in (*firsts[1:], date(year + 1, _JULY, 1))]
    return [Term(*each) for each in zip(PLANS[plan], firsts, lasts, strict=True)]


def use_plan(classroom: models.Classroom, plan: str) -> None:
    """Replace this school year's terms with one of PLANS. Other years keep theirs."""
    new = usual_terms(plan, timezone.localdate())
    kept = [t for t in terms_of(classroom) if t.last < new[0].first or t.first > new[-1].last]
    set_terms(classroom, [*kept, *new])


@transaction.atomic
def set_terms(classroom: models.Classroom, terms: Iterable[Term]) -> None:
    """Replace the terms, and queue the reports, which hold each status at a term's end."""
    classroom.terms.all().delete()
    models.Term.objects.bulk_create(
        models.Term(classroom=classroom, name=each.name, first=each.first, last=each.last)
        for each in terms
    )
    queue_reports(classroom.students.values_list("pk", flat=True))


def verdicts_at(report: StudentReport, term: Term, codes: Iterable[str]) -> list[Verdict]:
    """Return the verdicts on skills or blends at a term's end, or today's if it has not ended.

    An overrule holds for the terms that had not ended when it was made. What counts as taught is
    what the student's lessons had reached by then.
    """
    learner = report.learner
    if term.last >= timezone.localdate():
        return [verdict_of(learner, learner.standing(code)) for code in codes]
    if learner.overview.as_of <= term.last:  # nothing has happened since
        measured = {each.code: each.status for each in learner.overview.spelling}
    else:
        measured = next((end.statuses for end in report.terms if end.term.last == term.last), {})
    overruled = {
        each.skill: Status(each.status)
        for each in report.student.overrules.all()
        if each.strand == Strand.SPELLING and timezone.localdate(each.made_at) <= term.last
    }
    then = judgments_on(report.student, term.last)

    def verdict(code: str) -> Verdict:
        status = measured.get(code, Status.TOO_FEW)
        if status.is_concern and overruled.get(PARENT.get(code, ""), Status.NEED) != Status.NEED:
            status = overruled[PARENT[code]]
        found = past_verdict(learner, code, overruled.get(code, status), then)
        is_set = code in overruled and (then.from_lessons or found is not Verdict.NOT_TAUGHT)
        return VERDICT_OF_STATUS[overruled[code]] if is_set else found

    return [verdict(code) for code in codes]
