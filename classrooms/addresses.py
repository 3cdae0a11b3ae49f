"""The addresses at which tablets reach this site. They are looked up afresh, as a laptop moves."""

import ipaddress
import socket
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# What virtual machines, containers and VPNs call their adapters. Tablets are seldom on those.
_VIRTUAL_PREFIXES = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg")
_VIRTUAL_WORDS = ("tailscale", "tap-", "virtual", "vpn", "wireguard")
_AVAHI = Path("/run/avahi-daemon/socket")
_HOME_FILE = "address.txt"
_bind_host = "0.0.0.0"


@dataclass(frozen=True)
class OriginChoice:
    offered: list[str]
    chosen: str


def set_bind_host(host: str) -> None:
    """Record the host that the server listens on."""
    global _bind_host
    _bind_host = host


def save_home_origin(home: str) -> None:
    """Record the teacher's address, for commands that are run beside `serve`."""
    with suppress(OSError):
        (settings.DATA_FOLDER / _HOME_FILE).write_text(home, encoding="utf-8")


def home_origin() -> str:
    """Return the teacher's address: the site's own, or the one that `serve` last printed."""
    if not settings.SITE_URL:
        with suppress(OSError, ValueError):
            return str((settings.DATA_FOLDER / _HOME_FILE).read_text(encoding="utf-8").strip())
    return settings.SITE_URL or "http://localhost:8000"


def is_wildcard_host(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def is_own_host(host: str) -> bool:
    """Say whether a Host header names this server. Refusing others prevents DNS rebinding."""
    own = socket.gethostname().lower()
    names = ("localhost", own, own.partition(".")[0], _bind_host.lower())
    if host in (*names, urlsplit(settings.SITE_URL).hostname) or _as_ip(host):
        return True
    return host == _local_name()


def network_origins(port: int) -> list[str]:
    """Return the origins that tablets can use, likeliest first. Empty if none could connect."""
    if settings.SITE_URL:
        return [settings.SITE_URL]
    is_any = is_wildcard_host(_bind_host)
    hosts = _network_addresses(int(time.monotonic())) if is_any else [_bind_host]
    return [origin(host, port) for host in hosts if not _is_loopback(host)]


def local_origin(port: int) -> str | None:
    """Return the origin with this computer's `.local` name, which outlasts a change of address."""
    if settings.SITE_URL or not network_origins(port):
        return None
    is_announced = sys.platform in ("darwin", "win32") or _AVAHI.exists()
    return origin(_local_name(), port) if is_announced else None


def join_origins(request: HttpRequest) -> list[str]:
    """Return the origins to show for joining, likeliest first.

    The request's own `localhost` is of no use to a tablet, and is given only if there is no other.
    """
    host, _ = split_domain_port(request.get_host())
    own = f"{request.scheme}://{request.get_host()}"
    origins = network_origins(port_of(request))
    if _as_ip(host) and not _is_loopback(host) and not settings.SITE_URL:
        origins.insert(0, own)  # it has just worked
    origins += filter(None, [local_origin(port_of(request))])
    return list(dict.fromkeys(origins)) or [own]


def shareable_origin(request: HttpRequest) -> str:
    """Return the best origin for a link or a QR code."""
    return join_origins(request)[0]


def origin_choice(request: HttpRequest) -> OriginChoice:
    """Return the origins on offer, and the one that `?address=` picks.

    Only an offered one can be picked, or a crafted link could send the cards' secrets elsewhere.
    """
    offered = join_origins(request)
    asked = request.GET.get("address", "")
    return OriginChoice(offered, asked if asked in offered else offered[0])


def port_of(request: HttpRequest) -> int:
    _, port = split_domain_port(request.get_host())
    return int(port[:5] or 80)


@lru_cache(maxsize=1)
def _network_addresses(_second: int) -> list[str]:
    """Return this computer's IPv4 addresses, virtual adapters last.

    Cached for a second: adapters are slow to read, and the projector asks after every move.
    """
    found = [
        (_is_virtual(adapter.nice_name.lower()), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ipaddress.ip_address(address.ip).is_link_local
    ]
    return [address for _, address in sorted(found, key=lambda pair: pair[0])]


def _is_virtual(adapter: str) -> bool:
    return adapter.startswith(_VIRTUAL_PREFIXES) or any(word in adapter for word in _VIRTUAL_WORDS)


def _local_name() -> str:
    name = _bonjour_name(int(time.monotonic() / 60)) if sys.platform == "darwin" else ""
    return f"{name or socket.gethostname().partition('.')[0]}.local".lower()


@lru_cache(maxsize=1)
def _bonjour_name(_minute: int) -> str:
    """Return the name that a Mac announces, which often differs from its host name."""
    with suppress(OSError, subprocess.SubprocessError):
        command = ["scutil", "--get", "LocalHostName"]
        return subprocess.check_output(command, text=True, timeout=2).strip()
    return ""


def _as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _as_ip(host)
    return address.is_loopback or address.is_unspecified if address else host == "localhost"
