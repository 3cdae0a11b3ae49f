"""A class plays on through a bad network and killed processes. docs/reliability.md has more."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from math import inf
from random import Random

from tests.harness.site import SchoolSite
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
