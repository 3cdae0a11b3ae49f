"""Tracking this process's open event streams, and rendering screens for those that are behind.

A view authorizes a stream by returning a StreamResponse. config.server.event_stream then adds a
Stream to the StreamRegistry, which keeps one SessionStreams for each session. That subscribes to
the session's updates, wakes the streams that they concern, and renders in a thread pool.
"""

import asyncio
import logging
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from itertools import count
from typing import TypeVar

from django.db import close_old_connections
from django.http import HttpResponse
from django.utils import timezone
from django.utils.safestring import SafeString

from classrooms.word_lists.voice import BUILT_IN, Voice
from games import access
from games.access import JoinedTablet
from games.realtime import presence, reader, updates
from games.realtime.reader import TableReader
from games.realtime.versions import Versions

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 1
POLL_SECONDS = 1
POLLS_BETWEEN_RECHECKS = 3
PING_ALL_AFTER = timedelta(seconds=4)  # of silence, which means that the last ping went unanswered
T = TypeVar("T")
_executor = ThreadPoolExecutor(2, thread_name_prefix="render")


@dataclass(frozen=True)
class Screen:
    """A rendered page body, and the versions of what it shows."""

    html: SafeString
    versions: Versions
    table_id: int | None = None  # the only table whose changes it shows, if there is one
    voice: Voice = BUILT_IN  # for a notice that is sent with it

    def is_older_than(self, known: Versions) -> bool:
        """Whether something that it shows has changed. A table's screen follows only that table."""
        if any(known.tables.get(pk, 0) > shown for pk, shown in self.versions.tables.items()):
            return True
        # It has no table, or its table has been deleted.
        return known.session > self.versions.session and self.table_id not in known.tables


class StreamResponse(HttpResponse):
    """What a view returns to allow an event stream. config.server.event_stream serves it."""

    def __init__(
        self,
        session_id: int,
        render_screen: Callable[[TableReader], Screen | None],
        *,
        rest_seconds: float = 0,
        tablet_id: int | None = None,
        answers_pings: bool = False,
    ) -> None:
        super().__init__(status=204)
        self.session_id = session_id
        self.render_screen = render_screen  # returns None once the viewer has lost access
        self.rest_seconds = rest_seconds  # a delay between screens, for a page of many tables
        self.tablet_id = tablet_id
        self.answers_pings = answers_pings


@dataclass(eq=False)
class Stream:
    """The state of one open connection."""

    response: StreamResponse
    shown: Screen | None = None
    needs_recheck: bool = False  # its tablet may have lost access
    needs_ping: bool = False
    # A flag, not a queue: a slow client gets only the latest screen.
    woken: asyncio.Event = field(default_factory=asyncio.Event)


_Batch = list[tuple[Stream, "asyncio.Future[Screen | None]"]]


class SessionStreams:
    """The open streams of one session, and the latest versions that are known of it."""

    def __init__(self, session_id: int) -> None:
        self.streams: set[Stream] = set()
        self._loop = asyncio.get_running_loop()
        self._known = Versions()
        self._batches: dict[object, _Batch] = {}
        self._unsubscribe = updates.subscribe(
            session_id, lambda update: self._loop.call_soon_threadsafe(self.learn, update.versions)
        )
        self._next_heartbeat = self._loop.call_later(HEARTBEAT_SECONDS, self._heartbeat)

    def close(self) -> None:
        self._unsubscribe()
        self._next_heartbeat.cancel()

    def is_behind(self, stream: Stream) -> bool:
        """Whether the stream needs a new screen."""
        shown = stream.shown
        return shown is None or stream.needs_recheck or shown.is_older_than(self._known)

    def learn(self, versions: Versions) -> None:
        """Take in versions from an update or a poll, and wake the streams that are now behind."""
        self._known = self._known.merged(versions)
        for stream in filter(self.is_behind, self.streams):
            stream.woken.set()

    def ping(self, *, everyone: bool) -> None:
        """Ask one tablet, or all, to show that it can still reach the server.

        An open stream does not show that: it stays open for minutes after the Wi-Fi has failed.
        """
        streams = [stream for stream in self.streams if stream.response.answers_pings]
        for stream in streams if everyone else random.sample(streams, min(len(streams), 1)):
            stream.needs_ping = True
            stream.woken.set()

    async def render(self, stream: Stream) -> Screen | None:
        """Render the stream's screen, or return None if its viewer has lost access.

        Tablets at one table that ask at the same time are rendered in one batch, from one read.
        """
        table_id = stream.shown.table_id if stream.shown else None
        key = table_id or stream
        if key not in self._batches:
            self._batches[key] = []
            self._loop.call_soon(self._start_batch, key, table_id)
        rendered: asyncio.Future[Screen | None] = self._loop.create_future()
        self._batches[key].append((stream, rendered))
        return await rendered

    def _start_batch(self, key: object, table_id: int | None) -> None:
        """Hand a batch of streams to the thread pool."""
        batch = self._batches.pop(key)
        for stream, _ in batch:
            stream.needs_recheck = False
        responses = [stream.response for stream, _ in batch]
        job = in_thread(partial(_render_all, TableReader(table_id), responses))
        job.add_done_callback(lambda _: _resolve_batch(job.result(), batch))

    def _heartbeat(self) -> None:
        """Wake every stream at intervals, so that an idle one can send a heartbeat."""
        self._next_heartbeat = self._loop.call_later(HEARTBEAT_SECONDS, self._heartbeat)
        for stream in self.streams:
            stream.woken.set()


class StreamRegistry:
    """All the open streams of this process, by session."""

    def __init__(self) -> None:
        self._by_session: dict[int, SessionStreams] = {}
        self._poller: asyncio.Task[None] | None = None

    @contextmanager
    def register(self, stream: Stream) -> Iterator[SessionStreams]:
        """Track a stream for the length of the `with` block, and yield its SessionStreams."""
        session_id = stream.response.session_id
        if session_id not in self._by_session:
            self._by_session[session_id] = SessionStreams(session_id)
        self._poller = self._poller or asyncio.create_task(self._poll_forever())
        session_streams = self._by_session[session_id]
        session_streams.streams.add(stream)
        try:
            yield session_streams
        finally:
            session_streams.streams.remove(stream)
            if not session_streams.streams:
                self._by_session.pop(session_id).close()

    async def _poll_forever(self) -> None:
        """Poll the database for missed updates, and for tablets that have lost access.

        An update is lost if Redis is down, or a worker dies between its commit and publishing.
        """
        for number in count(1):
            await asyncio.sleep(POLL_SECONDS)
            if not self._by_session:
                continue
            try:
                if number % POLLS_BETWEEN_RECHECKS == 0:
                    await self._recheck_tablets()
                    await self._ping_tablets()
                await self._poll_versions()
            except Exception:
                logger.exception("The open pages could not be checked.")

    async def _poll_versions(self) -> None:
        """Read the stored versions, which make up for any update that was lost."""
        stored = await in_thread(partial(reader.versions_of, list(self._by_session)))
        for session_id in stored.keys() & self._by_session.keys():
            self._by_session[session_id].learn(stored[session_id])

    async def _recheck_tablets(self) -> None:
        """Refresh the presence of streaming tablets, and flag those that are no longer joined."""
        tablets = {
            stream: JoinedTablet(session_id, stream.response.tablet_id)
            for session_id, session_streams in self._by_session.items()
            for stream in session_streams.streams
            if stream.response.tablet_id
        }
        joined = await in_thread(partial(_refresh_presence, set(tablets.values())))
        for stream, tablet in tablets.items():
            stream.needs_recheck |= tablet not in joined

    async def _ping_tablets(self) -> None:
        """Ping a tablet of each session, or all the tablets of one that has fallen silent."""
        # An open stream is the only sign of life from a client that answers no pings.
        taken_as_heard = [
            session_id
            for session_id, each in self._by_session.items()
            if any(s.response.tablet_id and not s.response.answers_pings for s in each.streams)
        ]
        await in_thread(partial(presence.mark_heard, *taken_as_heard))
        heard = await in_thread(partial(presence.last_heard, list(self._by_session)))
        now = timezone.now()
        for session_id, session_streams in self._by_session.items():
            is_silent = abs(now - heard.get(session_id, now)) > PING_ALL_AFTER
            session_streams.ping(everyone=is_silent)


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Run blocking work, such as a query, in the thread pool."""

    def run() -> T:
        try:
            return work()
        finally:
            close_old_connections()

    return asyncio.get_running_loop().run_in_executor(_executor, run)


def _render_all(
    shared: TableReader, responses: list[StreamResponse]
) -> list[Screen | Exception | None]:
    """Render each response's screen from one reader. An error is returned in its screen's place."""

    def render(response: StreamResponse) -> Screen | Exception | None:
        try:
            return response.render_screen(shared)
        except Exception as error:
            return error

    return list(map(render, responses))


def _resolve_batch(results: list[Screen | Exception | None], batch: _Batch) -> None:
    """Give each waiting stream its screen, or its error."""
    for result, (_, rendered) in zip(results, batch, strict=True):
        if rendered.cancelled():
            continue
        if isinstance(result, Exception):
            rendered.set_exception(result)
        else:
            rendered.set_result(result)


def _refresh_presence(listening: set[JoinedTablet]) -> set[JoinedTablet]:
    """Mark as connected those of the tablets that are still joined, and return them."""
    joined = listening & access.tablets_in({tablet.session_id for tablet in listening})
    presence.mark_connected(*joined)
    return joined
