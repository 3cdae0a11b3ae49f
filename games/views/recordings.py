"""Serve a teacher's own recordings, and put them in place of built-in clips on live screens."""

import re
from html import unescape

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classrooms.word_lists.voice import Voice
from games import access
from words.dictation import key_for

_RANGE = re.compile(r"bytes=(\d{0,18})-(\d{0,18})", re.ASCII)
_HEARD_WORD = re.compile(r' data-word="([^"]*)"')


@login_not_required
@require_safe
def recording(request: HttpRequest, token: str) -> HttpResponse:
    """Respond with a recording, or the range that is asked for. Safari plays nothing otherwise."""
    audio = bytes(access.recording_for_class(request, token).audio)
    response = HttpResponse(audio, content_type="audio/wav", headers={"Accept-Ranges": "bytes"})
    wanted = _RANGE.fullmatch(request.headers.get("Range", ""))
    if not wanted or not any(wanted.groups()):
        return response
    first, last = wanted.groups()
    start = int(first) if first else max(len(audio) - int(last), 0)
    response.content = audio[start : int(last) + 1 if first and last else None]
    sent = f"{start}-{start + len(response.content) - 1}" if response.content else "*"
    response.status_code = 206 if response.content else 416
    response.headers["Content-Range"] = f"bytes {sent}/{len(audio)}"
    return response


def with_own_clips(html: str, voice: Voice) -> str:
    """Give each word that can be tapped and heard the teacher's recording of it, if she has one.

    It is done after rendering, since `hear` and the macros that call it are cached for all classes.
    """

    def add_clip(word: re.Match[str]) -> str:
        address = voice.own_address(key_for(unescape(word[1])))
        return f'{word[0]} data-own-clip="{address}"' if address else word[0]

    return _HEARD_WORD.sub(add_clip, html) if voice.tokens else html
