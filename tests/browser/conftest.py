from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from config.environment import FIXED_SEED_FLAG
from tests.browser.playing import Class
from tests.harness import browsing
from tests.harness.proxy import Proxy
from tests.harness.site import Site

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package", autouse=True)
def _same_games():
    """Every site of these tests deals, spins and seats alike, so that none fails by luck."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FIXED_SEED_FLAG, "browser")
        yield


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it is closed before other packages' tests."""
    program = browsing.find_chromium()
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Django takes that loop for a server's
        chromium = browsing.launch(playwright.chromium, program)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """`new_page()` is a touch tablet. See `Pages` for other sizes, and for signing in."""
    pages = browsing.Pages(browser)
    yield pages
    pages.close()


@pytest.fixture(scope="package")
def lesson_site():
    with Site() as site:
        yield site


@pytest.fixture
def open_class(lesson_site, new_page):
    """Opens a session for a new class, on a site that all these tests share. See `Class`."""
    return partial(Class, lesson_site, new_page)


@pytest.fixture
def network(lesson_site):
    with Proxy(lesson_site) as proxy:
        yield proxy


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    pages = item.funcargs.get("new_page")
    if pages is None:
        return (yield)
    try:
        result = yield
        assert not pages.problems, "\n".join(pages.problems)
    except BaseException:
        print(*pages.problems, sep="\n")
        pages.save_screenshots(item.nodeid)
        raise
    return result
