"""Rows about the machines, mostly for `status`. They hold no name, and are in no backup."""

from django.db import models


class Heartbeat(models.Model):
    part = models.CharField(max_length=20, primary_key=True)  # a queue's worker, or beat
    seen_at = models.DateTimeField()
    worked_at = models.DateTimeField()  # when it started, or last finished a task

    def __str__(self) -> str:
        return self.part


class FailedTask(models.Model):
    """One row for each task, so that one which fails every second hides no other."""

    name = models.CharField(max_length=200, primary_key=True)
    times = models.PositiveIntegerField()
    first_at = models.DateTimeField()
    last_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class LastBackup(models.Model):
    """Two rows at most: the last backup that was made, and the last that failed."""

    failed = models.BooleanField(primary_key=True)
    at = models.DateTimeField()
    file = models.TextField()
    reason = models.TextField(blank=True)  # why it failed

    def __str__(self) -> str:
        return self.file


class ClockReading(models.Model):
    """One row: what the computer's clock last said. See config/clock.py."""

    seen_at = models.DateTimeField()
    trusted_at = models.DateTimeField()  # the last reading that is not in doubt
    leapt_at = models.DateTimeField(null=True)  # the first that is

    def __str__(self) -> str:
        return f"Clock at {self.seen_at}"
