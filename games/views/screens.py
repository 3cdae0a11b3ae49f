"""A live page is a frame around one screen, which is drawn afresh after every change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.live.reading import Reading
from games.rules.narration import Cue, Prompt, Tone


@dataclass(frozen=True)
class Screen:
    html: SafeString
    version: int
    table_id: int | None = None  # the only table whose changes it shows, if there is one


class Grant(HttpResponse):
    """A view's leave to open an event stream, which config.ops.streams then serves."""

    def __init__(
        self,
        session_id: int,
        draw: Callable[[Reading], Screen | None],
        *,
        rest_seconds: float = 0,
        tablet_id: int | None = None,
    ) -> None:
        super().__init__(status=204)
        self.session_id = session_id
        self.draw = draw  # gives None once the reader may see no more
        self.rest_seconds = rest_seconds  # before each screen, for a page that shows many tables
        self.tablet_id = tablet_id


def draw_screen(
    template: str, context: Mapping[str, Any], *, version: int, table_id: int | None = None
) -> Screen:
    """Without a request, since a stream draws long after its request was answered."""
    return Screen(draw_part(template, {**context, "version": version}), version, table_id)


def draw_part(template: str, context: dict[str, Any]) -> SafeString:
    return mark_safe(render_to_string(f"games/{template}.jinja", context, using="screens").strip())


def live_page(request: HttpRequest, screen: Screen, **frame: Any) -> HttpResponse:
    return render(request, "games/live_page.html", {"screen": screen, **frame})


def answer_with(screen: Screen, notice: Cue | None = None) -> HttpResponse:
    """The present screen, and perhaps a word for whoever asked, which no other page gets."""
    told = draw_part("parts/_notice", {"cue": notice}) if notice else ""
    return HttpResponse(screen.html + told)


def refusal_notice(reason: str, kind: str = "") -> Cue:
    return Cue(kind, Prompt(reason, "thinking"), Tone.SORRY)
