"""Reading and setting weeks in few words."""

from classrooms.models import Group, Student
from classrooms.weeks.lesson_order import lesson_named
from classrooms.weeks.planning import set_week
from classrooms.weeks.regrouping import save_members
from classrooms.weeks.this_week import week_for, week_of
from tests.classrooms.reports.attempts import ago


def give(group, code, days_ago=0):
    set_week(group, lesson_named(code), on=ago(days_ago).date())


def put(student, group):
    student.group = group
    save_members(student.classroom, [student])


def title_for(row):
    """This week's title for a group or a student, as it is stored now."""
    if isinstance(row, Group):
        return week_of(Group.objects.get(pk=row.pk)).title
    return week_for(Student.objects.get(pk=row.pk)).title
