"""Students' attempts, the reports built from them, and teachers' overrides."""

from django.db import models

from classrooms.models.roster import Classroom, Student

REPORT_FORMAT = 4  # raise it when what a report holds changes, and every stored one is rebuilt
MAX_FAILURES = 3  # then the sweep leaves a report or a job alone, until it is asked for again


class Attempt(models.Model):
    """One answer by one student. Every report can be rebuilt from attempts."""

    class Task(models.TextChoices):
        SPELLING = "spelling"  # a word of the child's own choosing
        BLEND_BUILDING = "blend-building"  # a blend joined to an ending
        BLEND_QUESTION = "blend-question"  # the blend picked from three; in older attempts only
        DICTATION = "dictation"  # a word that was read aloud

    class Outcome(models.TextChoices):
        RIGHT = "right"
        WRONG = "wrong"
        PASSED_OVER = "passed-over"  # a blend put back although it made this word
        UNANSWERED = "unanswered"  # a check asked for the word, and nothing was written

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
    # How much was given, as games.engine.practice.Support numbers it. Above 0, it is `aided`.
    support = models.PositiveSmallIntegerField(default=0)
    rare = models.BooleanField()  # a real word, but more likely luck than spelling
    practice = models.BooleanField(default=False)  # in no check: Today, or a bonus word
    bonus = models.BooleanField(default=False)  # a dictated word that was asked for during a game
    placement = models.BooleanField(default=False)
    follow_up = models.BooleanField(default=False)  # a check's word for this child alone
    struck = models.BooleanField(default=False)
    # Apart from `struck`, so that counting a session again leaves single attempts struck.
    session_struck = models.BooleanField(default=False)
    # The teacher says that it is a real attempt, although its session's answers look random.
    vouched = models.BooleanField(default=False)
    # Where it came from, in the numbers of whatever was played.
    session_id = models.BigIntegerField(db_index=True)
    sitting = models.BigIntegerField(db_index=True)  # one child's stay in one seat
    origin = models.CharField(max_length=60, unique=True)
    # The id of the classroom where it was made, once its student has moved on from there.
    former_classroom = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["made_at", "pk"]
        indexes = [
            models.Index(fields=["student", "made_at"], name="attempts_by_student_and_time"),
            # Partial, or SQLite would look for nulls in it, and so read the whole school's.
            models.Index(
                fields=["former_classroom"],
                condition=models.Q(former_classroom__isnull=False),
                name="attempts_of_moved_students",
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"


class Report(models.Model):
    """A student's latest report, and whether a newer one is pending."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="report")
    content = models.JSONField(null=True)  # what a class's pages need, so it is kept small
    detail = models.JSONField(null=True)  # what only the student's own pages need
    format = models.PositiveSmallIntegerField(default=1)
    built_at = models.DateTimeField(null=True)
    pending_since = models.DateTimeField(null=True, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)  # since it was last asked for

    def __str__(self) -> str:
        return f"Report {self.pk}"

    @property
    def is_outdated(self) -> bool:
        """Whether its content is of another format, and so must not be decoded."""
        return self.format != REPORT_FORMAT

    @property
    def has_failed(self) -> bool:
        return self.failures >= MAX_FAILURES

    @property
    def is_pending(self) -> bool:
        return (self.pending_since is not None or self.is_outdated) and not self.has_failed


class ReportJob(models.Model):
    """One student's part of a slow report, and soon its result. See classrooms.reports.jobs."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="report_jobs")
    type = models.CharField(max_length=30)
    parameters = models.CharField(max_length=100, blank=True)  # such as a date range
    requested_at = models.DateTimeField(auto_now_add=True)
    built_at = models.DateTimeField(null=True)
    result = models.BinaryField(default=b"")
    fingerprint = models.CharField(max_length=64, blank=True)  # of what it was built from
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "type", "parameters"], name="one_report_job")
        ]

    def __str__(self) -> str:
        return f"Report job {self.pk}"

    @property
    def has_failed(self) -> bool:
        return self.failures >= MAX_FAILURES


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


class Term(models.Model):
    """A part of a classroom's year. Reports give each status as of its last day."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="terms")
    name = models.CharField(max_length=40)
    first = models.DateField()
    last = models.DateField()

    class Meta:
        ordering = ["first", "pk"]

    def __str__(self) -> str:
        return self.name
