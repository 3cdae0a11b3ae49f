"""The words that a student has made, as they see them."""

from django.db.models import Max

from classrooms.models import Attempt, Student
from classrooms.word_lists.rulings import lexicon_for
from words.lexicon import Verdict


def collection_of(student: Student) -> list[str]:
    """The newest first."""
    made = student.attempts.filter(outcome=Attempt.Outcome.RIGHT, struck=False)
    newest = made.values("written").annotate(last=Max("pk")).order_by("-last")
    lexicon = lexicon_for(student.classroom_id)
    return [row["written"] for row in newest if lexicon.check(row["written"]) is Verdict.OK]
