"""The demo's visitors. Each gets an account, so that the classrooms she makes are hers alone."""

from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Classroom, Membership, Teacher, WordList
from classrooms.privacy.erasure import erase_classroom

KEPT_FOR = timedelta(days=1)


@transaction.atomic
def create_visitor(sample: Classroom) -> Teacher:
    """Make an account with no password, which may teach the sample classroom."""
    visitor = Teacher(
        email=f"{uuid4().hex}@wordpods.invalid", name="Visitor", is_sample=True, is_visitor=True
    )
    visitor.set_unusable_password()
    visitor.save()
    Membership.objects.create(classroom=sample, teacher=visitor, role=Membership.Role.CO_TEACHER)
    return visitor


def erase_old_visitors() -> None:
    """Erase each visitor of over a day ago, with her own classrooms and word lists."""
    old = Teacher.objects.filter(is_visitor=True, last_login__lt=timezone.now() - KEPT_FOR)
    for visitor in old:
        with transaction.atomic():
            own = visitor.classrooms.filter(is_sample=False)
            WordList.objects.filter(
                Q(classroom__in=own) | Q(classroom=None), author=visitor
            ).delete()
            for classroom in own:
                erase_classroom(classroom)
            visitor.delete()
