"""What holds for every request to a real server."""

import socket
from contextlib import ExitStack

import pytest
from django.conf import settings

from tests.harness.processes import ROOT


@pytest.fixture(scope="module")
def web(shared_site):
    with shared_site.client() as client:
        yield client


def send_raw(site, request):
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=10)
    connection.sendall(request)
    return connection


def test_health_is_ok_while_the_database_and_timers_work(web):
    answer = web.get("/healthz")
    assert (answer.status_code, answer.text) == (200, "ok")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.7.20:8000", 200),
        ("[fe80::1]:8000", 200),
        ("WordPods.test", 200),
        (socket.gethostname().replace("_", "-"), 200),
        ("stranger.example", 400),
        ("localhost.stranger.example", 400),
        ("not a host", 400),
    ],
)
def test_it_answers_only_to_its_own_names(web, host, status):
    assert web.get("/healthz", headers={"Host": host}).status_code == status


def test_pages_are_never_stored_and_run_only_our_scripts(web):
    for path in ("/sign-in/", "/no-such-page/"):
        headers = web.get(path).headers
        assert headers["Cache-Control"] == "no-store"
        assert "default-src 'self'" in headers["Content-Security-Policy"]


def test_a_missing_page_shows_nothing_of_our_insides(web):
    answer = web.get("/no-such-page/")
    assert answer.status_code == 404
    assert "We can’t find that page" in answer.text
    assert "URLconf" not in answer.text


def test_a_form_from_elsewhere_is_refused_kindly(web):
    answer = web.post("/sign-in/", data={"username": "a"})
    assert answer.status_code == 403
    assert "Please try that again" in answer.text


def test_too_large_a_request_is_refused_before_it_is_sent(shared_site):
    head = b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n"
    with send_raw(shared_site, head) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_too_large_a_request_is_refused_though_it_hides_its_size(web):
    chunks = (b"x" * 65536 for _ in range(settings.MAX_REQUEST_BYTES // 65536 + 1))
    answer = web.post("/sign-in/", content=chunks)
    assert answer.status_code == 413
    assert "too big" in answer.text


def test_stalled_uploads_hold_nobody_up(shared_site, web):
    head = b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\nhalf"
    with ExitStack() as stalled:
        for _ in range(20):
            stalled.enter_context(send_raw(shared_site, head))
        assert web.get("/healthz", timeout=5).status_code == 200


def test_odd_bytes_in_an_address_are_no_server_error(shared_site, web):
    assert web.get("/sign-in/%00").status_code == 400
    assert web.get("/sign-in/?next=%00").status_code == 400
    assert web.get("/sign-in/", headers={"Cookie": r'wordpods_teacher="\000"'}).status_code == 400
    request = "GET /healthz?é HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    with send_raw(shared_site, request) as connection:
        assert connection.recv(12) in (b"HTTP/1.1 200", b"HTTP/1.1 400")


def test_styles_are_compressed_and_soon_checked_for_an_upgrade(web):
    answer = web.get("/static/css/base.css")
    assert answer.headers["Content-Encoding"] == "gzip"
    assert answer.content == (ROOT / "static/css/base.css").read_bytes()
    assert answer.headers["Cache-Control"] == "max-age=60, public"
    known = {"If-None-Match": answer.headers["ETag"]}
    assert web.get("/static/css/base.css", headers=known).status_code == 304


def test_sound_comes_in_the_ranges_that_safari_asks_for(web):
    take = min((ROOT / "static/speech").glob("*.mp3"))
    answer = web.get(f"/static/speech/{take.name}", headers={"Range": "bytes=0-1"})
    assert (answer.status_code, answer.content) == (206, take.read_bytes()[:2])
    assert "Content-Encoding" not in answer.headers
