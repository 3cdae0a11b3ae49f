"""Adding, renaming and deleting a classroom's groups, and putting students in them."""

from collections.abc import Iterable, Mapping

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Group, Student, Week
from classrooms.weeks.untaught import changing_lessons

MAX_GROUPS = len(Group.NAMES)


def unused_names(groups: Iterable[Group]) -> list[str]:
    """Return the neutral names that none of these groups has."""
    used = {each.name.casefold() for each in groups}
    return [name for name in Group.NAMES if name.casefold() not in used]


def add_group(classroom: Classroom) -> Group:
    """Add a group. It begins with the weeks that every other group had, since its students did."""
    with changing_lessons(classroom):
        groups = list(classroom.groups.prefetch_related("weeks"))
        if len(groups) >= MAX_GROUPS:
            raise ServiceError(f"A classroom can have {MAX_GROUPS} groups.")
        group = classroom.groups.create(name=unused_names(groups)[0])
        histories = (
            {(week.started_on, week.lesson, week.word_list_id) for week in each.weeks.all()}
            for each in groups
        )
        Week.objects.bulk_create(
            Week(group=group, started_on=day, lesson=lesson, word_list_id=list_id)
            for day, lesson, list_id in set.intersection(*histories)
        )
    return group


def rename_groups(classroom: Classroom, names: Mapping[Group, str]) -> None:
    for group, name in names.items():
        classroom.groups.filter(pk=group.pk).update(name=name)


def save_members(classroom: Classroom, students: Iterable[Student]) -> None:
    """Store the `group` and `short_list` that have been set on each student."""
    with changing_lessons(classroom):
        known = set(classroom.groups.values_list("pk", flat=True))
        kept = [each for each in students if each.group_id is None or each.group_id in known]
        classroom.students.bulk_update(kept, ["group", "short_list"])
        signals.students_changed.send(Classroom, classroom=classroom)


def delete_group(group: Group) -> None:
    """Delete a group with its weeks. Its students join the first group that is left."""
    classroom = group.classroom
    with changing_lessons(classroom):
        if not classroom.groups.exclude(pk=group.pk).exists():
            raise ServiceError("A classroom keeps at least one group.")
        signals.group_deleting.send(Group, group=group)
        classroom.groups.filter(pk=group.pk).delete()
        signals.students_changed.send(Classroom, classroom=classroom)
