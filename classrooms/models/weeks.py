"""A classroom's spelling groups, and what each has been given week by week."""

from django.db import models

from classrooms.models.roster import Classroom
from classrooms.models.word_lists import WordList


class Group(models.Model):
    """Students who learn the same words. A classroom always has at least one group."""

    # In no order that a child could read as a ranking.
    NAMES = ("Maple", "Willow", "Cedar", "Pine", "Birch")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=20, default=NAMES[0])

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

    class Meta:
        ordering = ["started_on", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["group", "started_on"], name="one_week_a_day")
        ]

    def __str__(self) -> str:
        return f"Week {self.pk}"
