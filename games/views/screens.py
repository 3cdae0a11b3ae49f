"""Render screens. A live page holds one screen, which is rendered again after every change."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from classrooms.word_lists.voice import BUILT_IN, voice_at
from games.engine.narration import Notice, Prompt, Tone
from games.engine.protocol import Refusal
from games.realtime.streams import Screen
from games.realtime.versions import Versions
from games.views.recordings import with_own_clips

# What any .jinja template may test for, though only some views give it.
_DEFAULTS = {
    "activity": None,
    "table": None,
    "prompt": None,
    "notices": (),
    "bonus": None,  # the bonus word on offer
    "mend": None,  # the miss that is on show, or on offer
    "stars": 0,
    "lobby_words": (),  # those of the game that is about to start
    "overview": None,  # on the teacher's pages
    "joint": None,  # the checks of every group, on their one projector
    "page_state": None,
    "muted": False,
    "voice": BUILT_IN,
    "in_tutorial": False,
}


def render_screen(
    template: str, context: Mapping[str, Any], *, versions: Versions, table_id: int | None = None
) -> Screen:
    """Render a screen. It takes no request, since a stream renders long after its own."""
    session = context.get("session")
    voice = voice_at(session.classroom_id, session.voice_version) if session else BUILT_IN
    html = render_partial(template, {**context, "version": versions.number, "voice": voice})
    return Screen(html, versions, table_id, voice)


def render_partial(template: str, context: dict[str, Any]) -> SafeString:
    """Render a .jinja template, named by its path below templates/games/."""
    context = _DEFAULTS | context
    html = render_to_string(f"games/{template}.jinja", context, using="screens")
    return mark_safe(with_own_clips(html.strip(), context["voice"]))


def live_page(request: HttpRequest, screen: Screen, **context: Any) -> HttpResponse:
    """Respond with the whole page around a screen."""
    return render(request, "games/live_page.html", {"screen": screen, **context})


def screen_response(screen: Screen, notice: Notice | None = None) -> HttpResponse:
    """Respond with a screen, and perhaps a notice that only this page gets."""
    context = {"notice": notice, "voice": screen.voice}
    notice_html = render_partial("parts/_notice", context) if notice else ""
    return HttpResponse(screen.html + notice_html)


def refusal_notice(reason: str | Refusal) -> Notice:
    """Build the notice of a refusal. A game's script can recognize a Refusal by its class."""
    if isinstance(reason, Refusal):
        return Notice(type(reason).__name__, Prompt(reason.reason, "thinking"), Tone.SORRY)
    return Notice("", Prompt(reason, "thinking"), Tone.SORRY)
