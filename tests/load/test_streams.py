"""Live updates from a real server."""

import asyncio
import signal
from contextlib import aclosing

import pytest

from tests.harness.processes import needs_posix
from tests.load.devices import Tablet
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.timed


async def next_screen(tablet, events):
    async for name, data in events:
        if name == "screen":
            return tablet.show(data)
    raise AssertionError("The stream ended.")


async def test_a_stream_gives_the_present_screen_then_beats_then_each_change(shared_site):
    async with SessionDriver(shared_site, 2) as driver:
        await driver.start_first_pass()
        mover, neighbor = driver.tablets
        async with aclosing(neighbor.events()) as events:
            first = await next_screen(neighbor, events)
            assert await anext(events) == ("beat", str(first.version))
            _, moved = await mover.move({"type": "cant-go"})
            async with asyncio.timeout(2):
                assert (await next_screen(neighbor, events)).version == moved.version


async def test_only_a_tablet_with_an_open_stream_goes_on_counting_as_connected(shared_site):
    async with SessionDriver(shared_site, 2) as driver:
        code = await driver.open("peas")
        listener, silent = driver.children
        await listener.tablet.join(code, listener.student_id)
        async with aclosing(listener.tablet.events()) as events:
            await anext(events)
            await silent.tablet.join(code, silent.student_id)
            await driver.projector.do("start")
            driver.projector.base += "console/"
            await driver.projector.until(lambda screen: "offline" in screen.text, seconds=20)
            await asyncio.sleep(1)
            assert (await driver.projector.refresh()).text.count("offline") == 1


async def test_only_a_joined_tablet_may_listen(shared_site):
    async with SessionDriver(shared_site, 1) as driver:
        await driver.start("peas")
        stranger = Tablet(shared_site.direct_url)
        async with stranger.http:
            for base in (driver.tablets[0].base, driver.projector.base):
                answer = await stranger.send("GET", f"{base}stream/")
                assert (answer.status_code in (403, 404), answer.text) == (True, "")


async def test_a_tablet_that_is_removed_is_told_so(shared_site):
    async with SessionDriver(shared_site, 1) as driver:
        [child] = driver.children
        await child.tablet.join(await driver.open("peas"), child.student_id)
        events = child.tablet.events()
        await anext(events)
        await driver.projector.do("remove", student=child.student_id)
        assert [name async for name, _ in events][-1] == "gone"


async def test_a_stream_that_cannot_be_drawn_ends_so_that_its_page_tries_again(site):
    async def rename_table(old, new):
        await driver.ask(
            "from django.db import connection; _ = connection.cursor().execute(sql)",
            sql=f"ALTER TABLE {old} RENAME TO {new}",
        )

    async with SessionDriver(site, 2) as driver:
        await driver.start_first_pass()
        tablet = driver.tablets[0]
        await rename_table("games_occupancy", "mislaid")
        assert [event async for event in tablet.events()] == []
        assert "A stream of session 1 failed" in site.log
        await rename_table("mislaid", "games_occupancy")
        async with aclosing(tablet.events()) as events:
            assert (await anext(events))[0] == "screen"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_the_server_stops_at_once_and_quietly_with_streams_open(site, how):
    needs_posix()
    async with SessionDriver(site, 4) as driver:
        await driver.start_first_pass()
        streams = [device.events() for device in (driver.projector, *driver.tablets)]
        for events in streams:
            await anext(events)
        before = site.log
        assert site.web.stop(how, seconds=5) == 0
        assert site.log == before
        for events in streams:
            assert "gone" not in [name async for name, _ in events]


async def test_a_stream_finds_out_what_nobody_told_it(shared_site):
    """A laptop's other processes can publish nothing, and a revoked tablet changes no session."""
    async with SessionDriver(shared_site, 2) as driver:
        await driver.start_first_pass()
        tablet = driver.tablets[0]
        async with aclosing(tablet.events()) as events:
            await next_screen(tablet, events)
            await driver.ask(
                "from games.sessions import controls\n"
                "from games.transactions import edit_session\n"
                "with edit_session(session.pk) as change: controls.pause(change)"
            )
            async with asyncio.timeout(5):
                assert (await next_screen(tablet, events)).is_paused
            await driver.ask("Tablet.objects.filter(participants__session=session).delete()[0]")
            async with asyncio.timeout(8):
                assert [name async for name, _ in events][-1] == "gone"
