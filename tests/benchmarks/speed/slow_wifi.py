"""A relay on loopback that delays each direction, with jitter, and keeps the order as TCP does."""

import asyncio
from contextlib import suppress
from random import Random
from threading import Thread

JITTER_MS = 20


def slow_wifi(port, delay_ms):
    """Returns the port that leads to `port` that slowly."""
    loop, luck = asyncio.new_event_loop(), Random(delay_ms)

    async def carry(reader, writer):
        due = 0
        with suppress(OSError):
            while data := await reader.read(65536):
                due = max(due + 1e-4, loop.time() + (delay_ms + luck.uniform(-JITTER_MS, JITTER_MS)) / 1000)
                loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
        loop.call_at(due + 1e-3, writer.close)

    async def relay(reader, writer):
        hub_reader, hub_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, hub_writer), carry(hub_reader, writer))

    Thread(target=loop.run_forever, daemon=True).start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0), loop).result()
    return server.sockets[0].getsockname()[1]
