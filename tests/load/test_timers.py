"""Passes end on time with every tablet asleep, whatever has become of Celery or Redis."""

import asyncio
import time
from datetime import timedelta
from random import Random

import pytest

from bench.moves import moves_for
from tests.load import audit
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.timed

LATEST = timedelta(seconds=2)


async def sleep_through_the_pass(driver):
    """Returns who rang the buzzer, after checking that it rang once for each seat, and in time."""
    deadline, seen = await driver.ask("g = Game.objects.get(); g.deadline, g.version")
    rung = "list(GameEvent.objects.filter(number__gt=seen, data__type='time-ran-out'))"
    await asyncio.sleep(deadline.timestamp() - time.time())
    async with asyncio.timeout(8):
        while not await driver.ask(rung, seen=seen):
            await asyncio.sleep(0.1)
    await asyncio.sleep(1.2)  # for any second wake-up
    events = await driver.ask(rung, seen=seen)
    assert sorted(event.data["seat"] for event in events) == [0, 1]
    assert timedelta(0) <= events[0].at - deadline <= LATEST
    return events[0].cause


async def test_a_round_is_played_and_celery_ends_a_pass(either_site):
    async with SessionDriver(either_site, 2) as driver:
        await driver.start_first_pass(seconds=10, rounds=1)
        first_pass = driver.tablets[0].screen.phase
        assert await sleep_through_the_pass(driver) == "timer"
        await driver.refresh()
        assert driver.tablets[0].screen.phase != first_pass
        await driver.play()
        assert driver.moves_made == 2
        await audit.assert_nothing_was_lost(driver)


async def test_a_pass_that_a_separate_worker_ends_is_pushed_to_the_tablets(school_site):
    async with SessionDriver(school_site, 2) as driver:
        await driver.start_first_pass(seconds=10)
        tablet = driver.tablets[0]
        first_pass, due = tablet.screen.phase, time.monotonic() + tablet.screen.seconds_left
        async for name, data in tablet.events():
            if name == "screen" and tablet.show(data).phase != first_pass:
                break
        assert tablet.screen.phase != first_pass
        assert time.monotonic() - due < LATEST.total_seconds()


async def test_passes_end_and_reports_are_made_after_redis_restarts_empty(school_site):
    async with SessionDriver(school_site, 2) as driver:
        await driver.start_first_pass(seconds=10)
        school_site.redis.kill()
        school_site.redis.start()
        assert await sleep_through_the_pass(driver) in ("timer", "watch")
        school_site.redis.kill()
        await driver.projector.do("end")
        school_site.redis.start()
        assert len(await audit.made_reports(driver)) == 2


async def test_passes_end_and_reports_are_made_though_the_workers_are_killed(school_site):
    workers = [school_site.processes[name] for name in ("timers", "reports")]
    async with SessionDriver(school_site, 2) as driver:
        await driver.start_first_pass(seconds=10)
        for worker in workers:
            worker.kill()
        assert await sleep_through_the_pass(driver) == "watch"
        health = await driver.projector.send("GET", "/healthz")
        assert (health.status_code, health.text) == (503, "The timer worker is not running.")
        await driver.projector.do("end")
        for worker in workers:
            worker.launch()
        assert len(await audit.made_reports(driver)) == 2
        await driver.projector.insist("GET", "/healthz")


async def test_nobody_waits_for_a_redis_that_has_frozen(school_site):
    async with SessionDriver(school_site, 16) as driver:
        await driver.start_first_pass()
        school_site.redis.suspend()
        began = time.monotonic()
        moves = [tablet.move(moves_for(tablet.screen, Random(1))[-1]) for tablet in driver.tablets]
        assert all(counted for counted, _ in await asyncio.gather(*moves))
        assert time.monotonic() - began < 4  # as long as a page waits
        assert "pass-2" in (await driver.tablets[0].refresh()).phase
