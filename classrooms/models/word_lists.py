"""Teachers' spelling lists, and their rulings on single words."""

from django.db import models
from django.utils import timezone

from classrooms.models.accounts import Teacher
from classrooms.models.roster import Classroom


class WordList(models.Model):
    """A classroom's spelling list. Its author keeps it when that classroom is erased."""

    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="word_lists")
    author = models.ForeignKey(Teacher, models.CASCADE, related_name="word_lists")
    name = models.CharField(max_length=60)
    words = models.JSONField(default=list)  # her own, in her order
    sentences = models.JSONField(default=dict)  # by word
    skills = models.JSONField(default=list)  # codes in words.skills
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "-pk"]

    def __str__(self) -> str:
        return self.name


class WordRuling(models.Model):
    """A word that a teacher accepted or refused, overriding the dictionary."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="rulings")
    word = models.CharField(max_length=30)
    accepted = models.BooleanField()
    corrected = models.JSONField(default=list)  # the ids of the attempts that it marked right
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["word"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "word"], name="one_ruling_a_word")
        ]

    def __str__(self) -> str:
        return self.word


class Recording(models.Model):
    """A teacher's own voice, saying a word or a sentence for one classroom."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="recordings")
    text = models.CharField(max_length=200)
    key = models.CharField(max_length=16)  # of the text: see words.dictation.key_for
    token = models.CharField(max_length=32, unique=True)  # its address, which a new take changes
    seconds = models.FloatField()
    recorded_at = models.DateTimeField(default=timezone.now)
    audio = models.BinaryField()  # a WAV file; last, so that SQLite can read the rest without it

    class Meta:
        ordering = ["recorded_at", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "key"], name="one_recording_a_text")
        ]

    def __str__(self) -> str:
        return self.text
