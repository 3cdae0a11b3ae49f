"""Logs that hold no secret link and no child's name, and that do not flood."""

import logging
import os
import re
import sqlite3
import threading
import traceback

from django.db import OperationalError
from django.template import TemplateDoesNotExist, TemplateSyntaxError

# For tests, whose children are samples.
FULL_ERRORS_FLAG = "_WORDPODS_FULL_ERRORS"

# Every token in a link is a path segment at least this long.
_TOKEN = re.compile(r"(?<=/)[A-Za-z0-9_-]{22,}")
# These speak of code or of the machine. Any other error's words may quote what somebody typed.
_SAFE_ERRORS = (
    AttributeError,
    ConnectionError,
    ImportError,
    NameError,
    OperationalError,
    sqlite3.OperationalError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
)


class RedactingFormatter(logging.Formatter):
    """Removes links' tokens, and errors' messages that may quote what somebody typed."""

    def format(self, record: logging.LogRecord) -> str:
        message, trace = record.getMessage(), ""
        for error in _exception_chain(record.exc_info[1] if record.exc_info else None):
            name, words = type(error).__name__, _safe_message(error)
            for quotation in filter(None, (repr(error), str(error))):
                message = message.replace(quotation, name)
            frames = "".join(traceback.format_tb(error.__traceback__))
            trace = f"\nTraceback (most recent call last):\n{frames}{name}{words}{trace}"
        heading = f"{self.formatTime(record)} {record.levelname} {record.name}"
        return f"{heading}: {_TOKEN.sub('...', message)}{trace}"


class DuplicateFilter(logging.Filter):
    """Logs a message once a minute. In an outage, every tablet meets it each second."""

    def __init__(self) -> None:
        super().__init__()
        self._minute = 0
        self._seen: set[tuple[str, object]] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if self._minute != (minute := int(record.created / 60)):
            self._minute, self._seen = minute, set()
        key = (record.getMessage(), record.exc_info[0] if record.exc_info else None)
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new


def log_thread_errors() -> None:
    """Log threads' uncaught errors, which Python would print without redacting them."""
    threading.excepthook = lambda crash: logging.getLogger(__name__).error(
        "A thread stopped.", exc_info=crash.exc_value
    )


def _safe_message(error: BaseException) -> str:
    if os.environ.get(FULL_ERRORS_FLAG):
        return f": {error}"
    # PostgreSQL quotes rows on later lines, and SQLite quotes text that it cannot decode.
    first_line = str(error).partition("\n")[0].partition(" with text ")[0]
    return f": {_TOKEN.sub('...', first_line)}" if isinstance(error, _SAFE_ERRORS) else ""


def _exception_chain(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain
