"""A sheet to cut up and sort, for each small group that the class report suggests."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.models import Classroom, Student
from classrooms.reports import services
from classrooms.reports.groups import grouping_of
from classrooms.reports.periods import Period
from classrooms.reports.teaching_words import missed_words
from classrooms.reports.views.base import period_of
from classrooms.reports.views.progress import with_progress
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.sorts import Sort, sort_for
from words.skills import SKILLS, Skill


@dataclass(frozen=True)
class Sheet:
    skill: Skill
    students: list[Student]
    sort: Sort


@hide_while_projecting
@require_GET
@with_progress()
def word_sorts(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_reader(request, classroom_id)
    sheets = list(_sheets(classroom, period_of(request), request.GET.get("skill", "")))
    context = {"classroom": classroom, "tab": "Reports", "sheets": sheets}
    return render(request, "classrooms/reports/word_sorts.html", context)


def _sheets(classroom: Classroom, period: Period, only: str) -> Iterator[Sheet]:
    lexicon = lexicon_for(classroom.pk)
    for group in grouping_of(services.class_reports(classroom, period), lexicon).groups:
        if only in ("", group.skill) and group.has_sort:
            skill, students = SKILLS[group.skill], [member.student for member in group.members]
            misses = missed_words(group.skill, group.focuses)
            yield Sheet(skill, students, sort_for(skill, misses, lexicon))
