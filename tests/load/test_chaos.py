"""A class plays on through a bad network and killed processes. docs/measurements.md has more."""

import asyncio
import shutil
import signal
import time
from collections import Counter
from dataclasses import dataclass
from math import inf
from random import Random

from tests.config.databases import WITH_FOLDERS, manifest_of
from tests.harness.processes import needs_posix, wait_until
from tests.harness.site import SchoolSite, Site
from tests.load import audit, stored
from tests.load.driver import SessionDriver
from tests.load.network import BadNetwork

STUDENTS = 32


@dataclass(frozen=True)
class Plan:
    kills: int
    moves_between_kills: tuple[int, int]
    seconds_dead: tuple[float, ...]
    rounds: int
    moves_before_last_round: float  # of Octopus Blends
    daydreams: float  # the share of chances to move at which a child lets the timer run out


SHORT = Plan(3, (25, 45), (0, 1), rounds=1, moves_before_last_round=60, daydreams=0)
LONG = Plan(20, (25, 45), (0, 0, 1, 1, 2, 12), 2, moves_before_last_round=inf, daydreams=0.005)


async def test_nothing_that_counted_is_lost(either_site, pytestconfig):
    plan = LONG if pytestconfig.getoption("--long") else SHORT
    seed = pytestconfig.getoption("--chaos-seed")
    faults, kills, networks, began = Counter(), Counter(), [], time.monotonic()

    def network(name):
        networks.append(BadNetwork(Random(f"{seed} network {name}"), faults))
        return networks[-1]

    async def play(game, **choices):
        await driver.start(game, seconds=10, **choices)
        enough = driver.moves_made + plan.moves_before_last_round
        for each in networks:
            each.is_bad = True
        await driver.play(is_time_up=lambda: driver.moves_made > enough)
        await asyncio.gather(*(each.settle() for each in networks))

    driver = SessionDriver(
        either_site, STUDENTS, seed=seed, network=network, daydreams=plan.daydreams
    )
    async with driver:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(kill_now_and_then(driver, plan, Random(seed), kills))
            while kills.total() < plan.kills:
                await play("peas", rounds=plan.rounds, strict_covering="False")
                await play("octopus", short="True")
        await audit.assert_nothing_was_lost(driver)
        buzzers = await audit.look_up(driver, stored.causes, "time-ran-out")

    assert "Internal Server Error" not in either_site.log
    assert len(+faults) == 4
    figures = {
        "seed": seed,
        "seconds": round(time.monotonic() - began),
        "games": len({turn.game for child in driver.children for turn in child.moves}),
        "moves": driver.moves_made,
        "moves whose answer was lost": sum(child.answers_lost for child in driver.children),
        **faults,
        "kills": dict(kills),
        "buzzers": dict(buzzers),
    }
    print(f"\nChaos figures: {figures}")


async def test_a_room_that_is_cut_off_is_paused_and_loses_no_pass(either_site):
    networks = {}

    def network(name):
        return networks.setdefault(name, BadNetwork(Random(1), Counter()))

    def cut_off(is_cut_off):
        for name in networks.keys() - {"projector"}:
            networks[name].is_cut_off = is_cut_off

    async with SessionDriver(either_site, 8, network=network) as driver:
        await driver.start_first_pass(seconds=30, rounds=1)
        async with asyncio.TaskGroup() as tasks:
            listening = [tasks.create_task(tablet.listen()) for tablet in driver.tablets]
            await asyncio.sleep(1)
            before = await driver.tablets[0].refresh()
            cut_off(True)
            await driver.projector.until(lambda screen: screen.element("pause-reason"))
            cut_off(False)
            for task in listening:
                task.cancel()
        after = await driver.tablets[0].refresh()
        assert (after.is_paused, after.phase) == (True, before.phase)
        assert after.seconds_left > before.seconds_left - 2
        await driver.play()
        await audit.assert_nothing_was_lost(driver)
        assert not await audit.look_up(driver, stored.causes, "time-ran-out")


def test_an_upgrade_that_is_interrupted_is_finished_at_the_next_start(tmp_path, pytestconfig):
    needs_posix()
    sample, chance = WITH_FOLDERS[0], Random(pytestconfig.getoption("--chaos-seed"))
    shutil.unpack_archive(sample.with_suffix(".zip"), tmp_path)
    site = Site(data=tmp_path)

    def backups():
        return len(list(tmp_path.glob("backups/*-before-upgrade.wordpods")))

    for number, how in enumerate((signal.SIGINT, signal.SIGKILL), 1):
        site.web.launch()
        # Migrating begins as soon as the backup is made.
        wait_until(lambda n=number: backups() >= n or "is running" in site.log, seconds=90)
        time.sleep(chance.uniform(0, 0.2))
        site.web.stop(how)
    with site:
        assert "Traceback" not in site.log
        stored_rows = manifest_of(sample)["tables"]
        assert site.shell("Attempt.objects.count()") == stored_rows["classrooms_attempt"]["rows"]
        assert site.shell("Student.objects.count()") == stored_rows["classrooms_student"]["rows"]


async def kill_now_and_then(driver, plan, chance, kills):
    site = driver.site
    victims = {"web": site.web}
    if isinstance(site, SchoolSite):
        victims |= {"timers": site.processes["timers"], "redis": site.redis, **site.processes}
    names = list(victims)
    for number in range(plan.kills):
        due = driver.moves_made + chance.randint(*plan.moves_between_kills)
        while driver.moves_made < due:
            await asyncio.sleep(0.01)
        name = names[number % len(names)]
        victims[name].kill()
        kills[name] += 1
        await asyncio.sleep(chance.choice(plan.seconds_dead))
        await asyncio.to_thread(victims[name].start)
