"""The tabs above a classroom's pages."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from classrooms import access
from classrooms.models import Classroom

_REPORTS = {"Reports": "class-reports"}
_EVERYTHING = {
    "Play": "classroom",
    "Students": "students",
    **_REPORTS,
    "Families": "families",
    "Words": "class-words",
    "Settings": "classroom-settings",
}
register = template.Library()


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool


def tabs_for(request: HttpRequest, classroom: Classroom, *, current: str = "") -> list[Tab]:
    """The current tab is the one named, or else the one whose own page this is."""
    routes = _EVERYTHING if access.can_teach(access.teacher_of(request), classroom) else _REPORTS
    urls = {label: reverse(route, args=[classroom.pk]) for label, route in routes.items()}
    return [Tab(label, url, label == current or url == request.path) for label, url in urls.items()]


@lru_cache(maxsize=512)
def _symbol(sheet: str, name: str, classes: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"></use></svg>',
        classes.strip(),
        static(f"art/{sheet}.svg"),
        name,
    )


@register.simple_tag
def icon(name: str, number: int | None = None) -> SafeString:
    return _symbol("icons", name if number is None else f"{name}-{number}", "icon")


@register.simple_tag
def avatar(name: str) -> SafeString:
    return _symbol("avatars", name, "avatar")


@register.simple_tag
@lru_cache(maxsize=64)
def qr_code(address: str, label: str) -> SafeString:
    drawing = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    return format_html(
        '<span class="qr" role="img" aria-label="{}">{}</span>', label, mark_safe(drawing)
    )


@register.simple_tag(takes_context=True)
def classroom_tabs(context: template.Context, classroom: Classroom) -> list[Tab]:
    return tabs_for(context["request"], classroom, current=context.get("tab") or "")
