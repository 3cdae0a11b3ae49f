"""A projector, and a tablet that resends as static/js/moves.js and drafts.js do."""

import asyncio
import re
from collections.abc import Callable

from bench.http_client import Browser, RejectedError
from bench.live_page import LivePage
from bench.metrics import Metrics
from bench.screens import Fields, Screen

MOVE_RESEND_SECONDS = 0.7
DRAFT_RESEND_SECONDS = 1.0

Answer = asyncio.Future[Screen | None]  # None once the page has given up


class Projector(LivePage):
    async def open_session(self, classroom_id: int, game: str, seconds: int) -> str:
        """Returns the code to join with."""
        path = f"/classrooms/{classroom_id}/play/{game}/"
        await self.browser.request(path)
        choices = {"preset": "printed", "seconds": seconds, "players": "class-4"}
        await self.open((await self.browser.request(path, choices)).headers["location"])
        return str(re.findall(r'class="code"[^>]*>\s*(\w+)', self.screen.text)[0])


class Tablet(LivePage):
    def __init__(self, browser: Browser, metrics: Metrics, student_id: int) -> None:
        super().__init__(browser, metrics)
        self._student_id, self._sequence = student_id, 0
        self._draft: tuple[asyncio.Task[None], Answer] | None = None

    async def join(self, code: str) -> None:
        path = f"/join/{code}/{self._student_id}/"
        await self.browser.request(path)
        response = await self.browser.request(path, {})
        if "location" not in response.headers:
            raise ConnectionRefusedError("A tablet was not let in.")
        await self.open(response.headers["location"])

    def tap(self, path: str, fields: Fields) -> Answer:
        """Send what a tap sends. The page keeps trying, whether or not anyone awaits the answer."""
        if path == "draft":
            return self._save_draft(self.signed_draft(fields))
        if path != "move":
            return self.spawn(self._post("mend", path, fields, resend_if=lambda: False))
        token = self.screen.token
        move = {**fields, "token": token}
        return self.spawn(
            self._post("move", path, move, MOVE_RESEND_SECONDS, lambda: self.screen.token == token)
        )

    def signed_draft(self, draft: Fields) -> Fields:
        self._sequence += 1
        return {**draft, "token": self.screen.token, "sequence": self._sequence}

    def _save_draft(self, draft: Fields) -> Answer:
        """A newer draft replaces one on its way, and its answer then stands for both."""
        answer: Answer = asyncio.get_running_loop().create_future()
        if self._draft and not self._draft[0].done():
            sending, answer = self._draft
            sending.cancel()

        async def send() -> None:
            answer.set_result(await self._post("draft", "draft", draft, DRAFT_RESEND_SECONDS))

        self._draft = self.spawn(send()), answer
        return answer

    async def _post(
        self,
        kind: str,
        path: str,
        fields: Fields,
        resend_seconds: float = 0,
        resend_if: Callable[[], bool] = lambda: True,
    ) -> Screen | None:
        while True:
            try:
                return await self.press(path, fields)
            except OSError as error:
                self._metrics.record_error(kind, repr(error))
                if isinstance(error, RejectedError):
                    return None
            await asyncio.sleep(resend_seconds)
            if not resend_if():
                return None
            self._metrics.count("resends")
