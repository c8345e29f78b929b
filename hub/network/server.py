"""gevent's server on one listening socket, with every wait inside the connection's own greenlet."""

import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gevent.pywsgi import WSGIServer

from .handler import Handler
from .limits import ConnectionLimiter

REFUSAL_TEXT = b"Too many connections to Crownbank. Close some tabs and try again.\n"
REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\n"
    b"Content-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s" % (len(REFUSAL_TEXT), REFUSAL_TEXT)
)


class Server(WSGIServer):  # type: ignore[misc]
    def __init__(
        self,
        listener: socket.socket,
        app: WSGIApplication,
        limiter: ConnectionLimiter,
        tls: Callable[[], ssl.SSLContext] | None = None,
    ) -> None:
        # Without a SERVER_NAME gevent asks DNS for one, which can take seconds.
        environ = {"SERVER_NAME": "localhost", "wsgi.url_scheme": "https" if tls else "http"}
        super().__init__(listener, app, environ=environ)
        self._limiter = limiter
        self._tls = tls

    def handle(self, connection: socket.socket, address: Any) -> None:
        # Dropped connections, refused certificates and timeouts are all OSErrors, and all routine.
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self._limiter.has_room_for(address[0]):
                self._serve(connection, address)
            else:
                self._refuse(connection)

    def _serve(self, connection: socket.socket, address: Any) -> None:
        with self._limiter.admit(address[0]), self._handshake(connection) as ready:
            handler = Handler(ready, address, self, self._limiter.limits)
            with handler.rfile:
                handler.handle()

    def _refuse(self, connection: socket.socket) -> None:
        deadline = gevent.Timeout(self._limiter.limits.refusal_seconds, TimeoutError)
        with deadline, self._handshake(connection) as ready:
            # Closing with the request unread would reset the connection and lose the answer.
            ready.recv(65536)
            ready.sendall(REFUSAL)

    def _handshake(self, connection: socket.socket) -> socket.socket:
        if not self._tls:
            return connection
        with gevent.Timeout(self._limiter.limits.greeting_seconds, TimeoutError):
            return self._tls().wrap_socket(connection, server_side=True)
