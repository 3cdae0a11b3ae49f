"""Handle a posted move, whether from a tablet or from teams on the projector."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.engine.protocol import Refusal
from games.play import moves
from games.play.tables import LiveTable
from games.realtime.streams import Screen
from games.views.params import single_values
from games.views.screens import refusal_notice, screen_response


def respond_to_move(
    request: HttpRequest,
    table_id: int | None,
    tablet_id: int,
    render: Callable[[LiveTable | None], Screen],
) -> HttpResponse:
    """Make the move, and respond with the present screen and any refusal as a notice.

    `render` gets the table as the move left it, if it need not be read again.
    """
    try:
        live = moves.make_move(table_id, tablet_id=tablet_id, fields=single_values(request.POST))
    except Refusal as refusal:
        return screen_response(render(None), refusal_notice(refusal))
    # A game that has finished may have ended its session.
    response = screen_response(render(live if live and not live.game.finished_at else None))
    if live:
        response.headers["Wordpods-Move"] = "counted"
        response.headers["Wordpods-Version"] = live.versions.number  # the first that has it
    return response
