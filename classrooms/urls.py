"""Includes each feature's routes."""

from django.urls import include, path

urlpatterns = [
    path("", include("classrooms.accounts.urls")),
    path("", include("classrooms.families.urls")),
    path("", include("classrooms.garden.urls")),
    path("", include("classrooms.privacy.urls")),
    path("", include("classrooms.reports.urls")),
    path("", include("classrooms.roster.urls")),
    path("", include("classrooms.weeks.urls")),
    path("classrooms/<int:classroom_id>/words/", include("classrooms.word_lists.urls")),
]
