"""What follows from WORDPODS_URL. tests/deploy tries the rest behind a real proxy."""

import pytest
from django.http import HttpResponse

from config.environment import SetupProblem, site_url
from config.middleware import known_proxies_only


def test_capitals_and_a_last_slash_make_no_difference(monkeypatch):
    monkeypatch.setenv("WORDPODS_URL", "HTTPS://Words.School.example/")
    assert site_url() == "https://words.school.example"


@pytest.mark.parametrize("more", ["/games", "?a=1", "#top", ":pw@school.example"])
def test_an_address_with_more_than_a_host_is_refused(monkeypatch, more):
    monkeypatch.setenv("WORDPODS_URL", f"https://words.school.example{more}")
    with pytest.raises(SetupProblem, match="must look like"):
        site_url()


def test_a_proxy_that_is_not_believed_is_named_instead_of_redirected_for_ever(rf):
    middleware = known_proxies_only(lambda request: HttpResponse())
    proxied = {"HTTP_X_FORWARDED_PROTO": "https", "REMOTE_ADDR": "192.0.2.7"}
    answer = middleware(rf.get("/", **proxied))
    assert answer.status_code == 400
    assert "add 192.0.2.7 to FORWARDED_ALLOW_IPS" in answer.text
    assert middleware(rf.get("/", secure=True, **proxied)).status_code == 200
