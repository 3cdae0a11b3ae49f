"""Which of a session's open streams are rendered again, when updates are late, swapped or lost."""

import asyncio
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import permutations
from random import Random

import pytest

from games.access import JoinedTablet
from games.realtime import streams, updates
from games.realtime.reader import TableReader
from games.realtime.streams import Screen, SessionStreams, Stream, StreamRegistry, StreamResponse
from games.realtime.versions import Versions
from games.views.student.screen import render_tablet
from tests.games.driver import SessionDriver

pytestmark = pytest.mark.django_db(transaction=True)  # the render threads tidy their connections

TABLES, SEATS = 8, 4
PROJECTOR, NO_TABLE = "projector", "no table"


class Room:
    """Stored versions, and the streams of 32 tablets, one that has no table, and a projector."""

    def __init__(self, session):
        self.session, self.version = session, 1
        self.tables = dict.fromkeys(range(1, TABLES + 1), 1)
        places = [*self.tables] * SEATS + [PROJECTOR, NO_TABLE]
        self.places = {self._stream(place): place for place in places}
        session.streams.update(self.places)

    def _stream(self, place):
        render = partial(self.screen, place)
        return Stream(StreamResponse(1, render, answers_pings=place != PROJECTOR))

    def screen(self, place, reader=None):
        if place in self.tables:
            return Screen("", Versions(self.version, {place: self.tables[place]}), place)
        return Screen("", self.stored if place == PROJECTOR else Versions(self.version))

    @property
    def stored(self):
        return Versions(self.version, dict(self.tables))

    def move(self, table):
        self.tables[table] += 1
        return Versions(tables={table: self.tables[table]})

    def change(self, *tables):
        """A change under the session's lock."""
        self.version += 1
        for table in tables:
            self.move(table)
        return self.stored

    async def hear(self, *news):
        """Publish updates, render what is then behind, and return where that was."""
        for versions in news:
            updates.publish(updates.Update(1, versions))
        await asyncio.sleep(0)  # updates arrive through the event loop
        behind = list(filter(self.session.is_behind, self.places))
        screens = await asyncio.gather(*map(self.session.render, behind))
        for stream, screen in zip(behind, screens, strict=True):
            assert stream.shown is None or screen.versions.number > stream.shown.versions.number
            stream.shown = screen
        assert not any(map(self.session.is_behind, self.places))
        return {self.places[stream] for stream in behind}


@asynccontextmanager
async def open_room():
    with closing(SessionStreams(1)) as session:
        room = Room(session)
        await room.hear()
        yield room


async def test_a_move_renders_its_table_and_the_projector_once():
    async with open_room() as room:
        news = room.move(3)
        assert await room.hear(news) == {3, PROJECTOR}
        assert await room.hear(news, room.stored) == set()


async def test_a_change_of_the_session_leaves_the_other_tables_alone():
    async with open_room() as room:
        assert await room.hear(room.change(2)) == {2, PROJECTOR, NO_TABLE}


@pytest.mark.parametrize("order", list(permutations(range(3))))
async def test_swapped_updates_render_each_table_once(order):
    async with open_room() as room:
        news = [room.move(1), room.change(2), room.move(1)]
        rendered = [place for index in order for place in await room.hear(news[index])]
        assert sorted(map(str, rendered)) == ["1", "2", NO_TABLE, PROJECTOR]


async def test_a_lost_update_is_made_up_for_at_its_own_table_only():
    async with open_room() as room:
        room.move(1)
        assert await room.hear(room.move(2)) == {2, PROJECTOR}
        assert await room.hear(room.stored) == {1}


async def test_tablets_hear_that_their_table_was_deleted():
    async with open_room() as room:
        del room.tables[4]
        assert await room.hear(room.change()) == {4, PROJECTOR, NO_TABLE}


@pytest.mark.parametrize("seed", range(5))
async def test_one_poll_heals_any_mix_of_lost_repeated_and_swapped_updates(seed):
    async with open_room() as room:
        rng, on_the_way = Random(seed), []
        for _ in range(60):
            table = rng.choice(list(room.tables))
            news = room.change(table) if rng.random() < 0.2 else room.move(table)
            on_the_way += [news] * rng.choice([0, 1, 1, 2])
            rng.shuffle(on_the_way)
            await room.hear(*(on_the_way.pop() for _ in range(rng.randint(0, len(on_the_way)))))
        await room.hear(room.stored)
        for stream, place in room.places.items():
            assert stream.shown.versions.tables == room.screen(place).versions.tables
        assert await room.hear(*on_the_way) == set()


@pytest.mark.parametrize(("everyone", "pinged"), [(False, 1), (True, TABLES * SEATS + 1)])
async def test_one_tablet_is_pinged_until_the_room_falls_silent(everyone, pinged):
    async with open_room() as room:
        room.session.ping(everyone=everyone)
        assert sum(stream.needs_ping for stream in room.places) == pinged


async def test_a_real_move_whose_update_is_lost_still_reaches_its_table(monkeypatch):
    monkeypatch.setattr(updates, "publish", lambda update: None)
    monkeypatch.setattr(streams, "POLL_SECONDS", 0.01)
    driver = await streams.in_thread(lambda: SessionDriver(children=2).begin())
    ada, ben = driver.children
    tablet_id = await streams.in_thread(lambda: driver.participant(ben).tablet_id)
    stream = Stream(
        StreamResponse(driver.id, partial(render_tablet, JoinedTablet(driver.id, tablet_id)))
    )
    await streams.in_thread(lambda: driver.move(ada, type="cant-go"))
    before = await streams.in_thread(lambda: stream.response.render_screen(TableReader(None)))
    await streams.in_thread(lambda: driver.move(ben, type="cant-go"))

    stream.shown = before
    with StreamRegistry().register(stream) as session:
        await asyncio.wait_for(stream.woken.wait(), 10)
        assert session.is_behind(stream)
    after = await session.render(stream)
    assert after.versions.number == before.versions.number + 1
    assert after.html != before.html
