"""A whole class does the same thing at the same moment."""

import asyncio
import time
from collections import Counter
from random import Random

import pytest

from bench.moves import is_word, moves_for, word_of
from games.sessions.lifecycle import CODE_CHARACTERS
from tests.load import audit, stored
from tests.load.devices import Device
from tests.load.driver import SessionDriver

pytestmark = pytest.mark.timed


async def test_all_who_have_the_right_code_get_in_though_others_mistype(either_site):
    async def join(child, wrong_codes):
        await child.tablet.send("GET", "/join/")
        for wrong in wrong_codes:
            assert (await child.tablet.send("GET", f"/join/?code={wrong}")).status_code == 404
        assert (await child.tablet.send("GET", f"/join/?code={code.lower()}")).is_redirect
        await child.tablet.join(code, child.student_id)

    async with SessionDriver(either_site, 35) as driver:
        code = await driver.open("peas")
        typos = [code[:-1] + last for last in CODE_CHARACTERS if last != code[-1]][:3]
        began = time.monotonic()
        await asyncio.gather(
            *(join(child, typos if n % 3 == 0 else []) for n, child in enumerate(driver.children))
        )
        assert time.monotonic() - began < 10
        tablets = await driver.ask("list(session.participants.values_list('tablet', flat=True))")
        assert len(set(tablets) - {None}) == 35


async def test_a_class_answers_on_the_buzzer_and_every_total_agrees(either_site):
    async def tap_twice(tablet, move, at):
        token = tablet.screen.token
        await asyncio.sleep(at - time.monotonic())
        answers = await asyncio.gather(tablet.move(move, token), tablet.move(move, token))
        return sum(counted for counted, _ in answers)

    async with SessionDriver(either_site, 32) as driver:
        await driver.start_first_pass(seconds=10, rounds=1)
        words = [
            next(
                (
                    move
                    for move in moves_for(tablet.screen, Random(1))[:-1]
                    if is_word(word_of(move))
                ),
                {"type": "cant-go"},
            )
            for tablet in driver.tablets
        ]
        buzzer = (await driver.tablets[0].refresh()).seconds_left + time.monotonic()
        taps = (
            tap_twice(tablet, word, buzzer - 1 + n / 32)
            for n, (tablet, word) in enumerate(zip(driver.tablets, words, strict=True))
        )
        assert await asyncio.gather(*taps) == [1] * 32
        assert not await audit.look_up(driver, stored.causes, "time-ran-out")

        peas = [len(word.get("letters", "")) for word in words]
        while not (projected := await driver.projector.refresh()).element("go-on"):
            await driver.projector.press("buzzer")
        await driver.refresh()
        assert [_own_count(tablet.screen) for tablet in driver.tablets] == peas
        assert len(projected.having("data-count-for")) == sum(peas)
        await driver.projector.press("go-on")
        reports = await audit.made_reports(driver)
        for child, word in zip(driver.children, words, strict=True):
            right = reports[child.student_id]["right"]
            assert right == Counter([word_of(word)] if "letters" in word else [])


async def test_a_rush_of_sign_ins_holds_up_no_move(site):
    async with SessionDriver(site, 8) as driver:
        await driver.start_first_pass()
        adult = Device(site.direct_url)
        await adult.send("GET", "/sign-in/")
        fields = ({"username": f"{n}@school.example", "password": "wrong"} for n in range(10))
        signing_in = [asyncio.create_task(adult.send("POST", "/sign-in/", each)) for each in fields]
        await asyncio.sleep(0.1)
        seconds = []
        for tablet in driver.tablets:
            began = time.monotonic()
            assert (await tablet.move({"type": "cant-go"}))[0]
            seconds.append(time.monotonic() - began)
        assert not all(each.done() for each in signing_in)
        for each in signing_in:
            each.cancel()
        await adult.http.aclose()
        assert max(seconds) < 0.3


def _own_count(screen):
    seat = screen.token.split(":")[-2]
    return screen.values("data-count-for").count(seat)
