"""A classroom's spelling groups, and what each has been given week by week."""

from django.db import models

from classrooms.models.roster import Classroom, Student
from classrooms.models.word_lists import WordList


class Group(models.Model):
    """Students who learn the same words. A classroom always has at least one group."""

    # In no order that a child could read as a ranking.
    NAMES = ("Maple", "Willow", "Cedar", "Pine", "Birch")
    MAX_NAME_LENGTH = 20

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=MAX_NAME_LENGTH, default=NAMES[0])

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Week(models.Model):
    """A lesson or a list that a group was given. Its latest is "this week", however long ago."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="weeks")
    started_on = models.DateField()
    # At most one of these two is set. With neither, the group has no words.
    lesson = models.CharField(max_length=40, blank=True)  # a code in words.lessons
    word_list = models.ForeignKey(WordList, models.SET_NULL, null=True, related_name="weeks")
    # For Undo: the lesson's code and the list's id that were chosen earlier on the same day.
    replaced = models.JSONField(null=True)

    class Meta:
        ordering = ["started_on", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["group", "started_on"], name="one_week_a_day")
        ]

    def __str__(self) -> str:
        return f"Week {self.pk}"


class UntaughtRecord(models.Model):
    """The skills that a student's lessons had not reached, before a day on which that changed.

    Past terms are read from these, so that a new lesson, order or group does not rewrite them.
    """

    student = models.ForeignKey(Student, models.CASCADE, related_name="untaught_records")
    until = models.DateField()
    skills = models.JSONField(null=True)  # codes in words.skills; null if they had no lesson

    class Meta:
        ordering = ["until"]
        constraints = [
            models.UniqueConstraint(fields=["student", "until"], name="one_untaught_record_a_day")
        ]

    def __str__(self) -> str:
        return f"Untaught record {self.pk}"
