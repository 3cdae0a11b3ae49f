"""Routes for the privacy page, and for exporting and erasing records."""

from django.urls import path

from classrooms.privacy import views

urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("classrooms/<int:classroom_id>/export/", views.export_classroom, name="export-classroom"),
    path("school/teachers/<int:teacher_id>/erase/", views.erase_adult, name="erase-adult"),
    path("students/<int:student_id>/export/", views.export_student, name="export-student"),
    path("students/<int:student_id>/erase/", views.erase_student, name="erase-student"),
]
