"""Students' attempts, the reports built from them, and teachers' overrides."""

from django.db import models

from classrooms.models.roster import Classroom, Student


class Attempt(models.Model):
    """One answer by one student. Every report can be rebuilt from attempts."""

    class Task(models.TextChoices):
        SPELLING = "spelling"  # a word of the child's own choosing
        BLEND_BUILDING = "blend-building"  # a blend joined to an ending
        BLEND_QUESTION = "blend-question"  # practice: the blend picked from three
        DICTATION = "dictation"  # a word that was read aloud

    class Outcome(models.TextChoices):
        RIGHT = "right"
        WRONG = "wrong"
        PASSED_OVER = "passed-over"  # a blend put back although it made this word

    class Intent(models.TextChoices):
        UNKNOWN = "unknown"
        ASSUMED = "assumed"  # a real word is taken to be the one meant
        KNOWN = "known"  # the task named the word
        GUESSED = "guessed"  # our guess, which nobody confirmed: it counts toward no feature
        CONFIRMED = "confirmed"  # the child picked it
        DECLINED = "declined"  # the child answered "something else"
        CORRECTED = "corrected"  # the teacher said

    student = models.ForeignKey(Student, models.CASCADE, related_name="attempts")
    made_at = models.DateTimeField()
    task = models.CharField(max_length=20, choices=Task)
    outcome = models.CharField(max_length=20, choices=Outcome)
    written = models.CharField(max_length=40)
    intended = models.CharField(max_length=40, blank=True)
    intent = models.CharField(max_length=20, choices=Intent)
    laid = models.JSONField()  # the places in `written` of the child's own letters
    given = models.CharField(max_length=40, blank=True)  # the letters that were there already
    choices = models.JSONField()  # the letters or blends in hand
    blend = models.CharField(max_length=5, blank=True)
    finished = models.BooleanField()  # false when time ran out first
    first_try = models.BooleanField()
    aided = models.BooleanField()
    rare = models.BooleanField()  # a real word, but more likely luck than spelling
    struck = models.BooleanField(default=False)
    # Apart from `struck`, so that counting a session again leaves single attempts struck.
    session_struck = models.BooleanField(default=False)
    # Where it came from, in the numbers of whatever was played.
    session_id = models.BigIntegerField(db_index=True)
    sitting = models.BigIntegerField(db_index=True)  # one child's stay in one seat
    origin = models.CharField(max_length=60, unique=True)

    class Meta:
        ordering = ["made_at", "pk"]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"


class Report(models.Model):
    """A student's latest report, and whether a newer one is pending."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="report")
    content = models.JSONField(null=True)
    format = models.PositiveSmallIntegerField(default=1)
    built_at = models.DateTimeField(null=True)
    owed_since = models.DateTimeField(null=True, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)  # since it was last asked for

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Overrule(models.Model):
    """A status that the teacher set. It stands until she takes it back."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="overrules")
    strand = models.CharField(max_length=20)
    skill = models.CharField(max_length=40)
    status = models.CharField(max_length=20)
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["student", "strand", "skill"], name="one_overrule")
        ]

    def __str__(self) -> str:
        return f"Overrule {self.pk}"


class UntaughtSkill(models.Model):
    """A skill that this class has not been taught yet, so that nobody needs help with it."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="untaught")
    skill = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "skill"], name="one_untaught")]

    def __str__(self) -> str:
        return self.skill
