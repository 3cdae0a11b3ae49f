"""Tables that the teacher planned before anyone joined."""

from django.db import models

from classrooms.models import Student
from games.models.sessions import GameSession


class PlannedTable(models.Model):
    """A table of a session's plan, with the options that were tailored for its students."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="planned_tables")
    number = models.PositiveSmallIntegerField()
    options = models.JSONField()  # in its session's format

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["session", "number"], name="one_plan")]

    def __str__(self) -> str:
        return f"Planned table {self.number}"


class PlannedSeat(models.Model):
    """A student who is expected at a planned table."""

    table = models.ForeignKey(PlannedTable, models.CASCADE, related_name="seats")
    student = models.ForeignKey(Student, models.CASCADE, related_name="planned_seats")
    skills = models.JSONField(default=dict)  # this student's weight for each skill or pattern

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Planned seat {self.pk}"
