"""The site's routes, and the least that a Django view can do. A move's cost is set against it."""

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path
from django.utils import timezone

from classrooms.models import Teacher
from config import urls

_LINE = Template("<p>Seen at {{ now }}.</p>")


@login_not_required
def bare(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    Teacher.objects.filter(pk=request.session[SESSION_KEY]).update(last_login=now)
    return HttpResponse(_LINE.render(Context({"now": now.isoformat()})))


handler400, handler500 = urls.handler400, urls.handler500
urlpatterns = [path("bare/", bare), *urls.urlpatterns]
