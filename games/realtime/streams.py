"""This process's open streams, by session, and which of them have fallen behind."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import TypeVar

from django.db import close_old_connections
from django.http import HttpResponse
from django.utils.safestring import SafeString

from games import access
from games.access import JoinedTablet
from games.realtime import presence, reader, updates
from games.realtime.reader import Reading

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 1
LOOK_SECONDS = 1
LOOKS_BETWEEN_ROLL_CALLS = 3
_SECONDS_FOR_NEWS_TO_COME = 0.1
T = TypeVar("T")
_threads = ThreadPoolExecutor(2, thread_name_prefix="render")


@dataclass(frozen=True)
class Screen:
    html: SafeString
    version: int
    table_id: int | None = None  # the only table whose changes it shows, if there is one


class Grant(HttpResponse):
    """A view's leave to open an event stream, which config.server.event_stream then serves."""

    def __init__(
        self,
        session_id: int,
        draw: Callable[[Reading], Screen | None],
        *,
        rest_seconds: float = 0,
        tablet_id: int | None = None,
    ) -> None:
        super().__init__(status=204)
        self.session_id = session_id
        self.draw = draw  # gives None once the reader may see no more
        self.rest_seconds = rest_seconds  # before each screen, for a page that shows many tables
        self.tablet_id = tablet_id


@dataclass(eq=False)
class Page:
    grant: Grant
    shown: Screen | None = None
    changes_seen: int = 0
    in_doubt: bool = False  # its reader may have lost their place
    # A flag, not a queue: a slow reader gets only the latest screen.
    woken: asyncio.Event = field(default_factory=asyncio.Event)


_Waiting = list[tuple[Page, "asyncio.Future[Screen | None]"]]


class Audience:
    def __init__(self, session_id: int) -> None:
        self.pages: set[Page] = set()
        self._session_id, self._loop = session_id, asyncio.get_running_loop()
        self._version = 0  # the last heard of, to notice a change that was missed
        self._changes = 0
        self._last_change: dict[int | None, int] = defaultdict(int)  # by table; None is all
        self._batches: dict[object, _Waiting] = {}
        self._stop_listening = updates.listen(
            session_id, lambda update: self._loop.call_soon_threadsafe(self._hear, update)
        )
        self._next_beat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def close(self) -> None:
        self._stop_listening()
        self._next_beat.cancel()

    def is_behind(self, page: Page) -> bool:
        if page.shown is None or page.in_doubt:
            return True
        table_id, last = page.shown.table_id, self._last_change
        return (max(last[None], last[table_id]) if table_id else self._changes) > page.changes_seen

    def catch_up(self, version: int) -> None:
        """A change that nobody told of may concern any page."""
        if version > self._version:
            self._note_change(version, [None])

    async def draw(self, page: Page) -> Screen | None:
        """Tablets at one table that ask together are drawn together, from one reading."""
        key = page.shown.table_id if page.shown and page.grant.tablet_id else page
        if key not in self._batches:
            self._batches[key] = []
            self._loop.call_soon(self._send_batch, key)
        drawn: asyncio.Future[Screen | None] = self._loop.create_future()
        self._batches[key].append((page, drawn))
        return await drawn

    def _send_batch(self, key: object) -> None:
        batch = self._batches.pop(key)
        for page, _ in batch:
            page.changes_seen, page.in_doubt = self._changes, False
        grants = [page.grant for page, _ in batch]
        job = in_thread(partial(_draw_all, self._session_id, grants))
        job.add_done_callback(lambda _: _hand_out(job.result(), batch))

    def _hear(self, update: updates.Update) -> None:
        self.catch_up(update.version - 1)
        self._note_change(update.version, update.table_ids or [None])

    def _note_change(self, version: int, table_ids: Iterable[int | None]) -> None:
        self._version, self._changes = version, self._changes + 1
        self._last_change.update(dict.fromkeys(table_ids, self._changes))
        for page in filter(self.is_behind, self.pages):
            page.woken.set()

    def _beat(self) -> None:
        self._next_beat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        for page in self.pages:
            page.woken.set()


class Audiences:
    def __init__(self) -> None:
        self._by_session: dict[int, Audience] = {}
        self._looking: asyncio.Task[None] | None = None

    @contextmanager
    def joined_by(self, page: Page) -> Iterator[Audience]:
        session_id = page.grant.session_id
        if session_id not in self._by_session:
            self._by_session[session_id] = Audience(session_id)
        self._looking = self._looking or asyncio.create_task(self._keep_looking())
        audience = self._by_session[session_id]
        audience.pages.add(page)
        try:
            yield audience
        finally:
            audience.pages.remove(page)
            if not audience.pages:
                self._by_session.pop(session_id).close()

    async def _keep_looking(self) -> None:
        """Redis may be away, or a worker killed between a change and its news."""
        for number in count(1):
            await asyncio.sleep(LOOK_SECONDS)
            if not self._by_session:
                continue
            try:
                if number % LOOKS_BETWEEN_ROLL_CALLS == 0:
                    await self._call_the_roll()
                await self._look()
            except Exception:
                logger.exception("The open pages could not be checked.")

    async def _look(self) -> None:
        versions = await in_thread(partial(reader.versions_of, list(self._by_session)))
        await asyncio.sleep(_SECONDS_FOR_NEWS_TO_COME)
        for session_id, audience in self._by_session.items():
            audience.catch_up(versions.get(session_id, 0))

    async def _call_the_roll(self) -> None:
        tablets = {
            page: JoinedTablet(session_id, page.grant.tablet_id)
            for session_id, audience in self._by_session.items()
            for page in audience.pages
            if page.grant.tablet_id
        }
        joined = await in_thread(partial(_note_those_joined, set(tablets.values())))
        for page, tablet in tablets.items():
            page.in_doubt |= tablet not in joined


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    def run() -> T:
        try:
            return work()
        finally:
            close_old_connections()

    return asyncio.get_running_loop().run_in_executor(_threads, run)


def _draw_all(session_id: int, grants: list[Grant]) -> list[Screen | Exception | None]:
    shared = reader.Reading(session_id)

    def draw(grant: Grant) -> Screen | Exception | None:
        try:
            return grant.draw(shared)
        except Exception as error:
            return error

    return list(map(draw, grants))


def _hand_out(results: list[Screen | Exception | None], batch: _Waiting) -> None:
    for result, (_, drawn) in zip(results, batch, strict=True):
        if drawn.cancelled():
            continue
        if isinstance(result, Exception):
            drawn.set_exception(result)
        else:
            drawn.set_result(result)


def _note_those_joined(listening: set[JoinedTablet]) -> set[JoinedTablet]:
    joined = listening & access.tablets_in({tablet.session_id for tablet in listening})
    presence.note(*joined)
    return joined
