"""Who is in which spelling group. A student with none set is in the classroom's first."""

from django.db.models import Q

from classrooms.models import Group, Student
from classrooms.models.roster import StudentQuerySet


def group_of(student: Student) -> Group:
    """Return a student's group. It makes no query if the classroom's groups are prefetched."""
    groups = list(student.classroom.groups.all())
    return next((each for each in groups if each.pk == student.group_id), groups[0])


def members_of(group: Group) -> StudentQuerySet:
    """Return the group's enrolled students."""
    is_first = group == group.classroom.groups.all()[0]
    belongs = Q(group=group) | Q(group=None) if is_first else Q(group=group)
    return Student.objects.enrolled().filter(belongs, classroom=group.classroom_id)
