"""Gives a form that is sent twice the first one's response, without running its view again.

Django masks the CSRF token afresh for each page that it renders, so that token names one rendering
of a page, and no template needs a field of its own.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from classrooms.accounts.tablets import TABLET_COOKIE
from config.middleware import View

KEPT_SECONDS = 60 * 60
_LONGEST_WAIT_SECONDS = 20
_POLL_SECONDS = 0.05
_MASKED_TOKEN_LENGTH = 64
_TOKEN_FIELD = "csrfmiddlewaretoken"
_PAGE_FIELD = "sent-from"  # forms.js replaces the token, and sends the rendered one in this


@dataclass(frozen=True)
class _Answered:
    """The latest form that a page sent to one address."""

    fields_hash: str
    # Before the response and after it, which a browser may or may not have received.
    sender_hashes: tuple[str, str]
    response: HttpResponse


def replay_repeated_forms(get_response: View) -> View:
    """Run a form once, however often the same browser sends it with the same values.

    This comes before the session and CSRF middleware, since signing in changes both their cookies.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (page := _page_token(request)):
            return get_response(request)
        key = f"form:{_hash(page, request.get_full_path())}"
        fields, sender = _fields_hash(request), _sender_hash(request.COOKIES)
        with _one_at_a_time(key):
            earlier: _Answered | None = cache.get(key)
            if earlier and earlier.fields_hash == fields and sender in earlier.sender_hashes:
                return earlier.response
            writes = _WriteDetector()
            with connection.execute_wrapper(writes):
                response = get_response(request)
            # A preview or a refusal is safe to run again, so it is not kept.
            if writes.found and response.status_code < 400 and not response.streaming:
                new_cookies = {name: cookie.value for name, cookie in response.cookies.items()}
                senders = sender, _sender_hash(request.COOKIES | new_cookies)
                cache.set(key, _Answered(fields, senders, response), KEPT_SECONDS)
            return response

    return middleware


def _page_token(request: HttpRequest) -> str | None:
    """Return the token of the page whose form this is. What htmx sends names its own state."""
    if request.method != "POST" or "HX-Request" in request.headers:
        return None
    token = request.POST.get(_PAGE_FIELD) or request.POST.get(_TOKEN_FIELD, "")
    return token if len(token) == _MASKED_TOKEN_LENGTH else None


def _fields_hash(request: HttpRequest) -> str:
    fields = [each for each in request.POST.lists() if each[0] not in (_TOKEN_FIELD, _PAGE_FIELD)]
    files = []
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            files.append((name, sha256(upload.read()).hexdigest()))
            upload.seek(0)
    return _hash(fields, files)


def _sender_hash(cookies: dict[str, str]) -> str:
    """Hash who is signed in, so that the next user of a browser gets nothing of the last one's."""
    return _hash(*(cookies.get(name, "") for name in (settings.SESSION_COOKIE_NAME, TABLET_COOKIE)))


def _hash(*values: object) -> str:
    """Keyed, since the values may hold a password."""
    return salted_hmac(__name__, ascii(values), algorithm="sha256").hexdigest()


@contextmanager
def _one_at_a_time(key: str) -> Iterator[None]:
    """Wait until no other request holds this key. The lock expires, in case its holder died."""
    lock, give_up_at = f"{key}:lock", time.monotonic() + _LONGEST_WAIT_SECONDS
    while not cache.add(lock, True, _LONGEST_WAIT_SECONDS) and time.monotonic() < give_up_at:
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        cache.delete(lock)


class _WriteDetector:
    """A database execute wrapper that notes whether any statement wrote."""

    found = False

    def __call__(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        self.found |= sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *arguments)
