"""A child's garden as their teachers see it, with the pattern behind each plant."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.garden.drawing import describe_plant, draw_plant
from classrooms.garden.services import garden_of


@hide_while_projecting
@require_GET
def student_garden(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_reader(request, student_id)
    garden = garden_of(student)
    context = {
        "classroom": student.classroom,
        "tab": "Reports",
        "student": student,
        "dates": "",  # a garden is of all time, so its links carry no date range
        "plants": [
            (plant, draw_plant(plant), describe_plant(plant), garden.words_of(plant))
            for plant in garden.plants
        ],
    }
    return render(request, "classrooms/garden/student_garden.html", context)
