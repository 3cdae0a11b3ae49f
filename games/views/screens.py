"""Render screens. A live page holds one screen, which is rendered again after every change."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.engine.narration import Notice, Prompt, Tone
from games.realtime.streams import Screen

# What any .jinja template may test for, though only some views give it.
_DEFAULTS = {
    "activity": None,
    "table": None,
    "prompt": None,
    "notices": (),
    "bonus": None,  # the bonus word on offer
    "stars": 0,
    "overview": None,  # on the teacher's pages
    "page_state": None,
    "muted": False,
    "in_tutorial": False,
}


def render_screen(
    template: str, context: Mapping[str, Any], *, version: int, table_id: int | None = None
) -> Screen:
    """Render a screen. It takes no request, since a stream renders long after its own."""
    return Screen(render_partial(template, {**context, "version": version}), version, table_id)


def render_partial(template: str, context: dict[str, Any]) -> SafeString:
    """Render a .jinja template, named by its path below templates/games/."""
    html = render_to_string(f"games/{template}.jinja", _DEFAULTS | context, using="screens")
    return mark_safe(html.strip())


def live_page(request: HttpRequest, screen: Screen, **context: Any) -> HttpResponse:
    """Respond with the whole page around a screen."""
    return render(request, "games/live_page.html", {"screen": screen, **context})


def screen_response(screen: Screen, notice: Notice | None = None) -> HttpResponse:
    """Respond with a screen, and perhaps a notice that only this page gets."""
    notice_html = render_partial("parts/_notice", {"notice": notice}) if notice else ""
    return HttpResponse(screen.html + notice_html)


def refusal_notice(reason: str, kind: str = "") -> Notice:
    """Build the notice of a refusal. A game's script can recognize it by `kind`."""
    return Notice(kind, Prompt(reason, "thinking"), Tone.SORRY)
