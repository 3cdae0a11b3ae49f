"""Locking a classroom for a change to its students, its words or its sessions."""

from classrooms.models import Classroom


def lock_classrooms(*classroom_ids: int) -> None:
    """Lock these classrooms until the transaction ends. Take it before any other lock.

    It does not hold up moves, which lock only their table. `no_key` lets rows that refer to the
    classroom go on being stored.
    """
    rows = Classroom.objects.filter(pk__in=classroom_ids).order_by("pk")
    list(rows.select_for_update(no_key=True).values_list("pk"))
