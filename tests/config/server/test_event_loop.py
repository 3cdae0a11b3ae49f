"""Windows' own system call cannot run here, so a real accept is made to fail as that one does."""

import asyncio
import socket

import pytest

from config.server.event_loop import accept_next


async def accept_after_two_resets(listener):
    resets = [ConnectionResetError(), OSError(22, "The network name is no longer available")]

    async def accept(listener):
        if resets:
            raise resets.pop()
        return await asyncio.get_running_loop().sock_accept(listener)

    return await accept_next(accept, listener)


def test_a_connection_that_is_reset_does_not_keep_the_next_one_out():
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as tablet,
    ):
        listener.setblocking(False)
        accepted, address = asyncio.run(accept_after_two_resets(listener))
        accepted.close()
        assert address == tablet.getsockname()
    with pytest.raises(OSError, match="network name"):
        asyncio.run(accept_after_two_resets(listener))  # it is closed, as when Wordpods stops
