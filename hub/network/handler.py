"""One connection's requests, each under a deadline and with nothing printed for a client's faults."""

from types import TracebackType
from typing import Any

import gevent
from gevent.pywsgi import WSGIHandler

from .limits import Limits
from .websocket_transport import WebSocketTransport, hang_up

CLOSING_SECONDS = 1


class Handler(WSGIHandler):  # type: ignore[misc]
    def __init__(self, connection: Any, address: Any, server: Any, limits: Limits) -> None:
        super().__init__(connection, address, server)
        self._limits = limits
        self._timeout = limits.greeting_seconds
        self._transport: WebSocketTransport | None = None

    def read_requestline(self) -> str:
        # A client whose requests are always ready would otherwise starve the other greenlets.
        gevent.sleep(0)
        self.socket.settimeout(None)
        with gevent.Timeout(self._timeout, TimeoutError):
            return str(super().read_requestline())

    def read_request(self, raw_requestline: str) -> bool:
        self._timeout = self._limits.idle_seconds
        try:
            with gevent.Timeout(self._limits.greeting_seconds, TimeoutError):
                super().read_request(raw_requestline)
        except Exception:
            # gevent's parser raises many kinds, and prints a traceback for most.
            return False
        finally:
            self.socket.settimeout(self._limits.stall_seconds)
        return not self._wants_websocket() or self._is_websocket_handshake()

    def get_environ(self) -> dict[str, Any]:
        environ: dict[str, Any] = super().get_environ()
        if "HTTP_TRANSFER_ENCODING" not in environ:
            # Werkzeug then guards the body itself, and makes a 400 of an upload that breaks off.
            del environ["wsgi.input_terminated"]
        if self._wants_websocket():
            # The first place where simple-websocket looks for its socket.
            self._transport = environ["werkzeug.socket"] = WebSocketTransport(
                self.socket, self._limits.stall_seconds
            )
        return environ

    def handle_one_response(self) -> None:
        if self._transport:
            super().handle_one_response()
            self.close_connection = True
            if self._transport.in_use:
                self._transport.wait_for_reader(CLOSING_SECONDS)
            return
        # Unlike a Timeout, a shutdown cannot interrupt the application half-way through a step.
        deadline = gevent.spawn_later(self._limits.request_seconds, hang_up, self.socket)
        try:
            super().handle_one_response()
        finally:
            deadline.kill(block=False)

    def write(self, data: bytes) -> None:
        # A socket route ends with an HTTP response, which a browser would take for a broken frame.
        if not (self._transport and self._transport.in_use):
            super().write(data)

    def handle_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType) -> None:
        if isinstance(error, OSError):
            self.close_connection = True
        else:
            super().handle_error(kind, error, trace)

    def log_request(self) -> None:
        """Logs nothing, because URLs hold the host's key and the terminal may be shown on the TV."""

    def log_error(self, message: str, *values: object) -> None:
        """gevent reports only malformed requests here, and their senders get a 400."""

    def _wants_websocket(self) -> bool:
        return bool(self.headers.get("Upgrade", "").lower() == "websocket")

    def _is_websocket_handshake(self) -> bool:
        return bool(
            self.command == "GET"
            and not self.content_length
            and "upgrade" in self.headers.get("Connection", "").lower().replace(",", " ").split()
            and self.headers.get("Host")
            and self.headers.get("Sec-WebSocket-Key")
            and self.headers.get("Sec-WebSocket-Version") == "13"
        )
