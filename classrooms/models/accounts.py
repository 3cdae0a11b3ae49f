"""Teachers, their one-time links, and the wrong guesses that the throttle counts."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class TeacherManager(BaseUserManager["Teacher"]):
    def get_by_natural_key(self, username: str | None) -> "Teacher":
        return self.get(email=(username or "").strip().lower())

    def real(self) -> models.QuerySet["Teacher"]:
        return self.filter(is_sample=False).order_by("name", "pk")


class Teacher(AbstractBaseUser):
    email = models.EmailField(unique=True)  # in lower case
    name = models.CharField(max_length=80)
    runs_site = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)  # of the demo: its teacher, or a visitor
    is_visitor = models.BooleanField(default=False)  # erased after a day
    is_active = models.BooleanField(default=True)
    password_link_pending_since = models.DateTimeField(null=True, blank=True)  # by mail

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """A one-time link that makes an account, opens a classroom or sets a password."""

    class Purpose(models.TextChoices):
        FIRST_TEACHER = "first-teacher"
        COLLEAGUE = "colleague"
        PASSWORD = "password"

    purpose = models.CharField(max_length=20, choices=Purpose)
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    email = models.EmailField(blank=True)  # whom it is for, in lower case
    made_by = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="invitations")
    classroom = models.ForeignKey(
        "Classroom", models.CASCADE, null=True, related_name="invitations"
    )
    role = models.CharField(max_length=20, blank=True)  # in that classroom

    class Meta:
        ordering = ["email", "pk"]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class WrongGuess(models.Model):
    """A failed guess, counted for a few minutes. It holds neither the guess nor who made it."""

    counter = models.CharField(max_length=64, db_index=True)  # a keyed hash
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Wrong guess {self.pk}"
