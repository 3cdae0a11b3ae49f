"""What every test may use. tests/harness/settings.py keeps them all off the user's own site."""

import asyncio
import inspect
import os
import signal
from random import Random

import environ
import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connections

from games import chance
from tests.harness.markers import is_slow
from tests.harness.proxy import Proxy
from tests.harness.servers import Postgres
from tests.harness.site import SchoolSite, Site
from tests.harness.templates import undefined_variables_fail

LONGEST_TEST_SECONDS = 600
LONGEST_LONG_RUN_SECONDS = 3600


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run only the in-process tests")
    parser.addoption("--timed", choices=("only", "skip"), help="what to do with the timed tests")
    parser.addoption("--postgres", action="store_true", help="run in-process tests on PostgreSQL")
    parser.addoption("--long", action="store_true", help="run the long chaos run, and all junk")
    parser.addoption("--chaos-seed", type=int, default=1, help="the chaos run's seed")


def pytest_configure(config):
    """A shell's background job ignores Ctrl-C, and so would every server that a test sends it."""
    if not hasattr(config, "workerinput"):
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Marks and selects the tests, and puts the slowest first so that workers finish together."""
    for item in filter(is_slow, items):
        item.add_marker("slow")
    config.hook.pytest_deselected(items=[item for item in items if not _is_wanted(item)])
    items[:] = filter(_is_wanted, items)
    yield
    longest = ("test_whole_session.py", "test_projector_layouts.py", "test_school_faults.py")
    folders = {"load": 0, "browser": 1, "deploy": 1}
    items.sort(
        key=lambda item: (folders.get(item.path.parent.name, 2), item.path.name not in longest)
    )


def _is_wanted(item):
    if item.config.getoption("--quick") and item.get_closest_marker("slow"):
        return False
    return item.config.getoption("--timed") != (
        "skip" if item.get_closest_marker("timed") else "only"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test, under a time limit, since its devices retry without end."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    fixtures = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    is_long = pyfuncitem.config.getoption("--long")
    seconds = LONGEST_LONG_RUN_SECONDS if is_long else LONGEST_TEST_SECONDS
    asyncio.run(asyncio.wait_for(test(**fixtures), seconds))
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips_in_ci((yield))


def _without_skips_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip nothing. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if not request.config.getoption("--postgres"):
        yield
        return
    with Postgres() as postgres:
        database = settings.DATABASES["default"]
        options = dict(settings.PREPARED_STATEMENTS)
        database.update(environ.Env.db_url_config(postgres.url), OPTIONS=options)
        database["TEST"]["NAME"] = None
        connections["default"] = connections.create_connection("default")
        yield


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture(autouse=True)
def _same_luck(request, monkeypatch):
    """Each test meets its own deals, spins and seats, and the same ones in every run."""
    rng = Random(request.node.name)
    monkeypatch.setattr(chance, "token_hex", lambda size: rng.randbytes(size).hex())


@pytest.fixture(autouse=True)
def _strict_templates():
    with undefined_variables_fail():
        yield


@pytest.fixture
def site():
    """A laptop's site with no teacher yet, for this test alone."""
    with Site() as site:
        yield site


@pytest.fixture(scope="module")
def shared_site():
    """Quicker, for tests that seed a class of their own and leave the server alone."""
    with Site() as site:
        yield site


@pytest.fixture
def school_site():
    with SchoolSite() as site:
        yield site


@pytest.fixture
def proxy(site):
    with Proxy(site) as proxy:
        yield proxy
