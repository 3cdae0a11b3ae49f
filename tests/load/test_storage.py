"""A move is stored whole and then acknowledged, or else it is neither."""

import asyncio
import sys
import time

import pytest

from tests.load.devices import is_counted
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.timed

STORED = "Game.objects.get().version, GameEvent.objects.count(), Attempt.objects.count()"


def two_peas(tablet):
    hand = tablet.screen.values("data-letter")
    letters = "".join(sorted(hand)[:2]).upper()
    return {"type": "build", "letters": letters, "token": tablet.screen.token}


async def tap(tablet):
    return await tablet.send("POST", f"{tablet.base}move/", two_peas(tablet), htmx=True)


def test_sqlite_syncs_each_commit_to_the_disk(shared_site):
    settings = shared_site.shell("""
        from django.db import connection
        cursor = connection.cursor()
        [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    """)
    assert settings == ["wal", 2]  # FULL


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
async def test_a_full_disk_is_named_and_leaves_no_half_written_move(site):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    async with SessionDriver(site, 2) as driver:
        await driver.start_first_pass(seconds=120)
        tablet, before = driver.tablets[0], await driver.ask(STORED)
        room = (site.data / "wordpods.sqlite3-wal").stat().st_size + 10_000  # for part of a move
        prlimit(site.web.pid, RLIMIT_FSIZE, (room, RLIM_INFINITY))
        answer = await tap(tablet)
        assert (answer.status_code, is_counted(answer)) == (503, False)
        assert "the disk seems to be full" in answer.text
        assert await driver.ask(STORED) == before

        prlimit(site.web.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        assert is_counted(await tap(tablet))
        assert await driver.ask(STORED) == tuple(count + 1 for count in before)


async def test_a_database_that_is_away_is_named_at_once_and_play_goes_on_after(school_site):
    async with SessionDriver(school_site, 4) as driver:
        await driver.start_first_pass(seconds=120)
        tablet, before = driver.tablets[0], await driver.ask(STORED)
        school_site.postgres.kill()
        began = time.monotonic()
        for answer in await asyncio.gather(*(tap(tablet) for _ in range(32))):
            assert answer.status_code == 503
            assert "cannot reach its database" in answer.text
        assert time.monotonic() - began < 8
        assert not school_site.is_healthy()

        school_site.postgres.start()
        await driver.projector.do("resume")  # in case it was away for long enough to pause
        counted, _ = await tablet.move(two_peas(tablet))
        assert counted
        school_site.shell.close()  # its connections died too
        assert await driver.ask(STORED) == tuple(count + 1 for count in before)
        await driver.projector.insist("GET", "/healthz")
