"""Logs are pasted into emails and kept for years, so they hold no name and no link."""

import io
import logging
import sqlite3
from contextlib import closing

import pytest
from django.db import IntegrityError, connection, transaction

from classrooms.tokens import new_token
from config.logs import DuplicateFilter, RedactingFormatter
from tests.harness.site import Site

CHILD = "Zinnia"


@pytest.fixture
def log():
    """A logger, whose `text` is what the site would have written."""
    logger, handler = logging.Logger("test"), logging.StreamHandler(io.StringIO())
    handler.setFormatter(RedactingFormatter())
    handler.addFilter(DuplicateFilter())
    logger.addHandler(handler)
    logger.text = handler.stream.getvalue
    return logger


def test_an_error_shows_where_it_happened_but_not_whom_it_was_about(log):
    try:
        try:
            int(CHILD)
        except ValueError as error:
            raise RuntimeError(f"{CHILD} is here twice") from error
    except RuntimeError as error:
        log.exception("Task failed: %r", error)
    assert CHILD not in log.text()
    assert all(part in log.text() for part in ("ValueError", "RuntimeError", "int(CHILD)"))


def test_text_that_sqlite_cannot_decode_is_not_quoted(log):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.execute("SELECT CAST(? AS text)", [CHILD.encode() + b"\xff"]).fetchall()
    log.error("Failed.", exc_info=caught.value)
    assert CHILD in str(caught.value)
    assert CHILD not in log.text()


@pytest.mark.django_db
def test_a_database_error_quotes_no_row(log):
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE names (name text UNIQUE)")
        with pytest.raises(IntegrityError) as caught, transaction.atomic():
            cursor.execute("INSERT INTO names VALUES (%s), (%s)", [CHILD, CHILD])
    log.error("Failed.", exc_info=caught.value)
    assert "IntegrityError" in log.text()
    assert CHILD not in log.text()


def test_an_error_that_repeats_is_logged_once_a_minute(log, time_machine):
    time_machine.move_to(0, tick=False)
    for seconds in (0, 1, 1, 60):
        time_machine.shift(seconds)
        log.error("Away.")
    assert log.text().count("Away.") == 2


def test_a_failing_page_leaves_its_link_out_of_the_real_log():
    token = new_token()
    with Site(_WORDPODS_FULL_ERRORS="") as site, site.client() as client:
        site.shell("""
            from django.db import connection
            _ = connection.cursor().execute(f"DROP TABLE {ParentLink._meta.db_table}")
        """)
        assert client.get(f"/parent/{token}/?name={CHILD}").status_code == 503
        assert "/parent/.../" in site.log
        assert "no such table" in site.log
        assert token not in site.log
        assert CHILD not in site.log
