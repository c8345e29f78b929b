import socket
import ssl
import sys
import time
from contextlib import suppress

import pytest

from hub.network.limits import Limits
from tests.network.client import CLOSING_FRAME, HANDSHAKE, Client

HALF_AN_UPLOAD = "POST /upload HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf"
MALFORMED = [
    "hello\r\n\r\n",
    "GET / HTTP/1\r\n\r\n",
    "GET / HTTP/1.1\r\n" + "Cookie: crumb\r\n" * 200 + "\r\n",
    "POST /upload HTTP/1.1\r\nContent-Length: lots\r\n\r\n",
    "GET /echo HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n",
]


def both_ports(hub):
    state = hub.until(secure=True)
    return [(state["port"], False), (state["secure_port"], True)]


def test_both_ports_serve_pages_and_sockets_and_only_a_real_bug_is_printed(start_hub):
    hub = start_hub()
    for port, tls in both_ports(hub):
        phone = Client(port, tls)
        assert [phone.get("/"), phone.get("/")] == [(200, "https" if tls else "http")] * 2
        assert phone.open_websocket("/echo").say("hello").hear() == "hello"
        assert phone.say("bye").socket.recv(100) == CLOSING_FRAME
        assert phone.send("\x88\x80\0\0\0\0").rest() == b""
        assert Client(port, tls).open_websocket("/no-delay").hear() == "True"
    assert Client(hub.state["port"]).get("/bug")[0] == 500
    terminal = hub.stop()
    assert terminal.count("Traceback") == 1
    assert "a real bug" in terminal


@pytest.mark.parametrize("sockets", [{}, {"ping_interval": 5}], ids=["plain", "pinged"])
def test_routine_mishaps_leave_the_terminal_empty(start_hub, sockets):
    hub = start_hub(sockets=sockets)
    for port, tls in both_ports(hub):
        for request in MALFORMED:
            assert Client(port, tls).send(request).response()[0] == 400
        Client(port).vanish()
        Client(port, tls).ask("/huge").vanish()
        Client(port, tls).send("GET / HTTP/1.1\r\nHo").vanish()
        Client(port, tls).send(HALF_AN_UPLOAD).vanish()
        Client(port, tls).send(HANDSHAKE.format("/echo")).vanish()
        for path in ["/echo", "/ticks", "/flood"]:
            Client(port, tls).open_websocket(path).vanish()
        assert Client(port, tls).open_websocket("/echo").send("\xff" * 20).rest().startswith(b"\x88")
    (port, _), (secure_port, _) = both_ports(hub)
    assert b"200" not in Client(secure_port).ask("/").rest()
    with pytest.raises(ssl.SSLCertVerificationError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).wrap_socket(
            Client(secure_port).socket, server_hostname="localhost"
        )
    assert Client(port).get("/poll/0.2") == (200, "news")
    assert hub.stop() == ""


def test_stalled_clients_hold_up_nobody(start_hub):
    hub = start_hub()
    stalled = []
    for port, tls in both_ports(hub):
        stalled += [Client(port), Client(port).send("\x16\x03\x01"), Client(port, tls).send(HALF_AN_UPLOAD)]
        stalled += [Client(port, tls).ask("/huge"), Client(port, tls).open_websocket("/flood")]
    started = time.monotonic()
    assert [Client(port, tls).get("/")[0] for port, tls in both_ports(hub)] == [200, 200]
    assert time.monotonic() - started < Limits().greeting_seconds / 4


def test_stalled_clients_are_dropped_while_sockets_and_long_polls_stay(start_hub):
    hub = start_hub(limits={"greeting_seconds": 0.8, "idle_seconds": 0.8, "stall_seconds": 0.8})
    stalled, trickling, polls, talkers, listeners = [], [], [], [], []
    for port, tls in both_ports(hub):
        stalled += [Client(port), Client(port, tls).ask("/"), Client(port, tls).send(HALF_AN_UPLOAD)]
        stalled += [Client(port, tls).ask("/huge")]
        stalled += [Client(port, tls).open_websocket(path) for path in ["/echo", "/flood"]]
    for port, tls in both_ports(hub):
        trickling.append(Client(port, tls).send("GET / HTTP/1.1\r\nCookie: "))
        polls.append(Client(port, tls).ask("/poll/1.6"))
        talkers.append(Client(port, tls).open_websocket("/echo"))
        listeners.append(Client(port, tls).open_websocket("/ticks"))
    for _ in range(40):
        assert [client.say("here").hear() for client in talkers] == ["here", "here"]
        assert [client.hear() for client in listeners] == ["tick", "tick"]
        for client in trickling:
            with suppress(OSError):
                client.send("x")
    assert [client.response() for client in polls] == [(200, "news")] * 2
    for client in trickling:
        client.socket.settimeout(0.4)
    assert all(len(client.rest()) < 30_000_000 for client in trickling + stalled)
    assert hub.stop() == ""


def test_an_upload_that_never_ends_is_cut_off(start_hub):
    hub = start_hub(limits={"request_seconds": 0.2})
    assert [Client(port, tls).send(HALF_AN_UPLOAD).rest() for port, tls in both_ports(hub)] == [b"", b""]
    assert hub.stop() == ""


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_a_crowd_is_refused_clearly_and_the_host_still_gets_in(start_hub):
    hub = start_hub(limits={"connections": 3, "connections_per_address": 2})
    (port, _), (secure_port, _) = both_ports(hub)
    greedy = [Client(port, source="127.0.0.2"), Client(secure_port, True, "127.0.0.2")]
    assert [client.get("/")[0] for client in greedy] == [200, 200]
    status, text = Client(secure_port, True, "127.0.0.2").get("/")
    assert (status, text.split(".")[0]) == (503, "Too many connections to Crownbank")
    last = Client(port, source="127.0.0.3")
    assert last.get("/")[0] == 200
    assert Client(port, source="127.0.0.4").get("/")[0] == 503
    last.socket.shutdown(socket.SHUT_WR)
    last.rest()
    newcomer = Client(port, source="127.0.0.4")
    assert newcomer.get("/")[0] == 200
    assert Client(port).get("/")[0] == 200
