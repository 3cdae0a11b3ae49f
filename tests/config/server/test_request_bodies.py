import asyncio

from config.server import request_bodies
from config.server.wsgi_bridge import environ_of

SCOPE = {"method": "POST", "path": "/", "query_string": b"", "http_version": "1.1", "headers": []}


def call(*arriving):
    """What the app behind was given, and the status that the browser was."""
    given, statuses, waiting = [], [], list(arriving)

    async def app(scope, body, send):
        environ = environ_of(scope, body)
        given.append((environ["CONTENT_LENGTH"].encode(), environ["wsgi.input"].read()))

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    async def send(message):
        statuses.extend(filter(None, [message.get("status")]))

    asyncio.run(request_bodies.buffer_request_body(app)(SCOPE, receive, send))
    return given, statuses


def part(body, *, more):
    return {"type": "http.request", "body": body, "more_body": more}


def test_django_gets_a_request_in_one_piece():
    assert call(part(b"cr", more=True), part(b"ab", more=False)) == ([(b"4", b"crab")], [])


def test_half_a_request_is_never_acted_on():
    assert call(part(b"cr", more=True), {"type": "http.disconnect"}) == ([], [])


def test_an_upload_that_stalls_is_given_up_on(monkeypatch):
    monkeypatch.setattr(request_bodies, "READ_TIMEOUT_SECONDS", 0.05)
    assert call(part(b"cr", more=True)) == ([], [408])
