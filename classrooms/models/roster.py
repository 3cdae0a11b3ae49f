"""Classrooms, their teachers and students, and tablets. No `__str__` names a child: logs use it."""

from datetime import date
from typing import Self

from django.db import models
from django.utils import timezone

from classrooms.models.accounts import Teacher
from classrooms.tokens import new_token


class Classroom(models.Model):
    class Grade(models.IntegerChoices):
        KINDERGARTEN = 0, "Kindergarten"
        FIRST = 1, "Grade 1"
        SECOND = 2, "Grade 2"
        THIRD = 3, "Grade 3"
        FOURTH = 4, "Grade 4"
        FIFTH = 5, "Grade 5"

    class Joining(models.TextChoices):
        NAME = "name", "They tap their name"
        PICTURES = (
            "pictures",
            "They tap their name and picture password, or scan their sign-in card",
        )

    name = models.CharField(max_length=60)
    grade = models.PositiveSmallIntegerField(choices=Grade)
    teachers = models.ManyToManyField(Teacher, through="Membership", related_name="classrooms")
    # In the address that tablets keep, to find the next session with no code.
    bookmark = models.CharField(max_length=64, unique=True, default=new_token)
    joining = models.CharField(max_length=10, choices=Joining, default=Joining.NAME)
    british_spellings = models.BooleanField(default=False)  # right beside the American ones
    # Lessons' codes, as the teacher has ordered them. Empty for the built-in order.
    lesson_order = models.JSONField(default=list, blank=True)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    class Role(models.TextChoices):
        OWNER = "owner", "Teacher"
        CO_TEACHER = "co-teacher", "Co-teacher"
        SPECIALIST = "specialist", "Specialist"  # reads reports, and nothing else

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="memberships")
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "teacher"], name="one_role_a_classroom")
        ]

    def __str__(self) -> str:
        return f"Membership {self.pk}"


class StudentQuerySet(models.QuerySet["Student"]):
    def enrolled(self) -> Self:
        return self.filter(archived_at=None)

    def present(self) -> Self:
        return self.enrolled().exclude(absent_on=timezone.localdate())


class Student(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    # Null puts them in the classroom's first group, so that nobody is ever without one.
    group = models.ForeignKey("Group", models.SET_NULL, null=True, blank=True, related_name="+")
    given = models.CharField("first name", max_length=60)
    family = models.CharField("last name", max_length=60, blank=True)
    # What classmates see: the first name, and as little more as tells namesakes apart.
    short_name = models.CharField(max_length=130)
    namesake_number = models.PositiveSmallIntegerField(default=0)  # 0 if the name is theirs alone
    # Their place in the class, by short name. Each database would sort the names its own way.
    position = models.PositiveSmallIntegerField(default=0)
    avatar = models.CharField("animal", max_length=20)
    extra_time = models.BooleanField(
        default=False, help_text="Their whole table gets twice as long, so nobody is singled out."
    )
    hide_timer = models.BooleanField(
        "hide the timer", default=False, help_text="Their tablet shows no sand timer."
    )
    always_coach = models.BooleanField(
        "second tries",
        default=False,
        help_text="In Pea Pods, they can always fix a misspelled word, whatever the rules.",
    )
    short_list = models.BooleanField(
        "a shorter list", default=False, help_text="They get half of each week’s words."
    )
    # The garden's flowers at the last merge of two records, each with the ids of its tries.
    merged_flowers = models.JSONField(default=dict, blank=True, editable=False)
    absent_on = models.DateField(null=True, blank=True)  # only that day, so it lapses by itself
    earlier_absences = models.JSONField(default=list, blank=True, editable=False)  # ISO dates
    joined_at = models.DateTimeField(null=True, blank=True)  # null if on the class's first list
    archived_at = models.DateTimeField(null=True, blank=True)

    objects = StudentQuerySet.as_manager()

    class Meta:
        ordering = ["position", "short_name", "pk"]

    def __str__(self) -> str:
        return f"Student {self.pk}"

    @property
    def full_name(self) -> str:
        """What adults see. No two in a classroom are the same."""
        name = f"{self.given} {self.family}".strip()
        return f"{name} ({self.namesake_number})" if self.namesake_number else name

    @property
    def is_absent(self) -> bool:
        return self.absent_on == timezone.localdate()

    @property
    def absences(self) -> set[date]:
        """The days on which they were marked absent, as far back as those are kept."""
        return {*map(date.fromisoformat, self.earlier_absences), *filter(None, [self.absent_on])}


class Card(models.Model):
    """A student's sign-in card. Its secrets are not hashed, since it must be printed again."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="card")
    token = models.CharField(max_length=64, unique=True, default=new_token)
    password = models.CharField(max_length=10)  # a digit a picture: its place in the list
    is_outdated = models.BooleanField(default=False)  # the printed one has another name or animal

    def __str__(self) -> str:
        return f"Card {self.pk}"


class KeptApart(models.Model):
    """Two students whom seating never puts at one table. The lower id comes first."""

    first = models.ForeignKey(Student, models.CASCADE, related_name="+")
    second = models.ForeignKey(Student, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["first", "second"], name="one_pair")]

    def __str__(self) -> str:
        return f"Pair {self.pk}"


class Tablet(models.Model):
    """A browser that students use. It is nobody until someone picks a name in a session."""

    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_joined_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Tablet {self.pk}"
