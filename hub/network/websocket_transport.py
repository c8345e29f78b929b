"""Makes a gevent socket safe for simple-websocket to use."""

import socket
import time
from contextlib import suppress

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.socket import socket as GeventSocket

FLOOD_PAUSE_SECONDS = 0.01


def hang_up(connection: socket.socket) -> None:
    """Wakes whoever waits on the connection with an OSError."""
    with suppress(OSError):
        # A TLS socket's own shutdown would make its reader raise ValueError instead.
        GeventSocket.shutdown(connection, socket.SHUT_RDWR)


class WebSocketTransport:
    """Given to simple-websocket in place of the socket, which only the server may close."""

    def __init__(self, connection: socket.socket, silence_seconds: float) -> None:
        self._connection = connection
        self._silence_seconds = silence_seconds
        # The library answers pings from its reader, and two writers at once corrupt frames.
        self._writing = Semaphore()
        self._released = Event()
        self._sent_at = 0.0
        self._flooded = False
        self.in_use = False

    def __getattr__(self, name: str) -> object:
        return getattr(self._connection, name)

    def recv(self, size: int) -> bytes:
        # A client that never stops sending would otherwise starve the other greenlets.
        gevent.sleep(FLOOD_PAUSE_SECONDS if self._flooded else 0)
        while True:
            try:
                data = self._connection.recv(size)
                self._flooded = len(data) == size
                return data
            except TimeoutError:
                if time.monotonic() - self._sent_at >= self._silence_seconds:
                    raise

    def sendall(self, data: bytes) -> None:
        self.in_use = True
        try:
            with self._writing:
                self._connection.sendall(data)
            self._sent_at = time.monotonic()
        except OSError:
            # The reader turns this into ConnectionClosed, the one ending that flask-sock keeps quiet.
            hang_up(self._connection)
            gevent.sleep(0)

    def close(self) -> None:
        hang_up(self._connection)
        self._released.set()

    def wait_for_reader(self, seconds: float) -> None:
        """Gives the other side time to answer the closing frame, then stops the library's reader."""
        if not self._released.wait(seconds):
            hang_up(self._connection)
            self._released.wait(seconds)
