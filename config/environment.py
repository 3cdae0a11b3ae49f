"""Reads and checks the environment variables, which docs/schools/settings.md lists."""

import os
import secrets
import stat
import sys
import tempfile
from functools import cache
from importlib import resources
from pathlib import Path
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import platformdirs
import tzlocal
from filelock import FileLock

DEMO_FLAG = "_WORDPODS_DEMO"
STRICT_TEMPLATES_FLAG = "_WORDPODS_STRICT_TEMPLATES"
FIXED_SEED_FLAG = "_WORDPODS_FIXED_SEED"

_SYSTEM_ZONES = Path("/usr/share/zoneinfo")
_HOW_TO_MAKE_WRITABLE = {
    "win32": "Right-click the folder, choose Properties, clear Read-only, and press OK.",
    "darwin": (
        "Select the folder in Finder, and choose File, Get Info. Give yourself Read & Write, "
        "and choose Apply to enclosed items."
    ),
}


class SetupError(Exception):
    """Wordpods cannot start. The message tells whoever started it what to do."""


def has_strict_templates() -> bool:
    """Whether an undefined template variable is an error. Only tests ask for that."""
    return bool(os.environ.get(STRICT_TEMPLATES_FLAG))


def fixed_seed() -> str:
    """The seed of every game, or "" for a secret one each. Only browser tests set it."""
    return os.environ.get(FIXED_SEED_FLAG, "")


def is_demo() -> bool:
    return bool(os.environ.get(DEMO_FLAG))


def data_folder() -> Path:
    if chosen := os.environ.get("WORDPODS_DATA"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("wordpods-demo" if is_demo() else "wordpods", False)


@cache
def ensure_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable_error(folder, error) from error
    for file in (*folder.glob("wordpods.sqlite3*"), *folder.glob("*.lock")):
        if _is_read_only(file):
            how = _HOW_TO_MAKE_WRITABLE.get(sys.platform, "Let your user write to all its files.")
            raise SetupError(
                f"Wordpods cannot save, because {file.name} is read-only. It is in the folder "
                f"{folder}\n{how} Then start Wordpods again."
            )


def _is_read_only(file: Path) -> bool:
    """It does not open the file, since closing it would drop this process's SQLite locks."""
    try:
        is_allowed = os.access(file, os.W_OK)
        return not (file.stat().st_mode & stat.S_IWUSR and is_allowed)
    except FileNotFoundError:  # SQLite's log comes and goes
        return False


def _unwritable_error(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"Wordpods cannot write to its data folder, {folder} ({error.strerror}). "
        "Set WORDPODS_DATA to a folder that you can write to."
    )


@cache
def secret_key(folder: Path) -> str:
    """Return the configured key, or the one in the data folder, which is made at first use."""
    if chosen := os.environ.get("WORDPODS_SECRET_KEY"):
        return chosen
    ensure_writable(folder)
    path = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise _unwritable_error(folder, error) from error


def server_urls() -> tuple[str, str]:
    """Return the database's and Redis's addresses, or two blanks on a laptop."""
    database, redis = os.environ.get("DATABASE_URL", ""), os.environ.get("REDIS_URL", "")
    if bool(database) != bool(redis):
        raise SetupError(
            "Set both DATABASE_URL and REDIS_URL for a school server, or neither for a laptop."
        )
    if database and not database.startswith(("postgres://", "postgresql://")):
        raise SetupError("DATABASE_URL must name a PostgreSQL database: postgres://...")
    if redis and not redis.startswith(("redis://", "rediss://")):
        raise SetupError("REDIS_URL must start with redis:// or rediss://")
    for name, url in (("DATABASE_URL", database), ("REDIS_URL", redis)):
        _split(name, url)
    return database, redis


def site_url() -> str:
    url = os.environ.get("WORDPODS_URL", "").rstrip("/")
    parts = _split("WORDPODS_URL", url)
    if not url:
        return ""
    has_more = parts.path or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or has_more:
        raise SetupError("WORDPODS_URL must look like https://words.school.example")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _split(name: str, url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError as error:
        raise SetupError(f"{name} is not a valid address. Check its host and port.") from error
    return parts


def max_tablets(default: int) -> int:
    chosen = os.environ.get("WORDPODS_MAX_TABLETS", "").strip() or str(default)
    if not (chosen.isdecimal() and len(chosen) < 10 and int(chosen)):
        raise SetupError("WORDPODS_MAX_TABLETS must be a whole number above 0, such as 300.")
    return int(chosen)


def time_zone(system_zones: Path = _SYSTEM_ZONES) -> str:
    if chosen := os.environ.get("WORDPODS_TIME_ZONE"):
        try:
            return _system_name(ZoneInfo(chosen).key, system_zones)
        except (LookupError, ValueError, OSError) as error:
            raise SetupError(
                f"WORDPODS_TIME_ZONE must be a name such as America/Chicago, not {chosen}."
            ) from error
    try:
        return _system_name(tzlocal.get_localzone_name() or "UTC", system_zones)
    except (LookupError, ValueError):
        return "UTC"


def _system_name(zone: str, system_zones: Path) -> str:
    """Return the system's name for a time zone, or raise LookupError.

    Django refuses a name that the system lacks, and Debian leaves out old ones such as US/Central.
    """
    if not system_zones.exists() or (system_zones / zone).exists():
        return zone
    rules = resources.files("tzdata").joinpath("zoneinfo/tzdata.zi").read_text(encoding="utf-8")
    links = (line.split() for line in rules.splitlines() if line.startswith("L "))
    for _, target, alias in links:
        if alias == zone and (system_zones / target).exists():
            return target
    raise LookupError(zone)
