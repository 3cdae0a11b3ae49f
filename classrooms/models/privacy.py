"""The school's retention period, and notices of coming erasures."""

from django.db import models

from classrooms.models.roster import Classroom, Student


class School(models.Model):
    """The site's own choices, in one row."""

    class Retention(models.IntegerChoices):
        ONE_MONTH = 30, "30 days"
        THREE_MONTHS = 90, "90 days"
        SIX_MONTHS = 180, "180 days"
        ONE_YEAR = 365, "1 year"
        TWO_YEARS = 730, "2 years"
        FIVE_YEARS = 1826, "5 years"

    retention_days = models.PositiveSmallIntegerField(choices=Retention, default=Retention.ONE_YEAR)

    def __str__(self) -> str:
        return "School"

    @classmethod
    def current(cls) -> "School":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class ErasureNotice(models.Model):
    """An archived classroom, or one archived student of it, will soon be erased."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="erasure_notices")
    student = models.OneToOneField(Student, models.CASCADE, null=True, related_name="+")
    archived_at = models.DateTimeField()  # restoring and archiving again needs a new notice
    given_at = models.DateTimeField(null=True)  # when an adult was first shown it, or mailed it
    mailed = models.BooleanField(default=False)

    class Meta:
        ordering = ["archived_at", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["classroom"], condition=models.Q(student=None), name="one_notice"
            )
        ]

    def __str__(self) -> str:
        return f"Erasure notice {self.pk}"
