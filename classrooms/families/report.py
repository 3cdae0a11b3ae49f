"""The content of a family's report, in its language, for the page, the printout and the PDF."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import timezone

from classrooms.families.chart import Chart, chart_of
from classrooms.families.first_screen import FirstScreen, first_screen
from classrooms.families.home_practice import Game, home_practice
from classrooms.families.outlook import Outlook
from classrooms.families.parent_pages import page_of
from classrooms.families.parts import Part, parts_of
from classrooms.families.week_words import LatestWeek, latest_week
from classrooms.families.wording import Wording
from classrooms.models import ParentPage, Student
from classrooms.reports.judgments import judgments_for
from classrooms.reports.learner.stored import Score
from classrooms.reports.services import latest_report
from classrooms.weeks.this_week import ThisWeek, week_for


@dataclass(frozen=True)
class FamilyReport:
    student: Student
    say: Wording
    first_screen: FirstScreen
    parts: list[Part]
    game: Game | None
    chart: Chart | None
    about: str
    week: LatestWeek | None = None
    note: str = ""
    signature: str = ""
    is_pending: bool = False
    is_blank: bool = False  # nothing can be said until a pending report is built


def family_report(
    student: Student,
    language: str | None = None,
    *,
    name: str | None = None,
    week: ThisWeek | None = None,
) -> FamilyReport:
    """Put together what a family reads. Anything new that it uses belongs in `inputs_of` too."""
    page, latest = page_of(student), latest_report(student)
    say = Wording(language or page.language, student.given if name is None else name)
    outlook = Outlook(latest.learner, latest.detail, [each.term for each in latest.terms])
    is_in_class = not (student.archived_at or student.classroom.archived_at)
    words = latest_week(week or week_for(student), say, timezone.localdate())
    return replace(
        report_from(outlook, latest.checks, student, say, words if is_in_class else None),
        note=page.note,
        signature=_signature(page, say),
        is_pending=latest.is_pending,
        is_blank=latest.is_pending and latest.content is None,
    )


def report_from(
    outlook: Outlook,
    checks: Sequence[Score],
    student: Student,
    say: Wording,
    week: LatestWeek | None = None,
) -> FamilyReport:
    """Word all that the child's work shows. It reads no database."""
    practice = home_practice(outlook, say, week.tonight if week else ())
    about = say.fill("about", date=say.when(outlook.last_day, with_year=True))
    nothing = say["no_answers" if outlook.learner.doubtful else "no_activity"]
    return FamilyReport(
        student=student,
        say=say,
        first_screen=first_screen(outlook, practice.tonight, say),
        parts=parts_of(outlook, checks, say),
        game=practice.game,
        chart=chart_of(outlook, say),
        about=about if outlook.has_work else nothing,
        week=week,
    )


def inputs_of(student: Student) -> tuple[object, ...]:
    """List what a family's report depends on besides the stored report, to tell a stale PDF."""
    page, week = page_of(student), week_for(student)
    return (
        (student.given, student.classroom.is_sample, timezone.localdate()),
        (str(page.language), page.note, page.note_on, page.note_by and page.note_by.name),
        judgments_for(student).key,
        (week.started_on, week.title, week.is_short, week.word_list and week.word_list.words),
    )


def _signature(page: ParentPage, say: Wording) -> str:
    parts = (page.note_by and page.note_by.name, page.note_on and say.when(page.note_on))
    return ", ".join(str(part) for part in parts if part)
