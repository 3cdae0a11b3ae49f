"""Browsers without the browser: they send what the pages' scripts send, and retry as they do."""

import asyncio
import re
from contextlib import suppress

import httpx
from django.urls import reverse

from bench.screens import Screen, fields_of

SECONDS_FOR_AN_ANSWER = 10
SECONDS_WITHOUT_BEATS = 3
SECONDS_BETWEEN_TRIES = 0.4


class Device:
    """`base` is the path of the live page that it has open, and `screen` the newest that it got."""

    def __init__(self, url, *, cookies=None, transport=None):
        self.http = httpx.AsyncClient(
            base_url=url,
            cookies=cookies,
            transport=transport,
            timeout=SECONDS_FOR_AN_ANSWER,
            verify=False,
            trust_env=False,
        )
        self.base = self.screen = None
        self.changed = asyncio.Event()

    async def open(self, path):
        self.base, self.screen = path, None
        self.show((await self.insist("GET", path)).text)

    async def refresh(self):
        return self.show((await self.insist("GET", f"{self.base}screen/")).text)

    async def send(self, method, path, fields=None, *, htmx=False):
        """Once, whatever comes of it."""
        headers = {"X-CSRFToken": self.http.cookies.get("csrftoken", "")}
        if htmx:
            headers["HX-Request"] = "true"
        return await self.http.request(method, path, data=fields, headers=headers)

    async def insist(self, method, path, fields=None, *, htmx=False):
        """Again and again, until the site answers."""
        while True:
            with suppress(httpx.TransportError):
                answer = await self.send(method, path, fields, htmx=htmx)
                if answer.status_code not in (502, 503):
                    assert answer.status_code < 400, f"{method} {path}: {answer.status_code}"
                    return answer
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def show(self, text):
        screen = Screen(text)
        if self.screen is None or screen.version >= self.screen.version:
            self.screen = screen
            self.changed.set()
        return screen

    async def events(self, query="from=test"):
        """Each event's name and data, until this one stream ends."""
        path = f"{self.base}stream/?{query}"
        async with self.http.stream("GET", path, timeout=SECONDS_WITHOUT_BEATS) as stream:
            unread = ""
            async for text in stream.aiter_text():
                *whole, unread = (unread + text).split("\n\n")
                for event in whole:
                    name, *lines = (line.partition(":")[2] for line in event.split("\n"))
                    yield name, "\n".join(lines)

    async def listen(self):
        """Keeps `screen` fresh until it is cancelled: by the stream, or else by asking."""
        while True:
            with suppress(httpx.TransportError):
                async for name, data in self.events("pings"):
                    assert name != "gone"
                    if name == "screen":
                        self.show(data)
                    elif name == "ping":
                        with suppress(httpx.TransportError):
                            await self.send("GET", f"{self.base}pong/")
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
            await self.refresh()

    async def until(self, is_wanted, *, seconds=30):
        """Asks for the screen until it is the wanted one."""
        async with asyncio.timeout(seconds):
            while not is_wanted(screen := await self.refresh()):
                await asyncio.sleep(0.1)
        return screen


class Tablet(Device):
    async def join(self, code, student_id):
        path = f"/join/{code}/{student_id}/"
        await self.insist("GET", path)
        await self.open((await self.insist("POST", path)).headers["Location"])

    async def move(self, fields, token=None):
        """Whether the answer says that this request made the move, and the answer's screen."""
        fields = {**fields, "token": token or self.screen.token}
        answer = await self.insist("POST", f"{self.base}move/", fields, htmx=True)
        return is_counted(answer), self.show(answer.text)


class Projector(Device):
    async def open_session(self, classroom_id, game, **choices):
        """`choices` are fields of the form that sets a session up."""
        path = reverse("new-session", args=[classroom_id, game])
        await self.insist("GET", path)
        await self.open((await self.insist("POST", path, choices)).headers["Location"])
        self.session_id = int(re.search(r"\d+", self.base)[0])

    async def do(self, action, **fields):
        answer = await self.insist("POST", f"{self.base}do/{action}/", fields, htmx=True)
        return self.show(answer.text)

    async def press(self, name):
        """Says whether the button with this id was there."""
        if button := self.screen.element(name):
            answer = await self.insist("POST", button["hx-post"], fields_of(button), htmx=True)
            self.show(answer.text)
        return bool(button)


def is_counted(answer):
    return answer.headers.get("Wordpods-Move") == "counted"
