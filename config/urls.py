from django.urls import include, path

from config import guide, views

handler400 = views.bad_request
handler500 = views.server_error

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("help/", guide.page, name="help"),
    path("help/<slug:topic>/", guide.page, name="help-topic"),
    path("help/images/<slug:picture>.png", guide.image, name="help-image"),
    path("", include("games.urls")),
    path("", include("classrooms.urls")),
]
