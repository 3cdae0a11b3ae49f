from django.urls import include, path

from config import views

handler400 = views.bad_request
handler500 = views.server_error

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("", include("games.urls")),
    path("", include("classrooms.urls")),
]
