"""Saving and deleting a teacher's own recordings of words and sentences."""

from enum import StrEnum

from django.db import transaction
from django.db.models import Sum

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Recording
from classrooms.tokens import new_token
from classrooms.word_lists.validation import MAX_SENTENCE_LENGTH
from words import wav
from words.dictation import key_for
from words.entries import is_entry, tidy

MAX_MINUTES = 30  # in a classroom, which is 58 MB
_SHORTEST_SECONDS = 0.2  # so that the limit on minutes also limits the rows


class Kind(StrEnum):
    WORD = "word"
    SENTENCE = "sentence"

    @property
    def max_seconds(self) -> int:
        return 5 if self is Kind.WORD else 15


def is_recordable(kind: Kind, text: str) -> bool:
    if kind is Kind.WORD:
        return is_entry(text)
    return 0 < len(text) <= MAX_SENTENCE_LENGTH and tidy(text).isprintable()


@transaction.atomic
def save_recording(classroom: Classroom, kind: Kind, text: str, data: bytes) -> None:
    """Store a WAV file as the class's recording of a text, in place of any earlier one."""
    samples = _samples_of(data, kind)
    seconds = len(samples) / wav.BYTES_PER_SECOND
    lock_classrooms(classroom.pk)
    classroom.recordings.filter(key=key_for(text)).delete()
    if minutes_used(classroom) + seconds / 60 > MAX_MINUTES:
        raise ServiceError(
            f"A classroom can keep {MAX_MINUTES} minutes of your voice. "
            "Delete some under “All your recordings” first."
        )
    Recording.objects.create(
        classroom=classroom,
        text=text,
        key=key_for(text),
        token=new_token(),
        seconds=seconds,
        audio=wav.as_wav(samples),
    )
    signals.recordings_changed.send(Classroom, classroom=classroom)


@transaction.atomic
def delete_recording(classroom: Classroom, token: str) -> None:
    """Delete one take. If it has been replaced since the page was drawn, the newer one stays."""
    lock_classrooms(classroom.pk)
    if classroom.recordings.filter(token=token).delete()[0]:
        signals.recordings_changed.send(Classroom, classroom=classroom)


def minutes_used(classroom: Classroom) -> float:
    seconds: float = classroom.recordings.aggregate(all=Sum("seconds", default=0))["all"]
    return seconds / 60


def _samples_of(data: bytes, kind: Kind) -> bytes:
    try:
        samples = wav.samples_in(data)
    except ValueError:
        raise ServiceError("That recording could not be read. Try again.") from None
    seconds = len(samples) / wav.BYTES_PER_SECOND
    if seconds > kind.max_seconds + 1:  # a page's timer stops it a little late
        raise ServiceError(f"That is too long. A {kind} may take {kind.max_seconds} seconds.")
    if seconds < _SHORTEST_SECONDS or wav.is_silent(samples):
        raise ServiceError("Nothing was heard. Move closer, and try again.")
    return samples
