"""What follows from WORDPODS_URL. tests/deploy tries the rest behind a real proxy."""

import pytest
from django.http import HttpResponse

from config.environment import SetupError, site_url
from config.middleware import redirect_to_https


def test_capitals_and_a_last_slash_make_no_difference(monkeypatch):
    monkeypatch.setenv("WORDPODS_URL", "HTTPS://Words.School.example/")
    assert site_url() == "https://words.school.example"


@pytest.mark.parametrize("more", ["/games", "?a=1", "#top", ":pw@school.example"])
def test_an_address_with_more_than_a_host_is_refused(monkeypatch, more):
    monkeypatch.setenv("WORDPODS_URL", f"https://words.school.example{more}")
    with pytest.raises(SetupError, match="must look like"):
        site_url()


@pytest.fixture
def ask(rf, settings):
    settings.SITE_URL = "https://words.school.example"
    middleware = redirect_to_https(lambda request: HttpResponse())
    return lambda path, headers: middleware(rf.get(path, headers=headers))


def test_a_visitor_who_came_by_plain_http_is_sent_on(ask):
    answer = ask("/join/?code=1", {"X-Forwarded-Proto": "http"})
    assert (answer.status_code, answer.url) == (307, "https://words.school.example/join/?code=1")


@pytest.mark.parametrize("headers", [{"X-Forwarded-Proto": "https"}, {}])
def test_a_proxy_that_is_not_believed_or_does_not_say_causes_no_loop(ask, headers):
    assert ask("/join/", headers).status_code == 200


def test_the_health_check_may_be_asked_by_plain_http(ask):
    assert ask("/healthz", {"X-Forwarded-Proto": "http"}).status_code == 200
