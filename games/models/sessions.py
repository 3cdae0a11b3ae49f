"""Sessions and their tables."""

from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Classroom, Group, Student
from games.catalog import CATALOG
from games.engine.activity import AnyActivity

FORMAT = 1  # of the options, set-ups, snapshots, events and drafts that are stored as JSON
ABANDONED_AFTER = timedelta(hours=2)  # without any action by a person
SOLO_ABANDONED_AFTER = timedelta(days=14)  # Today stays on until then


def inactive_sessions(now: datetime) -> Q:
    """A filter for the sessions in which nobody has done anything for too long."""
    in_class = ~Q(mode="solo") & Q(acted_at__lte=now - ABANDONED_AFTER)
    return in_class | Q(acted_at__lte=now - SOLO_ABANDONED_AFTER)


class GameSession(models.Model):
    """One occasion of play in a classroom: its activity, settings, join code and status."""

    class Mode(models.TextChoices):
        CLASS = "class"  # students play on tablets
        TEAMS = "teams"  # on the projector alone
        SOLO = "solo"  # a day of Today: each student works alone, at tables of their own

    class Status(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        SUSPENDED = "put-away", "Put Away"  # stopped, to be reopened another day
        ENDED = "ended"

    OPEN = (Status.LOBBY, Status.PLAYING)

    class Seating(models.TextChoices):
        RANDOM = "random", "At random"
        LAST_TIME = "last-time", "As last time"
        BY_HAND = "by-hand", "By hand"
        PLANNED = "planned", "As planned"

    class PauseReason(models.TextChoices):
        """Why a session paused by itself. Each label is shown to the teacher."""

        CUT_OFF = "cut-off", "Paused, because no tablet was answering. Check the Wi-Fi."
        TIME_JUMPED = (
            "time-jumped",
            "Paused, because Wordpods slept or stopped, or the clock changed.",
        )

    class Timers(models.TextChoices):
        SHOWN = "shown", "Shown"
        HIDDEN = "hidden", "Hidden"
        OFF = "off", "Off"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sessions")
    # Whom it is for: see games.audience. The name outlasts the group, and is blank for the class.
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="sessions")
    group_name = models.CharField(max_length=20, blank=True, default="")
    # Of a check that was for only part of the class: who they were when it began.
    set_for = models.ManyToManyField(Student, related_name="checks_set")
    game = models.CharField(max_length=20)  # an activity's code in the catalog
    mode = models.CharField(max_length=10, choices=Mode)
    options = models.JSONField()  # for each new table
    # The check that this session gives to the students who missed it.
    makes_up = models.ForeignKey("self", models.CASCADE, null=True, related_name="make_ups")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    least_seats = models.PositiveSmallIntegerField()  # computer players, or teams, fill up to it
    seating = models.CharField(max_length=10, choices=Seating, default=Seating.RANDOM)
    code = models.CharField(max_length=8, blank=True)  # the join code, while students may join
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY, db_index=True)
    starts_on_joining = models.BooleanField(default=False)  # with no Start from the teacher
    paused = models.BooleanField(default=False)
    pause_reason = models.CharField(max_length=20, choices=PauseReason, blank=True, default="")
    gathering = models.BooleanField(default=False)  # reopened, and waiting for the class to rejoin
    locked = models.BooleanField(default=False)  # only existing participants may join
    muted = models.BooleanField(default=False)
    hints = models.BooleanField(default=True)
    timers = models.CharField(max_length=10, choices=Timers, default=Timers.SHOWN)
    # Where it could not be dealt from the week's words. The projector shows only the first.
    note = models.TextField(blank=True, default="")
    private_note = models.TextField(blank=True, default="")
    minutes = models.PositiveSmallIntegerField(null=True)  # from the start to the bell
    ends_at = models.DateTimeField(null=True)  # the bell
    # Of the teacher's recordings, so that screens read them only when they change.
    voice_version = models.CharField(max_length=16, blank=True, default="")
    version = models.PositiveIntegerField(default=0)  # see games.realtime.versions
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    taken_out_at = models.DateTimeField(null=True)  # when it was last reopened
    ended_at = models.DateTimeField(null=True)
    acted_at = models.DateTimeField(default=timezone.now)  # a person's last action, to a minute
    stamped_at = models.DateTimeField()  # the last heartbeat; see games.timers.watchdog

    class Meta:
        ordering = ["-created_at", "-pk"]
        constraints = [
            models.UniqueConstraint(fields=["code"], condition=~Q(code=""), name="one_code"),
            models.UniqueConstraint(
                fields=["classroom"],
                condition=Q(status__in=["lobby", "playing"], group_name="", makes_up=None)
                & ~Q(mode="solo"),
                name="one_open_for_a_class",
            ),
            models.UniqueConstraint(
                fields=["group"],
                condition=Q(status__in=["lobby", "playing"], makes_up=None),
                name="one_open_for_a_group",
            ),
            models.UniqueConstraint(
                fields=["makes_up"],
                condition=Q(status__in=["lobby", "playing"]),
                name="one_open_make_up",
            ),
            models.UniqueConstraint(
                fields=["classroom"],
                condition=Q(status="playing", mode="solo"),
                name="one_solo_session",
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.pk}"

    @property
    def activity(self) -> AnyActivity:
        return CATALOG[self.game]

    @property
    def is_check(self) -> bool:
        return self.activity.words_asked is not None and not self.is_solo

    @property
    def is_placement(self) -> bool:
        is_placement = self.activity.is_placement
        return bool(is_placement and is_placement(self.activity.rules.read_options(self.options)))

    @property
    def is_self_paced(self) -> bool:
        is_so = self.activity.is_self_paced
        return bool(is_so and is_so(self.activity.rules.read_options(self.options)))

    @property
    def title(self) -> str:
        if self.is_solo:
            return "Today"
        title = "Placement" if self.is_placement else self.activity.title
        title = f"{title}, {self.group_name}" if self.group_name else title
        return f"{title} (make-up)" if self.makes_up_id else title

    @property
    def is_for_deleted_group(self) -> bool:
        return bool(self.group_name) and self.group_id is None

    @property
    def reported_id(self) -> int:
        """The `session_id` of its attempts. A make-up's count with the check that was missed."""
        return self.makes_up_id or self.pk

    @property
    def activities(self) -> list[AnyActivity]:
        """The activities that its tables may play. In solo play, that is all of them."""
        return list(CATALOG.values()) if self.is_solo else [self.activity]

    @property
    def is_solo(self) -> bool:
        return self.mode == self.Mode.SOLO

    @property
    def seatings(self) -> list[tuple[str, str]]:
        """The Seating choices to offer. "As planned" needs planned tables."""
        has_plan = self.pk is not None and self.planned_tables.exists()
        return [way for way in self.Seating.choices if has_plan or way[0] != self.Seating.PLANNED]

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.PLAYING and not self.paused

    @property
    def has_heartbeat(self) -> bool:
        """Whether `stamped_at` is being kept up. Solo play has no timers, so it needs none."""
        return self.is_running and not self.is_solo

    @property
    def is_under_way(self) -> bool:
        """Whether its games have begun and not ended. It may be paused or suspended."""
        return self.status in (self.Status.PLAYING, self.Status.SUSPENDED)


class Table(models.Model):
    """A numbered group of up to four seats in a session. It plays one game after another."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=20)  # an activity's code: its session's, unless solo
    options = models.JSONField()  # in its session's format
    step = models.PositiveSmallIntegerField(null=True)  # its place, from 1, in one child's Today
    version = models.PositiveIntegerField(default=0)  # see games.realtime.versions

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["session", "number"], name="one_number")]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def activity(self) -> AnyActivity:
        return CATALOG[self.game]
