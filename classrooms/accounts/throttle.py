"""Throttles guesses at passwords, codes and links, without locking out the school around them.

Call `check` before looking at a guess and `record_failure` after a wrong one, outside any
transaction that the refusal rolls back. Wrong guesses are rows, so a restart does not lose them.
"""

import ipaddress
import math
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classrooms.accounts.tablets import tablet_of
from classrooms.models import WrongGuess


class Secret(Enum):
    PASSWORD = "password"  # the subject is the email address
    CODE = "code"
    PICTURES = "pictures"  # the subject is the student's card
    LINK = "link"
    ACCOUNT = "account"  # who has one: each request for a new password counts as a guess


class TooManyGuesses(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        minutes = math.ceil(self.seconds / 60)
        count, unit = (self.seconds, "second") if self.seconds < 60 else (minutes, "minute")
        super().__init__(f"Too many tries. Wait {count} {unit}{pluralize(count)}, then try again.")


@dataclass(frozen=True)
class Limits:
    """Each maps a number of minutes to the wrong guesses allowed in that time.

    A browser always runs out first, so it cannot use up what it shares with others.
    """

    browser: dict[int, int]
    subject_at_address: dict[int, int]
    address: dict[int, int]  # known tablets neither add to this one nor wait for it
    subject_in_browser: dict[int, int] = field(default_factory=dict)  # where children take turns


LIMITS = {
    Secret.PASSWORD: Limits({1: 5, 15: 10}, {15: 25}, {15: 200}),
    Secret.CODE: Limits({1: 10, 5: 25}, {}, {5: 300}),
    Secret.PICTURES: Limits({5: 40}, {5: 13}, {5: 300}, subject_in_browser={1: 6, 5: 10}),
    Secret.LINK: Limits({1: 10, 5: 25}, {}, {5: 300}),
    Secret.ACCOUNT: Limits({15: 4}, {15: 6}, {15: 40}),
}
LONGEST_WINDOW = timedelta(minutes=15)  # the longest time above


def check(request: HttpRequest, secret: Secret, subject: str = "") -> None:
    """Raise TooManyGuesses if a limit is reached, even when this guess would be right."""
    counters, now = _counters(request, secret, subject), timezone.now()
    # Guesses that lie in the future, after the clock was set back, hold nobody up.
    recent = WrongGuess.objects.filter(counter__in=counters, at__range=(now - LONGEST_WINDOW, now))
    guesses = list(recent.order_by("-at").values_list("counter", "at"))
    free_at = now
    for counter, limits in counters.items():
        times = [at for counted, at in guesses if counted == counter]
        for minutes, allowed in limits.items():
            if len(times) >= allowed:
                free_at = max(free_at, times[allowed - 1] + timedelta(minutes=minutes))
    if free_at > now:
        raise TooManyGuesses(free_at - now)


def record_failure(request: HttpRequest, secret: Secret, subject: str = "") -> None:
    get_token(request)  # gives a browser that has no cookie yet one to be counted by
    now = timezone.now()
    WrongGuess.objects.bulk_create(
        WrongGuess(counter=counter, at=now) for counter in _counters(request, secret, subject)
    )


def delete_old_failures() -> None:
    WrongGuess.objects.filter(at__lt=timezone.now() - LONGEST_WINDOW).delete()


def _counters(request: HttpRequest, secret: Secret, subject: str) -> dict[str, dict[int, int]]:
    limits, address = LIMITS[secret], _address(request)
    counted = {f"subject {address} {subject}": limits.subject_at_address}
    if tablet := tablet_of(request):
        browser = f"tablet {tablet.pk}"
    else:
        counted[f"address {address}"] = limits.address
        cookie = request.META.get("CSRF_COOKIE")
        browser = f"browser {cookie}" if cookie else ""
    if browser:
        counted |= {browser: limits.browser, f"{browser} {subject}": limits.subject_in_browser}
    return {
        salted_hmac(f"guessing {secret.value}", who, algorithm="sha256").hexdigest(): allowed
        for who, allowed in counted.items()
        if allowed
    }


def _address(request: HttpRequest) -> str:
    """Return the client's address. uvicorn has applied a trusted proxy's forwarded one."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        # One device can take any address in its /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
