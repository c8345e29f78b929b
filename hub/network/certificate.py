"""The hub's certificate, kept for as long as possible: each new one means a new warning on every phone."""

import json
import ssl
import time
from pathlib import Path

import gevent
from gevent.event import Event

from .addresses import HOST_NAMES
from .saved_address import write_private

DAY = 24 * 60 * 60
VALID_DAYS = 800  # Apple refuses more than 825
RENEW_DAYS = 30
ADDRESSES_KEPT = 16
OWN_NAMES = ("localhost", "127.0.0.1", "::1", *HOST_NAMES)


class Certificate:
    """One PEM file, whose first line lists its addresses, so that loading it need not import cryptography."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._context: ssl.SSLContext | None = None
        self._tried = Event()

    @property
    def ready(self) -> bool:
        return self._context is not None

    def context(self) -> ssl.SSLContext:
        self._tried.wait()
        if self._context is None:
            raise ConnectionRefusedError("there is no certificate")
        return self._context

    def cover(self, ips: list[str]) -> None:
        try:
            covered, expires = self._load()
            if not set(ips) <= {*covered, *OWN_NAMES} or expires < time.time() + RENEW_DAYS * DAY:
                # Earlier addresses stay, for a laptop that goes between two homes.
                self._make(list(dict.fromkeys([*ips, *covered[:ADDRESSES_KEPT]])))
                self._context = self._read_context()
        finally:
            self._tried.set()

    def _load(self) -> tuple[list[str], float]:
        try:
            label = json.loads(self._path.read_text(encoding="utf-8").partition("\n")[0])
            covered, expires = [str(ip) for ip in label["addresses"]], float(label["expires"])
            self._context = self._read_context()
        except (OSError, ValueError, KeyError, TypeError):
            return [], 0
        return covered, expires

    def _make(self, ips: list[str]) -> None:
        pem = gevent.get_hub().threadpool.apply(_new_pem, (list(dict.fromkeys([*OWN_NAMES, *ips])),))
        label = json.dumps({"addresses": ips, "expires": int(time.time()) + VALID_DAYS * DAY})
        write_private(self._path, f"{label}\n{pem}")

    def _read_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._path)
        return context


def _new_pem(names: list[str]) -> str:
    # Most runs keep their certificate, and never load cryptography.
    from .self_signed import self_signed

    return self_signed(VALID_DAYS, names)
