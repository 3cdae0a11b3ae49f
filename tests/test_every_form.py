"""Every form is sent twice, and every route is sent junk. Both are found here, and not listed."""

import re
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice, product
from pprint import pformat
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import connection, transaction
from django.urls import Resolver404, resolve, reverse

from games.sessions import controls, lifecycle
from tests import test_audiences
from tests.games.views.browsers import stranger
from tests.harness.html_forms import Page
from tests.harness.processes import ROOT
from tests.harness.routes import routes
from tests.test_audiences import AUDIENCE_OF

ROLES = ("teacher", "student", "runs the site", "parent", "nobody")
TYPED = {"email": "typed@school.invalid", "password": "three green peas", "date": "2027-01-04"}
TYPED |= {"number": "5", "textarea": "cat\nship", "text": "Robin"}
WORST_JUNK = ["9" * 30, "a\0b"]
OTHER_JUNK = ["²", "-1", "", "x" * 5000, "💥<b>%s\r\n{0}", "0001-01-01", "9999-12-31", "nan", "0"]
_NAMES_READ = re.compile(r'(?:\.get|\.getlist|_param)\((?:[\w.]+, )?"([a-z][\w-]*)"')
_FAILURE = re.compile(r'class="(?:notice error|problem)"|data-tone="sorry"')

pytestmark = pytest.mark.usefixtures("_postgres_strictness")
school = test_audiences.school  # the fixture, which knows every route's arguments


@pytest.fixture
def _postgres_strictness(db):
    """PostgreSQL fails on a NUL, which SQLite would let through."""

    def refuse_nul(execute, sql, parameters, many, context):
        values = [value for row in (parameters if many else [parameters or ()]) for value in row]
        assert not any(isinstance(value, str) and "\0" in value for value in values), sql
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(refuse_nul):
        yield


@pytest.fixture
def junk(request):
    """Gives the values for one field: the worst, and the next of the rest. `--long` gives all."""
    others = cycle(OTHER_JUNK)
    count = len(OTHER_JUNK) if request.config.getoption("--long") else 1
    return lambda: [*WORST_JUNK, *islice(others, count)]


@contextmanager
def trial(school, role):
    """A browser of that role. Nothing that it does is kept."""
    client = stranger()
    client.raise_request_exception = False
    client.cookies.load({name: each.value for name, each in school.clients[role].cookies.items()})
    with transaction.atomic():
        yield client
        transaction.set_rollback(True)
    cache.clear()


def role_for(name):
    return next((each for each in ROLES if each in AUDIENCE_OF[name]), "nobody")


def addresses(school):
    """Each route, with a role that may open it."""
    for name, arguments in routes():
        yield role_for(name), school.path(name, arguments, entitled=True)


def route_of(address):
    try:
        match = resolve(urlsplit(address).path)
    except Resolver404:
        return None
    return match.url_name, match.kwargs.get("action")


def filled_in(form):
    """The form with something likely in each empty field."""
    values = dict(form.values)
    for name, kind in form.types.items():
        if any(values.get(name, ())) or kind in ("hidden", "file"):
            continue
        choices = [each for each in form.choices.get(name, ()) if each]
        values[name] = choices[:1] or [TYPED.get(kind, "5")]
    return replace(form, values=values)


def send(client, form, **changes):
    headers = {"HX-Request": "true"} if form.by_htmx else {}
    method = getattr(client, form.method)
    return method(form.address, form.data() | changes, headers=headers)


def page_of(address, response):
    is_html = response.status_code == 200 and response["Content-Type"].startswith("text/html")
    return Page(address, response.text if is_html and not response.streaming else "")


def every_form(school):
    """One of each kind of form and button, as (role, form), while a session takes its course.

    Pages are found by their routes, by links that have a query, and by sending forms.
    """
    seen = set()

    def is_new(*kind):
        return kind not in seen and not seen.add(kind)

    def forms_on(role, page):
        for form in map(filled_in, page.forms):
            fields = {re.sub(r"\d+", "", name) for name in form.data()}
            asked = tuple(form.data().get("action", ()))
            if is_new(route_of(form.address), form.method, asked, *sorted(fields)):
                yield role, form
                with trial(school, role) as client:
                    answer = page_of(form.address, send(client, form))
                yield from forms_on(role, answer)

    def forms_at(role, address, stage):
        with trial(school, role) as client:
            page = page_of(address, client.get(address))
        yield from forms_on(role, page)
        for link in page.links:
            query = re.sub(r"=(?!(?<=sheet=))[^&]*", "", urlsplit(link).query)
            if query and route_of(link) and is_new(stage, route_of(link), query):
                yield from forms_at(role, link, stage)

    for role, address in addresses(school):
        yield from forms_at(role, address, "lobby")
    game = school.game
    live_pages = [("teacher", "projector"), ("teacher", "console"), ("teacher", "classroom")]
    for stage in (lifecycle.start, controls.pause, lifecycle.suspend, lifecycle.end):
        game.do(stage)
        game.end_breaks()
        for role, name in [*live_pages, ("student", "play")]:
            address = reverse(name, args=[game.classroom.pk if name == "classroom" else game.id])
            yield from forms_at(role, address, stage)


def row_counts():
    return {model.__name__: model._base_manager.count() for model in apps.get_models()}


def outcome(client, response):
    """What is shown in the end: the status, and whether the page says that something failed."""
    if response.status_code == 404 and "HX-Request" in response.wsgi_request.headers:
        return 200, False  # a live page then reloads, and is led to where its reader belongs
    while response.status_code in (302, 303):
        response = client.get(response.url)
    return response.status_code, bool(_FAILURE.search(response.getvalue().decode("latin-1")))


def test_every_form_sent_twice_has_one_result_and_shows_no_failure(school):
    faults, sent = [], set()
    for role, form in every_form(school):
        if form.method != "post":
            continue
        with trial(school, role) as client:
            first = outcome(client, send(client, form))
            after_first = row_counts()
            second = outcome(client, send(client, form))
            changed = dict(row_counts().items() - after_first.items())
        if changed or second != first or first[0] >= 500:
            faults.append((form.address, form.button, first, second, changed))
        sent.add(route_of(form.address))

    assert not faults, pformat(faults)
    assert {("new-classroom", None), ("erase-student", None), ("projector-do", "go-on")} <= sent


def test_junk_in_any_field_of_any_form_is_no_server_error(school, junk):
    faults = []
    for role, form in every_form(school):
        names = {re.sub(r"\d+", "", name): name for name in (*form.data(), *form.types)}
        for name in sorted(set(names.values()) - {"csrfmiddlewaretoken"}):
            for value in junk():
                with trial(school, role) as client:
                    answer = send(client, form, **{name: value})
                if answer.status_code >= 500:
                    faults.append((form.address, name, value[:30], answer.exc_info))

    assert not faults, pformat(faults)


def names_that_views_read():
    files = [path for app in ("games", "classrooms") for path in (ROOT / app).rglob("*.py")]
    sources = [path.read_text(encoding="utf-8") for path in files]
    names = {name for text in sources if "django" in text for name in _NAMES_READ.findall(text)}
    return sorted(names)


def test_junk_sent_to_any_route_is_no_server_error(school, junk):
    faults, names = [], names_that_views_read()
    for role, address in addresses(school):
        for method, value in product(("get", "post"), junk()):
            with trial(school, role) as client:
                values = dict.fromkeys(names, value[:300])
                answer = getattr(client, method)(address, values)
            if answer.status_code >= 500 and address != "/healthz":
                faults.append((method, address, value[:30], answer.exc_info))

    assert not faults, pformat(faults)


def test_an_impossible_id_is_not_found(school):
    faults, real = [], school.arguments
    for name, arguments in routes():
        for argument in (each for each in arguments if isinstance(real.get(each), int)):
            school.arguments = real | {argument: 2**63}
            address = school.path(name, arguments, entitled=True)
            with trial(school, role_for(name)) as client:
                statuses = {client.get(address).status_code, client.post(address).status_code}
            if statuses != {404}:
                faults.append((address, statuses))

    assert not faults, pformat(faults)
