"""Against a scripted site, the benchmark's tablets act as real pages do, and no tap is hidden."""

import asyncio
import re
import time
from contextlib import asynccontextmanager, suppress
from random import Random
from urllib.parse import parse_qsl

import pytest
from celery import Celery

from bench import clients, live_page, tables, timers
from bench.children import Child, Pace
from bench.clients import Tablet
from bench.http_client import HOST, Browser
from bench.metrics import Metrics
from bench.moves import taps_for
from bench.screens import Screen
from games.models import GameEvent
from tests.harness.processes import ROOT

SPIN = '<button hx-vals="{&quot;type&quot;: &quot;spin&quot;}" data-move>'


def screen(version, token="1:turn-1:a", body=SPIN, phase="turn"):
    root = f'<div id="root" data-version="{version}" data-token="{token}" data-phase="{phase}">'
    return f"{root}{body}</div>"


class ScriptedSite:
    """Answers each path with the next of its `answers`: a screen, a status, or None for silence."""

    def __init__(self, answers):
        self.answers, self.requests, self.streams, self.writers = answers, [], [], []

    def sent_to(self, path):
        return [fields for each, fields in self.requests if each == path]

    def push(self, name, data, stream=-1):
        self.streams[stream].write(f"event:{name}\ndata:{data}\n\n".encode())

    async def serve(self, reader, writer):
        self.writers.append(writer)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := (await reader.readuntil(b"\r\n\r\n")).decode():
                path, length = head.split()[1].strip("/"), re.findall(r"Length: (\d+)", head)
                body = await reader.readexactly(int(length[0]) if length else 0)
                self.requests.append((path, dict(parse_qsl(body.decode()))))
                if path == "stream/?pings":
                    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                    self.streams.append(writer)
                    self.push("beat", 0)
                    continue
                answers = self.answers.get(path, [204])
                if (answer := answers.pop(0) if len(answers) > 1 else answers[0]) is not None:
                    status, text = (answer, "") if isinstance(answer, int) else (200, answer)
                    head = f"HTTP/1.1 {status} -\r\nContent-Length: {len(text)}\r\n\r\n"
                    writer.write((head + text).encode())


@asynccontextmanager
async def playing(pages, **answers):
    """Yield a scripted site, its metrics, and a tablet for each of these first screens."""
    site, metrics = ScriptedSite({"": list(pages), **answers}), Metrics(is_measuring=True)
    server = await asyncio.start_server(site.serve, HOST, 0)
    tablets = [Tablet(Browser([server.sockets[0].getsockname()[1]]), metrics, 1) for _ in pages]
    try:
        async with asyncio.timeout(30):
            for number, tablet in enumerate(tablets, 1):
                await tablet.open("/")
                await until(lambda: len(site.streams) == number)  # noqa: B023
            yield site, metrics, *tablets
    finally:
        for each in (*tablets, *site.writers, server):
            each.close()
        await asyncio.sleep(0.01)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


def table_of(metrics, *tablets):
    return tables.Table([Child(each, Random(1), mends=True) for each in tablets], metrics, Random())


@pytest.fixture
def quick(monkeypatch):
    """Shortens the waits between tries. A stream is silent only where a test says so."""
    monkeypatch.setattr(clients, "MOVE_RESEND_SECONDS", 0.01)
    monkeypatch.setattr(clients, "DRAFT_RESEND_SECONDS", 0.01)
    monkeypatch.setattr(live_page, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(live_page, "SILENCE_SECONDS", 60)
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.mark.parametrize(
    ("file", "before", "seconds"),
    [
        ("static/js/connection.js", "SILENCE_MS = ", live_page.SILENCE_SECONDS),
        ("static/js/connection.js", "POLL_MS = ", live_page.POLL_SECONDS),
        ("static/js/connection.js", "REOPEN_MS = ", live_page.REOPEN_SECONDS),
        ("static/js/connection.js", "TICK_MS = ", live_page.TICK_SECONDS),
        ("static/js/connection.js", "TIMEOUT_MS = ", live_page.TIMEOUT_SECONDS),
        ("static/js/moves.js", "RESEND_MS = ", clients.MOVE_RESEND_SECONDS),
        ("static/js/drafts.js", "RESEND_MS = ", clients.DRAFT_RESEND_SECONDS),
        ("templates/base.html", '"timeout":', live_page.HTMX_TIMEOUT_SECONDS),
    ],
)
def test_its_timings_are_the_pages_own(file, before, seconds):
    text = (ROOT / file).read_text(encoding="utf-8")
    assert re.findall(rf"{before}(\d+)", text) == [str(round(1000 * seconds))]


def test_a_move_is_resent_and_timed_until_the_whole_table_has_it(quick):
    async def play():
        pages, moved = [screen(1), screen(1, body="")], screen(2, "1:turn-1:b")
        async with playing(pages, move=[503, moved]) as (site, metrics, mover, other):
            tap = asyncio.create_task(table_of(metrics, mover, other).tap(time.monotonic()))
            await until(lambda: mover.screen.version == 2)  # from the answer alone
            await asyncio.sleep(0.2)
            site.push("screen", screen(2, body=""))
            await tap
        assert site.sent_to("move") == [{"type": "spin", "token": "1:turn-1:a"}] * 2
        assert (metrics.succeeded("move"), metrics.errors) == (1, {"move": 1})
        assert metrics.percentile_ms("move", 50) >= 200

    quick(play())


@pytest.mark.parametrize(("answer", "least_ms"), [(None, 290), (403, 0)])
def test_a_move_that_times_out_or_fails_stays_in_the_percentiles(
    quick, monkeypatch, answer, least_ms
):
    monkeypatch.setattr(tables, "TAP_TIMEOUT_SECONDS", 0.3)

    async def play():
        async with playing([screen(1)], move=[answer]) as (_, metrics, tablet):
            await table_of(metrics, tablet).tap(time.monotonic())
        assert (metrics.taps, metrics.succeeded("move"), metrics.failed["move"]) == (1, 0, 1)
        assert metrics.percentile_ms("move", 95) > least_ms
        assert metrics.errors == {"move": 1}

    quick(play())


def test_a_move_is_not_resent_once_its_token_has_gone(quick):
    async def play():
        async with playing([screen(1)], move=[503]) as (site, _, tablet):
            answer = tablet.tap("move", {"type": "spin"})
            site.push("screen", screen(2, "1:turn-2:a"))
            assert await answer is None

    quick(play())


def test_a_newer_draft_replaces_one_on_its_way_and_is_resent(quick):
    async def play():
        async with playing([screen(1)], draft=[None, 500, 204]) as (site, metrics, tablet):
            first = tablet.tap("draft", {"letters": "C"})
            await until(lambda: site.sent_to("draft"))
            assert all(await asyncio.gather(first, tablet.tap("draft", {"letters": "CA"})))
        assert [each["sequence"] for each in site.sent_to("draft")] == ["1", "2", "2"]
        assert metrics.errors == {"draft": 1}

    quick(play())


def test_a_page_answers_a_ping_and_polls_when_a_beat_is_ahead(quick):
    async def play():
        async with playing([screen(1)], screen=[screen(3)]) as (site, _, tablet):
            site.push("beat", 1)
            site.push("ping", "-")
            await until(lambda: site.sent_to("pong"))
            polls = len(site.sent_to("screen"))
            site.push("beat", 3)
            await until(lambda: tablet.screen.version == 3)
        assert (polls, len(site.sent_to("screen"))) == (0, 1)

    quick(play())


def test_a_page_with_a_silent_stream_polls_and_opens_another(quick, monkeypatch):
    async def play():
        async with playing([screen(1)], screen=[screen(2)]) as (site, _, tablet):
            for name in ("SILENCE_SECONDS", "POLL_SECONDS", "REOPEN_SECONDS"):
                monkeypatch.setattr(live_page, name, 0.05)
            await until(lambda: len(site.sent_to("screen")) > 1 and len(site.streams) > 1)
        assert tablet.screen.version == 2

    quick(play())


def test_a_lobbys_version_is_not_compared_with_a_tables(quick):
    async def play():
        async with playing([screen(50, token="")]) as (site, _, tablet):
            for each in (screen(2), screen(51, token=""), screen(1)):
                site.push("screen", each)
            site.push("ping", "-")
            await until(lambda: site.sent_to("pong"))
        assert (tablet.screen.game, tablet.screen.version) == ("1", 2)

    quick(play())


def test_in_a_pass_many_children_wait_for_the_last_seconds_and_a_few_run_out():
    child = Child(Tablet(Browser([]), Metrics(), 1), Random(1), mends=True)
    paces = []
    for number in range(500):
        body = '<i data-left="20.00"><i data-beneath="">'
        child.tablet.screen = Screen(screen(number, f"1:pass-{number}:a", body))
        assert child.notice_new_phase()
        paces.append(child.pace)
    assert 170 < paces.count(Pace.LAST_SECONDS) < 230
    assert 20 < paces.count(Pace.RUNS_OUT) < 60


def test_a_mend_is_filled_in_by_its_glow():
    body = (
        '<div id="mend-1"><i data-letters="c"><i data-letters="" data-hint="a"><i data-letters="t">'
        '<i data-tile="e"><i data-tile="a"><i id="mend-done" hx-vals="{&quot;miss&quot;: 1}">'
    )
    taps = taps_for(Screen(screen(1, body=body, phase="mend")), Random())
    assert taps == [("mend/tiles", {"miss": 1, "letters": "cat"})]


@pytest.mark.parametrize(("name", "cause"), [("sweep_timers", "sweep"), ("run_timers", "timer")])
def test_the_sweeps_events_are_told_from_a_timer_tasks(name, cause):
    event = GameEvent(cause=GameEvent.Cause.TIMER)

    @Celery(set_as_current=False).task(name=name, shared=False)
    def task():
        timers.mark_sweeps_event(event)

    task()
    assert event.cause == cause
