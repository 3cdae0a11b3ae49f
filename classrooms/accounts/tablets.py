"""Identifies tablets by a cookie of their own, since students have no accounts."""

import re
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth import logout
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from classrooms.models import Tablet, Teacher
from classrooms.tokens import hashed, new_token

MAX_IDLE_AGE = timedelta(days=180)  # longer than a summer break
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)
TABLET_COOKIE = "wordpods_tablet"


def tablet_of(request: HttpRequest) -> Tablet | None:
    """Return the tablet that the request's cookie names, if any."""
    token = request.COOKIES.get(TABLET_COOKIE)
    return Tablet.objects.filter(token_hash=hashed(token)).first() if token else None


def sign_out_teacher(request: HttpRequest) -> None:
    """End a teacher's sign-in on this browser. In the demo one browser plays every role."""
    if isinstance(request.user, Teacher) and not request.user.is_sample:
        logout(request)


def ensure_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """Give the browser a tablet cookie before it joins, so a join sent twice is one tablet's."""
    if tablet_of(request) is None:
        _set_cookie(response, new_token())


def register_tablet(request: HttpRequest, response: HttpResponse) -> Tablet:
    """Make this browser a tablet: sign out any teacher, and set or renew its cookie."""
    sign_out_teacher(request)
    token = request.COOKIES.get(TABLET_COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = new_token()
    _set_cookie(response, token)
    joined = {"last_joined_at": timezone.now()}
    return Tablet.objects.update_or_create(token_hash=hashed(token), defaults=joined)[0]


def revoke(tablets: QuerySet[Tablet]) -> None:
    """Delete the tablets, so their cookies open nothing. Students keep their work."""
    tablets.delete()


def revoke_unused(now: datetime) -> None:
    revoke(Tablet.objects.filter(last_joined_at__lt=now - MAX_IDLE_AGE))


def _set_cookie(response: HttpResponse, token: str) -> None:
    response.set_cookie(
        TABLET_COOKIE,
        token,
        max_age=MAX_IDLE_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
