"""Who has come, on which tablet, and who sits where."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Student, Tablet
from games.models.sessions import GameSession, Table


class Participant(models.Model):
    """A student who has joined a session, and the tablet that speaks for them."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="participants")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participants")
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, related_name="participants")
    # Another tablet that asks for this name, until the teacher says yes or no.
    claimed_by = models.ForeignKey(Tablet, models.SET_NULL, null=True, related_name="claims")
    claim_shares = models.BooleanField(default=False)  # beside those already on that tablet
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="participants")
    color = models.PositiveSmallIntegerField(default=0)
    questions_answered = models.PositiveIntegerField(default=0)
    chose_at = models.DateTimeField(default=timezone.now)  # to come, or what to play alone

    class Meta:
        db_table = "games_arrival"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["session", "student"], name="one_arrival")]

    def __str__(self) -> str:
        return f"Participant {self.pk}"


class Sitting(models.Model):
    """Who sat in a seat, and when. Games know only seats."""

    class Kind(models.TextChoices):
        STUDENT = "student"
        COMPUTER = "computer"
        TEAM = "team"

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings")
    seat = models.PositiveSmallIntegerField()
    color = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="sittings")
    started_at = models.DateTimeField()
    left_at = models.DateTimeField(null=True)

    class Meta:
        db_table = "games_occupancy"
        ordering = ["seat", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["table", "seat"], condition=Q(left_at=None), name="one_in_a_seat"
            )
        ]

    def __str__(self) -> str:
        return f"Sitting {self.pk}"


class LastVisit(models.Model):
    """The session that a tablet last joined. It names no child, and outlives their participant."""

    tablet = models.OneToOneField(Tablet, models.CASCADE, related_name="last_visit")
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="last_visits")

    def __str__(self) -> str:
        return f"Last visit {self.pk}"
