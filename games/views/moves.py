"""Handle a posted move, whether from a tablet or from teams on the projector."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.play import moves
from games.realtime.reader import SessionReader
from games.realtime.streams import Screen
from games.transactions import edit_session
from games.views.params import single_values
from games.views.screens import refusal_notice, screen_response


def respond_to_move(
    request: HttpRequest,
    session_id: int,
    tablet_id: int,
    renderer: Callable[[SessionReader], Screen],
) -> HttpResponse:
    """Make the move, and respond with the present screen and any refusal as a notice."""
    with edit_session(session_id) as change:
        refusal = moves.make_move(change, tablet_id=tablet_id, fields=single_values(request.POST))
    notice = refusal_notice(refusal.reason, type(refusal).__name__) if refusal else None
    response = screen_response(renderer(SessionReader.after(change)), notice)
    if change.moved:
        response.headers["Wordpods-Move"] = "counted"
        response.headers["Wordpods-Version"] = change.session.version  # the first that has it
    return response
