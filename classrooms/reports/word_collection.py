"""The words that a student has made, as they see them."""

from django.db.models import Max

from classrooms.models import Attempt, Student
from classrooms.reports.learner.evidence import FIRST_SOUND
from classrooms.word_lists.rulings import lexicon_for
from words.entries import is_blocked, is_known


def collection_of(student: Student) -> list[str]:
    """The newest first."""
    made = student.attempts.filter(outcome=Attempt.Outcome.RIGHT, struck=False)
    made = made.exclude(support=FIRST_SOUND)
    newest = made.values("written").annotate(last=Max("pk")).order_by("-last")
    lexicon = lexicon_for(student.classroom_id)
    words = (row["written"] for row in newest)
    return [word for word in words if is_known(word, lexicon) and not is_blocked(word, lexicon)]
