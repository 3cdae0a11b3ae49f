"""A live page is a frame around one screen, which is drawn afresh after every change."""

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
    "question": None,  # for a child who waits for a turn
    "overview": None,  # on the teacher's pages
    "page_state": None,
    "muted": False,
    "in_tutorial": False,
}


def render_screen(
    template: str, context: Mapping[str, Any], *, version: int, table_id: int | None = None
) -> Screen:
    """Without a request, since a stream draws long after its request was answered."""
    return Screen(render_partial(template, {**context, "version": version}), version, table_id)


def render_partial(template: str, context: dict[str, Any]) -> SafeString:
    html = render_to_string(f"games/{template}.jinja", _DEFAULTS | context, using="screens")
    return mark_safe(html.strip())


def live_page(request: HttpRequest, screen: Screen, **frame: Any) -> HttpResponse:
    return render(request, "games/live_page.html", {"screen": screen, **frame})


def screen_response(screen: Screen, notice: Notice | None = None) -> HttpResponse:
    """The present screen, and perhaps a word for whoever asked, which no other page gets."""
    told = render_partial("parts/_notice", {"notice": notice}) if notice else ""
    return HttpResponse(screen.html + told)


def refusal_notice(reason: str, kind: str = "") -> Notice:
    return Notice(kind, Prompt(reason, "thinking"), Tone.SORRY)
