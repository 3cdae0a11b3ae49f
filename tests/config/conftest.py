"""Whole databases of the test's own, used in process as the default one."""

from contextlib import ExitStack
from itertools import count

import environ
import psycopg
import pytest
from django.conf import settings
from django.core.management import call_command

from config.backups import folder
from tests.config.databases import NEWEST, connected, copy_database, sqlite_in
from tests.harness.servers import Postgres

_numbers = count(1)


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as postgres:
        yield postgres


def _new_database(postgres, name, template="template1"):
    with psycopg.connect(postgres.url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    options = dict(settings.PREPARED_STATEMENTS)
    return {**environ.Env.db_url_config(postgres.url), "NAME": name, "OPTIONS": options}


@pytest.fixture
def move_to(request, tmp_path, settings, django_db_blocker):
    """`move_to("laptop")` or `move_to("server")` goes on with a new, empty site."""

    def move_to(kind, template="template1"):
        name = f"site{next(_numbers)}"
        settings.DATA_FOLDER, settings.ON_LAPTOP = tmp_path / name, kind == "laptop"
        if kind == "laptop":
            database = sqlite_in(settings.DATA_FOLDER)
        else:
            database = _new_database(request.getfixturevalue("postgres"), name, template)
        stack.enter_context(connected(database))
        return settings.DATA_FOLDER

    with django_db_blocker.unblock(), ExitStack() as stack:
        yield move_to


@pytest.fixture(params=["laptop", pytest.param("server", marks=pytest.mark.slow)])
def kind(request):
    """Each kind of site in turn, for `move_to`."""
    return request.param


@pytest.fixture(scope="package")
def _restored(tmp_path_factory, django_db_blocker):
    """Copying it is quicker than restoring for each test."""
    place = tmp_path_factory.mktemp("restored")
    with django_db_blocker.unblock(), connected(sqlite_in(place)):
        call_command("restore", NEWEST)
    return place


@pytest.fixture
def laptop(_restored, move_to):
    """The data folder of a laptop that holds the newest sample."""
    data = move_to("laptop")
    copy_database(_restored, data)
    folder.ensure_exists()
    return data


@pytest.fixture(scope="package")
def _restored_on_server(postgres, django_db_blocker):
    with django_db_blocker.unblock(), connected(_new_database(postgres, "restored")):
        call_command("restore", NEWEST)
    return "restored"


@pytest.fixture
def server(_restored_on_server, move_to):
    """The same on PostgreSQL."""
    return move_to("server", template=_restored_on_server)
