"""Personal cards: a QR code and a picture password, for children who cannot type."""

import secrets
from collections.abc import Sequence

from django.db import transaction

from classrooms import signals
from classrooms.models import Card, Classroom, Student
from classrooms.tokens import new_token

# Printed cards depend on this order. Each has its own outline, for black-and-white printers.
PICTURE_NAMES = {
    "treasure-0": "crown",
    "treasure-1": "key",
    "treasure-2": "shell",
    "treasure-3": "gem",
    "treasure-4": "anchor",
    "treasure-6": "star",
    "robot": "robot",
    "book": "book",
    "flag": "flag",
}
PICTURES = tuple(PICTURE_NAMES)
PASSWORD_LENGTH = 3


def card_of(student: Student) -> Card:
    return cards_of([student])[0]


def cards_of(students: Sequence[Student]) -> list[Card]:
    """Return each student's card, creating those that are missing."""
    theirs = Card.objects.filter(student__in=students)
    cards = {card.student_id: card for card in theirs}
    if lacking := [student for student in students if student.pk not in cards]:
        new = [Card(student=student, password=_new_password()) for student in lacking]
        Card.objects.bulk_create(new, ignore_conflicts=True)
        cards = {card.student_id: card for card in theirs.all()}
    return [cards[student.pk] for student in students]


@transaction.atomic
def replace_card(student: Student) -> None:
    """Give the student a new code and new pictures, so that the old card opens nothing."""
    signals.card_replaced.send(Student, student=student)
    old = card_of(student)
    while (password := _new_password()) == old.password:
        pass
    Card.objects.filter(pk=old.pk).update(token=new_token(), password=password)


def mark_outdated(student: Student) -> None:
    """Note that the student's printed card shows another name or animal. It still works."""
    Card.objects.filter(student=student).update(is_outdated=True)


def cards_to_print(students: Sequence[Student]) -> list[Card]:
    """Return the students' cards, and take them as printed."""
    Card.objects.filter(student__in=students, is_outdated=True).update(is_outdated=False)
    return cards_of(students)


def students_needing_cards(classroom: Classroom) -> list[Student]:
    """Return those whose card is outdated, or who have none in a class that uses cards."""
    students = list(classroom.students.enrolled().select_related("card"))
    lacking = [student for student in students if not hasattr(student, "card")]
    uses_cards = classroom.joining == Classroom.Joining.PICTURES or 2 * len(lacking) < len(students)
    return [each for each in students if (uses_cards if each in lacking else each.card.is_outdated)]


def pictures_on(card: Card) -> list[str]:
    return [PICTURES[int(digit)] for digit in card.password]


def student_for_card(token: str) -> Student | None:
    students = Student.objects.enrolled().filter(classroom__archived_at=None)
    return students.select_related("classroom").filter(card__token=token).first()


def archived_student_for_card(token: str) -> Student | None:
    """Return a card's student if they or their classroom is archived, to say so."""
    students = Student.objects.exclude(archived_at=None, classroom__archived_at=None)
    return students.filter(card__token=token).first()


def is_picture_password(student: Student, pictures: Sequence[str]) -> bool:
    card = Card.objects.filter(student=student).first()
    return card is not None and pictures_on(card) == list(pictures)


def _new_password() -> str:
    """Return a random picture password. No picture repeats, so a double tap is never in one."""
    places = secrets.SystemRandom().sample(range(len(PICTURES)), PASSWORD_LENGTH)
    return "".join(map(str, places))
