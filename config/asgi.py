"""The web process: event streams on the event loop, and Django on a few threads beside them."""

import os
import re
import string
import threading
from contextlib import nullcontext
from typing import Any
from urllib.parse import quote

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()

from config.server import warm_up  # noqa: E402
from config.server.event_stream import EventStreamApp  # noqa: E402
from config.server.request_bodies import buffer_request_body  # noqa: E402
from config.server.wsgi_bridge import WsgiBridge  # noqa: E402
from games.timers.backlog import track_pending_tap  # noqa: E402
from games.timers.watchdog import run_watchdog  # noqa: E402

streams = EventStreamApp(_django)
_django_pages = WsgiBridge(_django)
_GAME_IN_TOKEN = re.compile(rb"\btoken=(\d{1,15})")  # see games.play.moves.token_of


@buffer_request_body
async def _pages(scope: Any, body: bytes, send: Any) -> None:
    is_tap = scope["method"] == "POST" and scope["path"].endswith(("/move/", "/draft/"))
    game = _GAME_IN_TOKEN.search(body) if is_tap else None
    with track_pending_tap(int(game[1])) if game else nullcontext():
        await _django_pages.handle(scope, body, send)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
        return
    # Some programs send bytes here that a browser would have escaped.
    scope["query_string"] = quote(scope["query_string"], safe=string.punctuation).encode()
    if scope["method"] == "GET" and scope["path"].endswith("/stream/"):
        await streams(scope, receive, send)
    else:
        await _pages(scope, receive, send)


async def _lifespan(receive: Any, send: Any) -> None:
    stopped = threading.Event()
    await receive()
    threading.Thread(target=run_watchdog, args=[stopped], name="watchdog", daemon=True).start()
    threading.Thread(target=warm_up.warm_up_web, name="warm-up", daemon=True).start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stopped.set()
    await send({"type": "lifespan.shutdown.complete"})
