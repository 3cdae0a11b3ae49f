"""A new password for whoever runs a laptop's site, who may have no colleague and no mail.

Her link is printed in the window where Wordpods runs, and never sent to the browser. So it takes
sitting at the unlocked laptop, where the data folder could be read anyway.
"""

import ipaddress
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest

from classrooms.accounts import one_time_links
from classrooms.accounts.one_time_links import Purpose
from classrooms.models import Teacher

LINK_MINUTES = 15  # it stays in the window, which a class may see later


def is_at_the_laptop(request: HttpRequest) -> bool:
    """Whether the browser runs on the laptop itself. Behind a proxy, any visitor may seem to."""
    if settings.ON_LAPTOP and "X-Forwarded-For" not in request.headers:
        with suppress(ValueError):
            address = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
            return ipaddress.ip_address(address).is_loopback
    return False


def print_reset_link(email: str, *, origin: str) -> None:
    """Print a link in the server's window, if this is the email of someone who runs the site."""
    if Teacher.objects.real().filter(email=email, is_active=True, runs_site=True).exists():
        lifetime = timedelta(minutes=LINK_MINUTES)
        link = one_time_links.create(Purpose.PASSWORD, email=email, lifetime=lifetime)
        print(f"\nTo choose a new password, open this link:\n  {origin}{link.path}", flush=True)
