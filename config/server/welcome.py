"""What `serve` prints and opens once it is ready."""

import os
import sys
import threading
import webbrowser

from django.conf import settings
from django.urls import reverse

from classrooms import addresses
from classrooms.accounts.invitations import invite_first_teacher


def startup_message(host: str, port: int) -> tuple[str, str]:
    """Return the text to print, and the address of the page to open."""
    everywhere = addresses.is_wildcard_host(host)
    home = settings.SITE_URL or addresses.origin("localhost" if everywhere else host, port)
    addresses.save_home_origin(home)
    tablets = list(filter(None, [*addresses.network_origins(port), addresses.local_origin(port)]))
    lines = [
        "Wordpods is running. Keep this window open. Press Ctrl-C to stop.",
        f"  Teacher:  {home}/",
        *(f"  Tablets:  {origin}{reverse('join')}" for origin in tablets or [home]),
        f"  Data:     {settings.DATA_FOLDER}",
    ]
    if not tablets:
        reason = "it is not on a network" if everywhere else f"you chose --host {host}"
        lines.append(f"Only this computer can open these addresses, because {reason}.")
    if not settings.ON_LAPTOP:
        lines.append("Also run `worker timers`, `worker reports` and `worker beat`.")
    first_page = f"{home}/"
    if settings.DEMO:
        first_page = home + reverse("demo")
        lines += ["Try every role with the sample classroom:", f"  {first_page}"]
    elif token := invite_first_teacher():
        first_page = home + reverse("invitation", args=[token])
        lines += ["Make the first teacher's account with this one-time link:", f"  {first_page}"]
    return "\n".join(lines), first_page


def open_in_browser(page: str) -> None:
    # With no desktop, webbrowser would take the terminal over with a text browser.
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform in ("win32", "darwin") or any(os.environ.get(sign) for sign in signs):
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
