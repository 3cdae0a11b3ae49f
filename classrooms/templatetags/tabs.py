"""The tabs above a classroom's pages, and the notice under them while it is archived."""

from dataclasses import dataclass

from django import template
from django.http import HttpRequest
from django.urls import reverse

from classrooms import access
from classrooms.models import Classroom

register = template.Library()

_REPORTS = {"Reports": "class-reports"}
_EVERYTHING = {
    "This week": "classroom",
    "Students": "students",
    **_REPORTS,
    "Families": "families",
    "Words": "class-words",
    "Settings": "classroom-settings",
}


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool


def tabs_for(request: HttpRequest, classroom: Classroom, *, current: str = "") -> list[Tab]:
    """Return the tabs that this adult may open. The current one is named, or is this page."""
    routes = _EVERYTHING if access.can_teach(access.teacher_of(request), classroom) else _REPORTS
    urls = {label: reverse(route, args=[classroom.pk]) for label, route in routes.items()}
    return [Tab(label, url, label == current or url == request.path) for label, url in urls.items()]


@register.simple_tag(takes_context=True)
def classroom_tabs(context: template.Context, classroom: Classroom) -> list[Tab]:
    return tabs_for(context["request"], classroom, current=context.get("tab") or "")


@register.inclusion_tag("classrooms/roster/_archived_classroom.html", takes_context=True)
def archived_notice(context: template.Context, classroom: Classroom) -> dict[str, object]:
    can_restore = access.can_teach(context["request"].user, classroom)
    return {"classroom": classroom, "can_restore": can_restore}
