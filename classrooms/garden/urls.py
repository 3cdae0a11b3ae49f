"""The URL of a child's garden for teachers. The child's own is in games/urls.py."""

from django.urls import path

from classrooms.garden import views

urlpatterns = [
    path("students/<int:student_id>/report/garden/", views.student_garden, name="student-garden")
]
