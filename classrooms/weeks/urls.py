"""Routes for a classroom's groups, their weeks, and the order of its lessons."""

from django.urls import path

from classrooms.weeks.views import groups, lessons

_class = "classrooms/<int:classroom_id>/"

urlpatterns = [
    path(f"{_class}groups/", groups.edit_groups, name="groups"),
    path(f"{_class}week/next/", lessons.next_lesson, name="next-lesson"),
    path(f"{_class}week/undo/", lessons.undo_week, name="undo-week"),
    path(f"{_class}lessons/", lessons.lesson_order, name="lesson-order"),
    path("groups/<int:group_id>/week/", lessons.choose_week, name="choose-week"),
    path("groups/<int:group_id>/delete/", groups.delete_group, name="delete-group"),
]
