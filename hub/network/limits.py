"""The server's limits on connections and time. Each screen needs about seven connections."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

OWN_ADDRESSES = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class Limits:
    connections: int = 512
    connections_per_address: int = 128
    greeting_seconds: float = 10  # for the TLS handshake, and for a request's head
    idle_seconds: float = 60  # between two requests
    stall_seconds: float = 30  # for one read or write, and for a websocket with no traffic either way
    request_seconds: float = 120  # for a whole request and its response
    refusal_seconds: float = 1


class ConnectionLimiter:
    """Counts the open connections of both ports."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._open: Counter[str] = Counter()

    def has_room_for(self, ip: str) -> bool:
        # A crowd on the Wi-Fi must not lock the host's own screen out.
        room = ip in OWN_ADDRESSES or self._open.total() < self.limits.connections
        return room and self._open[ip] < self.limits.connections_per_address

    @contextmanager
    def admit(self, ip: str) -> Iterator[None]:
        self._open[ip] += 1
        try:
            yield
        finally:
            self._open -= Counter([ip])


def allow_open_files(count: int) -> None:
    """macOS allows only 256 open files by default, and many connections would leave none for saving."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
