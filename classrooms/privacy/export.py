"""Exports all that is stored about one student as one spreadsheet, naming no classmate."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Q
from django.utils import timezone

from classrooms import signals
from classrooms.families.parent_pages import page_of
from classrooms.models import Card, KeptApart, Student, Week
from classrooms.reports.export import SHEETS, Evidence
from classrooms.reports.judgments import judgments_for, prefetch_history
from classrooms.reports.services import latest_report
from classrooms.reports.student_reports import has_activity
from classrooms.spreadsheets import csv_bytes
from classrooms.weeks.groups import group_of
from classrooms.weeks.lesson_order import lesson_named
from classrooms.weeks.this_week import week_for

STUDENT_HEADINGS = {
    "id": "Student number",
    "given": "First name",
    "family": "Last name",
    "short_name": "Name that classmates see",
    "namesake_number": "Number, if a classmate has the same name",
    "position": "Place in the class list",
    "avatar": "Animal",
    "classroom": "Classroom",
    "extra_time": "Extra time",
    "hide_timer": "Timer hidden",
    "always_coach": "Second tries",
    "short_list": "A shorter list",
    "group": "Spelling group",
    "merged_flowers": "Garden flowers kept when two records were merged",
    "absent_on": "Last marked absent",
    "earlier_absences": "Marked absent before that",
    "joined_at": "Joined this classroom",
    "archived_at": "Archived",
}
PARENT_PAGE_HEADINGS = {
    "shared": "Shared with the family by link",
    "language": "Family’s language",
    "note": "Note to the family",
    "note_by": "Note written by",
    "note_on": "Note written on",
}
LINK_HEADINGS = {"label": "For", "created_at": "Made", "opened_at": "Last opened"}
WEEK_HEADINGS = ["From", "Lesson", "Word list"]
ATTEMPT_HEADINGS = {
    "made_at": "When",
    "task": "Task",
    "written": "Written",
    "outcome": "Outcome",
    "intended": "Word meant",
    "intent": "How that is known",
    "blend": "Blend",
    "given": "Letters already there",
    "choices": "Letters or blends in hand",
    "laid": "Places of their own letters (from 0)",
    "finished": "Finished in time",
    "first_try": "First try",
    "aided": "With help",
    "support": "Sound boxes (0 is none, 3 the most help)",
    "rare": "Rare word",
    "practice": "Practice, in no check",
    "bonus": "A bonus word in a game",
    "vouched": "Counted by the teacher as a real try",
    "placement": "In a placement",
    "follow_up": "An extra word of a check, for this child alone",
    "struck": "Left out by the teacher",
    "session_struck": "Its session left out by the teacher",
    "session_id": "Session number",
    "sitting": "Sitting number",
    "origin": "Reference",
    "former_classroom": "Made in a former classroom (its number)",
}


@dataclass(frozen=True)
class Section:
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Any]]


def export(student: Student) -> bytes:
    prefetch_history(student)
    answers: list[tuple[Any, Any]] = signals.student_exporting.send(Student, student=student)
    sections = [
        Section("Student", ["What", "Stored"], [*_facts(student), *_dates(student)]),
        Section(
            "Family links",
            list(LINK_HEADINGS.values()),
            student.parent_links.values_list(*LINK_HEADINGS),
        ),
        Section("Their group’s weeks", WEEK_HEADINGS, _weeks(student)),
        Section(
            "Skills that their lessons had not reached",
            ["Until", "Skills"],
            [(each.until, each.skills) for each in student.untaught_records.all()],
        ),
        *_report(student),
        *(section for _receiver, answer in answers for section in answer),
        Section(
            "Every try",
            list(ATTEMPT_HEADINGS.values()),
            student.attempts.values_list(*ATTEMPT_HEADINGS),
        ),
    ]
    return as_csv(sections)


def as_csv(sections: Iterable[Section]) -> bytes:
    return csv_bytes(map(_cell, row) for section in sections for row in _rows(section))


def file_name(student: Student) -> str:
    """It names no child, since a browser's list of downloads outlasts a sign-in."""
    return f"wordpods-student-{student.pk}.csv"


def details_of(student: Student) -> list[object]:
    """Return what an export holds that can change without a try. It shows one to be stale."""
    links = student.parent_links.values_list(*LINK_HEADINGS)
    facts = ((heading, _cell(value)) for heading, value in _facts(student))
    return [*facts, *links, *_weeks(student), judgments_for(student).key]


def week_cells(week: Week) -> tuple[date, str, str]:
    lesson, word_list = lesson_named(week.lesson), week.word_list
    return week.started_on, lesson.title if lesson else "", word_list.name if word_list else ""


def _weeks(student: Student) -> list[tuple[date, str, str]]:
    return list(map(week_cells, week_for(student).weeks))


def _facts(student: Student) -> Iterator[tuple[str, Any]]:
    for field, heading in STUDENT_HEADINGS.items():
        yield heading, group_of(student) if field == "group" else getattr(student, field)
    yield "Grade", student.classroom.get_grade_display()
    # The secrets themselves stay out, since this file gets passed on.
    yield "Has a card and a picture password", Card.objects.filter(student=student).exists()
    for field, heading in PARENT_PAGE_HEADINGS.items():
        yield heading, getattr(page_of(student), field)
    for each in student.overrules.all():
        yield f"Set to {each.status} by the teacher: {each.skill} ({each.strand})", each.made_at
    pairs = KeptApart.objects.filter(Q(first=student) | Q(second=student))
    yield "Classmates they are not seated with", pairs.count()


def _dates(student: Student) -> Iterator[tuple[str, Any]]:
    yield "Report made", latest_report(student).built_at
    yield "Exported from Wordpods", timezone.now()


def _report(student: Student) -> list[Section]:
    if not has_activity(report := latest_report(student)):
        return []
    evidence = Evidence(report)
    return [Section(each.title, each.headings, each.rows(evidence)) for each in SHEETS.values()]


def _rows(section: Section) -> list[Sequence[Any]]:
    return [[section.title.upper()], section.headings, *section.rows, []]


def _cell(value: Any) -> str | int:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int():
            return value
        case datetime():
            return f"{timezone.localtime(value):%Y-%m-%d %H:%M:%S}"
        case list() | dict():
            return " ".join(map(str, value))
    return str(value)
