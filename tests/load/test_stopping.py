"""F27: the server is killed, or the laptop sleeps, in the middle of a pass."""

import asyncio
import time

import pytest

from games.timers.deadlines import LONGEST_GAP
from tests.load import audit, stored
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.timed

SECONDS_AWAY = LONGEST_GAP.total_seconds() + 2  # any longer is all the same to the clock


async def go_away_mid_pass(site, *, leave, come_back):
    async with SessionDriver(site, 2) as driver:
        await driver.start_first_pass(seconds=10)
        quick, slow = driver.tablets
        await asyncio.sleep(3)
        counted, before = await quick.move({"type": "cant-go"})
        seen_at = time.monotonic()
        leave()
        left = before.seconds_left - (time.monotonic() - seen_at)
        assert counted
        await asyncio.sleep(SECONDS_AWAY)
        await asyncio.to_thread(come_back)

        after = await slow.until(lambda screen: screen.is_paused, seconds=5)
        assert after.phase == before.phase
        assert after.seconds_left == pytest.approx(left + 0.75, abs=1.25)  # stamped each second
        assert not await audit.look_up(driver, stored.causes, "time-ran-out")
        assert await audit.look_up(driver, stored.causes, "could-not-go") == {"player": 1}
        await driver.projector.do("resume")
        counted, _ = await slow.move({"type": "cant-go"})
        assert counted


async def test_a_killed_server_comes_back_paused_with_the_time_that_was_left(either_site):
    await go_away_mid_pass(either_site, leave=either_site.kill, come_back=either_site.start)


async def test_a_laptop_wakes_paused_with_the_time_that_was_left(site):
    await go_away_mid_pass(site, leave=site.suspend, come_back=site.resume)
