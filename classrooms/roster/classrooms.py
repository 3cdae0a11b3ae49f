"""Creating, archiving and restoring a classroom, and replacing its bookmark."""

from django.db import transaction
from django.utils import timezone

from classrooms import signals
from classrooms.models import Classroom, Membership, Teacher
from classrooms.tokens import new_token


@transaction.atomic
def archive_classroom(classroom: Classroom) -> None:
    if classroom.archived_at is None:
        signals.classroom_closing.send(Classroom, classroom=classroom)
        classroom.archived_at = timezone.now()
        classroom.save(update_fields=["archived_at"])


def restore_classroom(classroom: Classroom) -> None:
    classroom.archived_at = None
    classroom.save(update_fields=["archived_at"])


@transaction.atomic
def replace_bookmark(classroom: Classroom) -> None:
    classroom.bookmark = new_token()
    classroom.save(update_fields=["bookmark"])
    signals.bookmark_replaced.send(Classroom, classroom=classroom)


@transaction.atomic
def create_classroom(
    *, teacher: Teacher, name: str, grade: int, is_sample: bool = False
) -> Classroom:
    classroom = Classroom.objects.create(name=name, grade=grade, is_sample=is_sample)
    classroom.groups.create()
    Membership.objects.create(classroom=classroom, teacher=teacher, role=Membership.Role.OWNER)
    return classroom
