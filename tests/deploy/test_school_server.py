"""The compose file's own commands, behind the real proxy and over HTTPS."""

import asyncio
import socket
import sys
from contextlib import aclosing
from pathlib import Path

import httpx
import pytest

from bench.screens import Screen
from classrooms.tokens import new_token
from tests.deploy.stack import Stack
from tests.load import audit, devices
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs 127.0.0.2 and /proc.")


@pytest.fixture(scope="module")
def running(installed, tmp_path_factory):
    with Stack(installed.programs, tmp_path_factory.mktemp("stack")) as stack:
        stack.create()
        stack.up()
        yield stack


@pytest.fixture
def stack(running):
    if not running.is_healthy():
        running.up()
    yield running
    print(running.log)  # pytest shows it if the test failed


class Browser(httpx.AsyncHTTPTransport):
    """Over HTTPS, Django wants to be told where a form was."""

    async def handle_async_request(self, request):
        request.headers["Origin"] = f"https://{request.headers['Host']}"
        return await super().handle_async_request(request)


def teach(stack, students, steps):
    async def run():
        driver = SessionDriver(stack, students, network=lambda _: Browser(verify=stack.trust))
        async with asyncio.timeout(240), driver:
            await steps(driver)

    asyncio.run(run())


def connections_to(address, port):
    local = f"{socket.inet_aton(address)[::-1].hex()}:{port:04x}".upper()
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    return sum(row[1] == local and row[3] == "01" for row in rows)


def test_djangos_deployment_checks_find_nothing(stack):
    result = stack.run_in_web("wordpods", "check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


def test_the_health_check_passes_inside_a_container(stack):
    _, *command = stack.services["web"]["healthcheck"]["test"]
    result = stack.run_in_web(*command)
    assert (result.returncode, result.stderr) == (0, "")


def test_browsers_are_kept_on_https(stack):
    with stack.client() as client:
        page = client.get("/sign-in/")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert "Secure" in page.headers["Set-Cookie"]
        for plain in (
            f"127.0.0.1:{stack.proxy.http_port}",
            f"{stack.web_addresses[0]}:{stack.web_port}",  # as a school's own proxy would ask
        ):
            answer = client.get(f"http://{plain}/join/", headers={"X-Forwarded-Proto": "http"})
            assert answer.headers["Location"] == f"{stack.direct_url}/join/"


def test_a_visitor_cannot_speak_for_the_proxy(stack):
    with stack.client(headers={"X-Forwarded-Proto": "http"}) as client:
        assert client.get("/sign-in/").status_code == 200


def test_a_change_reaches_the_streams_of_every_web_process(stack, monkeypatch):
    monkeypatch.setattr(devices, "SECONDS_WITHOUT_BEATS", 30)  # for a busy machine

    async def hear_of_a_pause(tablet, listening):
        async with aclosing(tablet.events()) as events:
            async for name, data in events:
                listening.set()
                if name == "screen" and Screen(data).is_paused:
                    return True
        return False

    async def steps(driver):
        await driver.start_first_pass(seconds=60)
        streams = []
        for tablet in driver.tablets:
            listening = asyncio.Event()
            streams.append(asyncio.create_task(hear_of_a_pause(tablet, listening)))
            await listening.wait()
        assert all(connections_to(each, stack.web_port) >= 2 for each in stack.web_addresses)
        await driver.projector.do("pause")
        assert all(await asyncio.wait_for(asyncio.gather(*streams), 30))

    teach(stack, 4, steps)


def test_restarting_everything_in_mid_lesson_loses_nothing(stack):
    async def steps(driver):
        async def after_more_moves(count):
            due = driver.moves_made + count
            while driver.moves_made < due:
                assert not playing.done(), playing.result() or "The games ended too soon."
                await asyncio.sleep(0.02)

        is_back = asyncio.Event()
        await driver.start("peas", seconds=60, rounds=3, strict_covering="False")
        playing = asyncio.create_task(driver.play(is_time_up=is_back.is_set))
        await after_more_moves(3)
        assert await asyncio.to_thread(stack.containers["web"][0].stop, seconds=60) == 0
        await after_more_moves(3)  # which the other web process serves alone
        assert set(await asyncio.to_thread(stack.stop)) == {0}
        await asyncio.to_thread(stack.up)
        await after_more_moves(3)
        is_back.set()
        await playing
        await audit.assert_nothing_was_lost(driver)

    teach(stack, 4, steps)
    assert "Internal Server Error" not in stack.log


def test_no_log_holds_a_parents_link_even_while_the_site_is_down(stack):
    token = new_token()
    link = f"{stack.direct_url}/parent/{token}/"
    with stack.client(headers={"Referer": link}) as client:
        assert client.get(link).status_code == 404
        for web in stack.containers["web"]:
            web.kill()
        before = stack.proxy.log
        answer = client.get(link)
    assert answer.status_code == 502
    assert "try again in a minute" in answer.text
    stack.proxy.stop()
    assert '"level":"error"' in stack.proxy.log.removeprefix(before)
    assert token not in stack.log
