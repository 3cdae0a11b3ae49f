"""Games and their events."""

from datetime import timedelta

from django.db import models
from django.db.models import Q

from games.models.sessions import FORMAT, Table


class Game(models.Model):
    """One game at a table.

    Its set-up and its events are the record. The snapshot only saves replaying them.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="games")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    setup = models.JSONField()
    seed = models.CharField(max_length=64)
    snapshot = models.JSONField()
    version = models.PositiveIntegerField(default=0)  # how many events there are
    moves_made = models.JSONField()  # by seat; a move must carry its seat's count, so none repeats
    setbacks = models.JSONField(default=dict)  # by sitting id: the streak of "wrong" and "stuck"
    bonuses = models.JSONField(default=dict)  # by sitting id: see games.play.bonuses
    misses = models.JSONField(default=dict)  # by sitting id: see games.play.misses
    drafts = models.JSONField(default=dict)  # by sitting id: see games.play.drafts
    contributors = models.JSONField(default=list)  # the ids of the sittings that tried a word
    holders = models.JSONField(default=list)  # the ids of the sittings that hold a shared tablet
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    # It has finished, and its session has yet to act on that. See lifecycle.handle_finished_games.
    finish_pending = models.BooleanField(default=False)
    broken = models.BooleanField(default=False)  # an error ended it, so it is not shown

    # What the timer is timing, as "phase key/tablet turn". When it changes, the timer restarts.
    clock = models.CharField(max_length=40, blank=True)
    time_allowed = models.DurationField(null=True)  # the timer's full length; null if untimed
    deadline = models.DateTimeField(null=True, db_index=True)
    time_left = models.DurationField(null=True)  # in the deadline's place, while paused
    bots_due = models.DateTimeField(null=True, db_index=True)  # when computer players next move
    # The table's pace, for the bell. Breaks and pauses are left out.
    time_played = models.DurationField(default=timedelta)
    playing_since = models.DateTimeField(null=True)  # time since then is not yet in `time_played`

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["table"], condition=Q(finish_pending=True), name="finish_pending")
        ]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def phase_key(self) -> str:
        """The key of the current phase, without reading the snapshot."""
        return self.clock.rpartition("/")[0]


class GameEvent(models.Model):
    """One thing that happened in a game. Replaying them by number rebuilds its state."""

    class Cause(models.TextChoices):
        PLAYER = "player"
        COMPUTER = "computer"
        TEACHER = "teacher"
        BELL = "bell"
        TIMER = "timer"  # a Celery task
        WATCHDOG = "watch", "Watch"  # the web process, standing in for a Celery worker

    game = models.ForeignKey(Game, models.CASCADE, related_name="events")
    number = models.PositiveIntegerField()
    data = models.JSONField()  # in its game's format
    cause = models.CharField(max_length=10, choices=Cause)
    at = models.DateTimeField()
    # How long after it was due a deadline was acted on. Only the first event of that step has it.
    late = models.DurationField(null=True)

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["at"], condition=Q(late__isnull=False), name="timers_rung")]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_event")]

    def __str__(self) -> str:
        return f"Event {self.number} of game {self.game_id}"
