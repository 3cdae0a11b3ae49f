"""Serves static files with WhiteNoise, but leaves clips and pictures out of its start-up scan.

There are thousands of them, each named by a hash, so each is looked up when it is asked for.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from wsgiref.headers import Headers

from django.contrib.staticfiles.finders import FileSystemFinder
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

HASHED_FOLDERS = ("speech", "pictures")
_HASHED_URL = re.compile(rf"/static/({'|'.join(HASHED_FOLDERS)})/[0-9a-f]{{8,16}}\.[a-z0-9]{{3}}")


class UnhashedFinder(FileSystemFinder):
    """Finds every file in static/, and lists all but those in the hashed folders."""

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        yield from super().list([*(ignore_patterns or ()), *HASHED_FOLDERS])


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        url = request.path_info
        file = self.find_file(url) if _HASHED_URL.fullmatch(url) else None
        response: HttpResponseBase = (
            self.serve(file, request) if file else super().__call__(request)
        )
        return response

    def add_mime_headers(self, headers: Headers, path: str, url: str) -> None:
        super().add_mime_headers(headers, path, url)
        # An SVG that is opened by itself is a page of this site, without the other pages' policy.
        if url.endswith(".svg"):
            headers["Content-Security-Policy"] = "script-src 'none'; object-src 'none'"

    def immutable_file_test(self, path: str, url: str) -> bool:
        """A clip's name is the hash of its content, so a browser may keep it for good."""
        return url.startswith("/static/speech/")
