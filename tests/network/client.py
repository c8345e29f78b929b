"""A client close enough to the wire to misbehave."""

import socket
import ssl
import struct
from contextlib import suppress
from http.client import HTTPResponse

HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Key: Y3Jvd25iYW5rLXRlc3RzIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
CLOSING_FRAME = b"\x88\x02\x03\xe8"
CARELESS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
CARELESS.check_hostname = False
CARELESS.verify_mode = ssl.CERT_NONE


class Client:
    def __init__(self, port, tls=False, source=None):
        self.socket = socket.create_connection(("127.0.0.1", port), 10, source and (source, 0))
        if tls:
            self.socket = CARELESS.wrap_socket(self.socket)

    def send(self, text):
        self.socket.sendall(text.encode("latin-1"))
        return self

    def ask(self, path):
        return self.send(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n")

    def response(self):
        response = HTTPResponse(self.socket)
        response.begin()
        return response.status, response.read().decode()

    def get(self, path):
        return self.ask(path).response()

    def open_websocket(self, path):
        self.send(HANDSHAKE.format(path))
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += self._read(1)
        assert head.startswith(b"HTTP/1.1 101")
        return self

    def say(self, text):
        return self.send(f"\x81{chr(0x80 + len(text))}\0\0\0\0{text}")

    def hear(self):
        return self._read(self._read(2)[1]).decode()

    def rest(self):
        """Everything until the hub hangs up."""
        chunks = []
        with suppress(ConnectionError, ssl.SSLError):
            while chunk := self.socket.recv(1 << 20):
                chunks.append(chunk)
        return b"".join(chunks)

    def vanish(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.socket.close()

    def _read(self, size):
        data = b""
        while len(data) < size:
            chunk = self.socket.recv(size - len(data))
            assert chunk, "the hub hung up"
            data += chunk
        return data
