"""A network that drops, doubles and delays requests, by a seed."""

import asyncio
from contextlib import suppress

import httpx

SHARE_OF_EACH_FAULT = 0.04
LONGEST_DELAY_SECONDS = 1.5


class BadNetwork(httpx.AsyncHTTPTransport):
    """It behaves until `is_bad` is set. `faults` is a Counter, which devices may share.

    While `is_cut_off`, no request arrives, but the site still sees its open streams as open.
    """

    def __init__(self, chance, faults):
        super().__init__(verify=False)
        self.is_bad = self.is_cut_off = False
        self._chance, self._faults = chance, faults
        self._copies = set()

    async def handle_async_request(self, request):
        await request.aread()
        if self._strikes("requests delayed"):
            await asyncio.sleep(self._chance.uniform(0, LONGEST_DELAY_SECONDS))
        if self.is_cut_off or self._strikes("requests dropped"):
            raise httpx.ConnectError("Dropped.")
        if request.method == "POST" and self._strikes("requests doubled"):
            delay = self._chance.choice([0, self._chance.uniform(0, LONGEST_DELAY_SECONDS)])
            self._copies.add(asyncio.create_task(self._send_copy(request, delay)))
        answer = await super().handle_async_request(request)
        if self._strikes("answers dropped"):
            await answer.aclose()
            raise httpx.ReadError("Dropped.")
        return answer

    async def settle(self):
        """Lets the late copies arrive."""
        self.is_bad = False
        await asyncio.gather(*self._copies)

    def _strikes(self, fault):
        strikes = self.is_bad and self._chance.random() < SHARE_OF_EACH_FAULT
        self._faults[fault] += strikes
        return strikes

    async def _send_copy(self, request, delay):
        await asyncio.sleep(delay)
        with suppress(httpx.TransportError):
            answer = await super().handle_async_request(request)
            await answer.aread()
            assert answer.status_code != 500
