"""Routes for exporting and erasing a student."""

from django.urls import path

from classrooms.privacy import views

urlpatterns = [
    path("students/<int:student_id>/export/", views.export_student, name="export-student"),
    path("students/<int:student_id>/erase/", views.erase_student, name="erase-student"),
]
