"""Asks a teacher before a form of hers ends a session that children are in."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import signals
from classrooms.models import Classroom

# It names the sessions that she was asked about, so a yes never ends one that began since.
ENDING_FIELD = "ending"
# A form that Back would not restore names here its button that only shows it again.
_SHOW_AGAIN_FIELD = "show_again"
_NOT_CARRIED = (ENDING_FIELD, "csrfmiddlewaretoken", "sent-from")


def has_agreed_to_end(fields: Mapping[str, Any], session_ids: Iterable[int]) -> bool:
    return set(map(str, session_ids)) <= set(str(fields.get(ENDING_FIELD, "")).split())


def ask_before_ending(
    request: HttpRequest, classroom: Classroom, titles: Mapping[int, str], *, yes: str
) -> HttpResponse | None:
    """Return a page that asks, and sends the same form again. None if there is no need to ask.

    `titles` are those of the sessions that would end, by id. `yes` is the label of the button.
    """
    if has_agreed_to_end(request.POST, titles):
        return None
    context = {
        "classroom": classroom,
        "titles": " and ".join(titles.values()),
        "yes": yes,
        "show_again": request.POST.get(_SHOW_AGAIN_FIELD, ""),
        "carried": [
            *(each for each in request.POST.lists() if each[0] not in _NOT_CARRIED),
            (ENDING_FIELD, [" ".join(map(str, titles))]),
        ],
    }
    return render(request, "classrooms/confirm_ending.html", context)


def sessions_in_use(classroom: Classroom) -> dict[int, str]:
    """The titles, by id, of the classroom's sessions that closing it would cut short."""
    answers: list[tuple[Any, Any]] = signals.sessions_in_use.send(Classroom, classroom=classroom)
    return {pk: title for _, titles in answers for pk, title in titles.items()}
