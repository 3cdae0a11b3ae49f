"""Who has joined a session, on which tablet, and who sits where."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Student, Tablet
from games.models.sessions import GameSession, Table


class Participant(models.Model):
    """A student who has joined a session, and the tablet that they play on."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="participants")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participants")
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, related_name="participants")
    # A random id, new each time that they sign in on a tablet. Their sittings there carry it.
    sign_in = models.CharField(max_length=20, blank=True, default="")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="participants")
    color = models.PositiveSmallIntegerField(default=0)  # an index into games.play.tables.COLORS
    # When they joined, or last began or stopped a solo activity. It is used to find idle tablets.
    chose_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_arrival"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["session", "student"], name="one_arrival")]

    def __str__(self) -> str:
        return f"Participant {self.pk}"


class JoinRequest(models.Model):
    """A student who waits at a tablet until the teacher lets them in."""

    class Reason(models.TextChoices):
        NAME_IN_USE = "name-in-use"
        PICTURES = "pictures"  # they cannot give their picture password
        NOT_LISTED = "not-listed"  # they have a card, but are marked absent or the game is locked

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="join_requests")
    student = models.ForeignKey(Student, models.CASCADE, related_name="join_requests")
    tablet = models.ForeignKey(Tablet, models.CASCADE, related_name="join_requests")
    reason = models.CharField(max_length=20, choices=Reason)
    sharing = models.BooleanField()  # they would play beside those who are on that tablet

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["session", "tablet"], name="one_request")]

    def __str__(self) -> str:
        return f"Join request {self.pk}"


class Sitting(models.Model):
    """One player's time in one seat, on one tablet. It says whose work the seat's moves are.

    The seat's current sitting has no `left_at`. See games.sessions.corrections.
    """

    class Kind(models.TextChoices):
        STUDENT = "student"
        COMPUTER = "computer"
        TEAM = "team"

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings")
    seat = models.PositiveSmallIntegerField()
    color = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="sittings")
    # The name that was picked on the tablet, if the teacher has given the sitting to another.
    joined_as = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")
    sign_in = models.CharField(max_length=20, blank=True, default="")  # see Participant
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
    """The session that a tablet last joined, by which it remembers its classroom.

    It names no student, and stays after the tablet's participants are gone.
    """

    tablet = models.OneToOneField(Tablet, models.CASCADE, related_name="last_visit")
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="last_visits")

    def __str__(self) -> str:
        return f"Last visit {self.pk}"
