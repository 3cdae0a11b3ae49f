"""Each student's parent page, and the links that open it."""

from django.db import models

from classrooms.models.accounts import Teacher
from classrooms.models.roster import Student


class ParentPage(models.Model):
    """What the teacher has chosen for one child's page. With no row, the defaults hold."""

    class Language(models.TextChoices):
        ENGLISH = "en", "English"
        SPANISH = "es", "Español"

    student = models.OneToOneField(Student, models.CASCADE, related_name="parent_page")
    shared = models.BooleanField(default=False)  # while it is off, the student has no links
    language = models.CharField(max_length=10, choices=Language, default=Language.ENGLISH)
    note = models.TextField(blank=True)
    note_by = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="+")
    note_on = models.DateField(null=True)

    def __str__(self) -> str:
        return f"Parent page {self.pk}"


class ParentLink(models.Model):
    student = models.ForeignKey(Student, models.CASCADE, related_name="parent_links")
    label = models.CharField(max_length=30, default="Family")  # whom it is for
    seed = models.CharField(max_length=64, default="")  # with the secret key, gives the token
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    opened_at = models.DateTimeField(null=True)  # the last time

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Parent link {self.pk}"
