"""Pairs of students whom seating keeps apart."""

from django.db.models import Q, QuerySet

from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, KeptApart, Student


def keep_apart(one: Student, other: Student) -> None:
    if one == other or one.classroom_id != other.classroom_id:
        raise ServiceError("Choose two different students of this classroom.")
    first, second = sorted((one.pk, other.pk))
    KeptApart.objects.get_or_create(first_id=first, second_id=second)


def allow_together(*, classroom: Classroom, pair_id: int) -> None:
    pairs_in(classroom).filter(pk=pair_id).delete()


def pairs_in(classroom: Classroom) -> QuerySet[KeptApart]:
    pairs = KeptApart.objects.filter(first__classroom=classroom)
    return pairs.select_related("first", "second").order_by("pk")


def pairs_of(student: Student) -> QuerySet[KeptApart]:
    return KeptApart.objects.filter(Q(first=student) | Q(second=student))
