"""Binding the HTTP port and the HTTPS port above it."""

import errno
import random
import socket
from contextlib import ExitStack
from typing import NamedTuple

from ..words import say
from .addresses import LOOPBACK
from .notices import NetworkError

PAIRS_TRIED = 50
HIGHEST_PORT = 65534
BACKLOG = 256


class Ports(NamedTuple):
    port: int
    plain: list[socket.socket]
    secure: list[socket.socket]


def bind_ports(bind: str | None, wanted: int) -> Ports:
    if not 0 <= wanted <= HIGHEST_PORT:
        raise NetworkError(
            say(
                "There is no port %(port)s. Choose one from 1024 to %(most)s.", port=wanted, most=HIGHEST_PORT
            )
        )
    hosts = sorted({bind, LOOPBACK}) if bind else ["0.0.0.0"]
    # Windows takes two seconds to give up on ::1, which is where it tries localhost first.
    if _has_ipv6_loopback():
        hosts.append("::1")
    for port in _candidates(wanted):
        try:
            return _bind_pair(hosts, port)
        except OSError as error:
            if not _is_busy(error, port):
                raise NetworkError(_explain(error, bind, port)) from error
    raise NetworkError(
        say("Port %(port)s and those above it are busy. Choose another with --port.", port=wanted)
    )


def _candidates(wanted: int) -> list[int]:
    if wanted == 0:
        # Below the ports that systems hand to outgoing connections, so that a restart finds it free,
        # and above 10080, the last that browsers refuse.
        return random.sample(range(10100, 32000, 2), PAIRS_TRIED)
    return list(range(wanted, HIGHEST_PORT + 1, 2)[:PAIRS_TRIED])


def _bind_pair(hosts: list[str], port: int) -> Ports:
    # Windows and macOS would let us listen everywhere while another program keeps localhost.
    for each in port, port + 1:
        _listener(LOOPBACK, each).close()
    with ExitStack() as opened:
        plain = [opened.enter_context(_listener(host, port)) for host in hosts]
        secure = [opened.enter_context(_listener(host, port + 1)) for host in hosts]
        opened.pop_all()
    return Ports(port, plain, secure)


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setblocking(False)
    return listener


def _has_ipv6_loopback() -> bool:
    try:
        _listener("::1", 0).close()
    except OSError:
        return False
    return True


def _is_busy(error: OSError, port: int) -> bool:
    # Windows denies access to the ranges that Hyper-V has set aside.
    return error.errno == errno.EADDRINUSE or (isinstance(error, PermissionError) and port >= 1024)


def _explain(error: OSError, bind: str | None, port: int) -> str:
    if error.errno == errno.EADDRNOTAVAIL:
        return say(
            "%(address)s is not an address of this computer. Leave out --bind to use the Wi-Fi's.",
            address=bind,
        )
    if isinstance(error, PermissionError):
        return say(
            "Port %(port)s is only for administrators. Choose one from 1024 up with --port.", port=port
        )
    return say("Crownbank cannot listen on port %(port)s: %(reason)s.", port=port, reason=error.strerror)
