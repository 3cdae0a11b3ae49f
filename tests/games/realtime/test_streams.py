"""Which of a session's open streams are rendered again, and which are pinged."""

import asyncio
from contextlib import closing

import pytest

from games.realtime import updates
from games.realtime.streams import Screen, SessionStreams, Stream, StreamResponse

TABLES, SEATS = 8, 4


def with_class(check):
    """Call `check` with a session at version 10, whose streams all have their first screen."""

    def stream_at(table):
        screen = Screen("", 10, table)
        response = StreamResponse(1, lambda _: screen, tablet_id=table, answers_pings=True)
        return Stream(response)

    async def run():
        with closing(SessionStreams(1)) as session:
            session.streams.update(stream_at(n % TABLES + 1) for n in range(TABLES * SEATS))
            session.catch_up(10)
            await render_those_behind(session)
            await check(session)

    asyncio.run(run())


async def render_those_behind(session):
    await asyncio.sleep(0)  # updates arrive through the event loop
    behind = list(filter(session.is_behind, session.streams))
    for stream in behind:
        stream.shown = await session.render(stream)
    return len(behind)


async def news(session, version, table):
    updates.publish(updates.Update(1, frozenset([table]), version))
    return await render_those_behind(session)


@pytest.mark.parametrize("versions", [(11, 12), (12, 11), (13, 11, 12), (12, 13, 11)])
def test_news_in_any_order_renders_only_its_own_table(versions):
    async def check(session):
        for table, version in enumerate(versions, 1):
            assert await news(session, version, table) == SEATS
        session.catch_up(max(versions))
        assert await render_those_behind(session) == 0

    with_class(check)


def test_news_that_is_lost_is_made_up_for_once():
    async def check(session):
        await news(session, 12, table=2)
        for expected in (TABLES * SEATS, 0):
            session.catch_up(12)
            assert await render_those_behind(session) == expected
            await news(session, 11, table=1)

    with_class(check)


@pytest.mark.parametrize(("everyone", "pinged"), [(False, 1), (True, TABLES * SEATS)])
def test_one_tablet_is_pinged_until_the_room_falls_silent(everyone, pinged):
    async def check(session):
        session.ping(everyone=everyone)
        assert sum(stream.needs_ping for stream in session.streams) == pinged

    with_class(check)
