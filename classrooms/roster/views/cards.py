"""Students' cards, to print."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from classrooms import access
from classrooms.addresses import origin_choice
from classrooms.decorators import hide_while_projecting
from classrooms.models import Card, Classroom, Student
from classrooms.roster import cards
from classrooms.sample import forbid_in_sample_classroom


@hide_while_projecting
@require_GET
def class_cards(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    only = request.GET.getlist("only")
    chosen = [each for each in classroom.students.enrolled() if not only or str(each.pk) in only]
    return _sheet(request, classroom, chosen, only=only)


@hide_while_projecting
@require_GET
def student_card(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    return _sheet(request, student.classroom, [student], student=student)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def replace_card(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    cards.replace_card(student)
    messages.success(
        request,
        "The old card and its pictures no longer work, and its tablet is signed out. "
        "Print this one.",
    )
    return redirect("student-card", student.pk)


def _sheet(
    request: HttpRequest, classroom: Classroom, students: Sequence[Student], **extra: object
) -> HttpResponse:
    origins = origin_choice(request)
    working = [each for each in students if not (each.archived_at or classroom.archived_at)]
    context = {
        "classroom": classroom,
        "tab": "Students",
        "origins": origins,
        "cards": [
            _face(student, card, origins.chosen)
            for student, card in zip(working, cards.cards_to_print(working), strict=True)
        ],
        **extra,
    }
    return render(request, "classrooms/roster/cards.html", context)


def _face(student: Student, card: Card, origin: str) -> dict[str, object]:
    return {
        "student": student,
        "address": origin + reverse("card", args=[card.token]),
        "pictures": [(icon, cards.PICTURE_NAMES[icon]) for icon in cards.pictures_on(card)],
    }
