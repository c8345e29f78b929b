import re
import socket
from contextlib import ExitStack, closing, suppress
from threading import Thread
from unittest.mock import ANY

import pytest

from hub.network.limits import Limits
from hub.web.live import MOST_WAITING_MESSAGES
from hub.web.messages import MOST_MESSAGE_BYTES
from tests.running_hub import Client, RunningHub, eventually
from tests.web.wire import Rejected, Wire

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    hub = RunningHub(tmp_path_factory.mktemp("hub") / "data")
    hub.ada, hub.ben = hub.phone("Ada"), hub.phone("Ben")
    hub.host().do("start_game")
    yield hub
    hub.stop()
    assert "Traceback" not in hub.terminal, hub.terminal


def opens(client, screen, **options):
    try:
        with closing(Wire(client, path=f"/{screen}/live", **options)) as wire:
            return bool(wire.hear())
    except Rejected as rejected:
        refusal = rejected
    assert refusal.status == 403
    assert b"Ada" not in refusal.body
    return False


def test_a_socket_opens_only_for_its_own_kind_of_screen(hub):
    scanner, host = Client(hub.port, "scanner"), hub.host()
    link = eventually(
        lambda: re.search(rb"/scanner\?key=[\w-]+", host.request("GET", "/host/drawer/pair")[1])
    )
    assert scanner.request("GET", link[0].decode())[0] == 307
    room = ["tv", "play"]
    table = [
        (Client(hub.port, ""), []),
        (scanner, []),
        (hub.phone(), room),
        (hub.ada, room),
        (host, ["host", *room]),
    ]
    for client, screens in table:
        assert [screen for screen in ("host", *room) if opens(client, screen)] == screens


@pytest.mark.parametrize("screen", ["host", "tv", "play"])
def test_another_site_cannot_open_a_socket_with_the_hosts_cookie(hub, screen):
    assert opens(hub.host(), screen, headers=[("Origin", f"http://127.0.0.1:{hub.port}")])
    assert not opens(hub.host(), screen, headers=[("Origin", "http://elsewhere.example")])
    assert not opens(hub.host(), screen, host="elsewhere.example")


def test_a_signed_out_phone_can_do_nothing_even_on_its_open_socket(hub):
    old, new, host = hub.ben, hub.phone(), hub.host()
    with closing(Wire(old)) as wire:
        assert "Ben" in wire.hear()["regions"]["card"]
        new.request("POST", "/join", "seat=1", FORM)
        host.do(
            "answer",
            request=re.search(r'"request": "(\w+)"', host.look()["regions"]["questions"])[1],
            admit=True,
        )
        answer = wire.ask({"id": "a", "command": {"do": "leave", "seat": 1}})
    assert (answer["refused"], answer["go"], answer.get("regions")) == ("not_your_seat", "/join", None)
    assert old.look() == {"go": "/join", "now": ANY}
    for method, path in ("POST", "/play/selfie"), ("GET", "/play/sheet/deeds"):
        assert old.request(method, path)[0] == 403
    assert old.request("POST", "/play/send", '{"command": {"do": "leave", "seat": 1}}')[0] == 403
    assert "Ben" in new.look()["regions"]["card"]


def test_a_message_that_is_too_big_closes_the_socket_with_that_reason(hub):
    with closing(Wire(hub.ada)) as wire:
        assert wire.ask('{"ping": 1}'.ljust(MOST_MESSAGE_BYTES))["pong"] == 1
        with pytest.raises(ConnectionAbortedError, match=r"1009|TOO_BIG"):
            wire.ask('{"ping": 1}'.ljust(MOST_MESSAGE_BYTES + 1))


def test_a_screen_that_stops_reading_holds_up_nobody_and_then_skips_to_the_present(hub):
    host, steps = hub.host(), 120
    with closing(Wire(host)) as reader, closing(Wire(host, narrow=True)) as stalled:
        for cash in range(steps):
            stalled.say({"ping": 1})
            answer = reader.ask(
                {"id": f"c{cash}", "command": {"do": "correct_cash", "seat": 0, "cash": cash}}
            )
            assert f'data-cash="{cash}"' in answer["regions"]["standings"]
        pushes = 0
        while f'data-cash="{cash}"' not in (regions := stalled.hear().get("regions", {})).get(
            "standings", ""
        ):
            pushes += bool(regions)
        assert pushes < steps - 10


def test_a_screen_that_floods_its_socket_is_cut_off(hub):
    def flood():
        with suppress(OSError):
            wire.socket.sendall(b"\x81\x80\0\0\0\0" * 5_000_000)  # empty messages

    with closing(Wire(hub.ada)) as wire:
        Thread(target=flood, daemon=True).start()
        assert "regions" in hub.host().look()
        with pytest.raises(ConnectionError):
            [wire.hear() for _ in range(MOST_WAITING_MESSAGES)]


def test_too_many_connections_are_told_so_and_get_in_later(hub):
    def crowd(count):
        for _ in range(count):
            stack.enter_context(socket.create_connection(("127.0.0.1", hub.port)))
        status, body = hub.ada.request("GET", "/play")
        return status == 503 and body

    with ExitStack() as stack:
        assert not crowd(Limits.connections_per_address - 10)
        assert eventually(lambda: crowd(10)).startswith(b"Too many connections")
    eventually(lambda: hub.ada.request("GET", "/play")[0] == 200)
