import asyncio
import threading
from io import BytesIO

import pytest
from django.urls import reverse

from config.server.wsgi_bridge import WsgiBridge, environ_of, pool_for


def scope_of(method, path, *headers):
    fixed = {"query_string": b"", "http_version": "1.1", "scheme": "http"}
    return {"method": method, "path": path, "headers": headers, **fixed}


@pytest.mark.parametrize("route", ["move", "draft", "play-screen", "team-move", "console-screen"])
def test_what_a_game_needs_has_threads_of_its_own(route):
    assert pool_for("POST", reverse(route, args=[1])) == "live"


def test_a_tap_is_answered_while_every_slow_request_is_stuck():
    slow = [("GET", "home"), ("POST", "sign-in"), ("POST", "forgot-password")] * 10
    freed, answers = threading.Event(), []

    def site(environ, start_response):
        if not environ["PATH_INFO"].endswith("/move/"):
            freed.wait(10)
        start_response("200 OK", [])
        return BytesIO(environ["PATH_INFO"].encode())

    async def send(message):
        answers.extend(filter(None, [message.get("body")]))

    async def ask():
        bridge = WsgiBridge(site)
        stuck = [bridge.handle(scope_of(how, reverse(name)), b"", send) for how, name in slow]
        waiting = asyncio.gather(*stuck)
        await asyncio.sleep(0)
        await bridge.handle(scope_of("POST", "/play/1/move/"), b"", send)
        freed.set()
        await waiting

    asyncio.run(ask())
    assert (answers[0], len(answers)) == (b"/play/1/move/", 31)


def test_split_cookies_are_joined_and_no_header_passes_for_another():
    headers = [(b"cookie", b"a=1"), (b"cookie", b"b=2"), (b"x_forwarded_proto", b"https")]
    environ = environ_of(scope_of("GET", "/", *headers))
    assert environ["HTTP_COOKIE"] == "a=1; b=2"
    assert "HTTP_X_FORWARDED_PROTO" not in environ
