import socket
from contextlib import closing

import pytest

from hub.network.network import Network
from hub.network.notices import NetworkError
from tests.network.client import Client


def listening(folder, bind="127.0.0.1", port=0):
    network = Network(folder, bind, port, False)
    network.listen()
    return closing(network)


@pytest.mark.parametrize("busy", ["port", "secure_port"])
def test_a_busy_port_moves_the_hub_up_and_says_so(tmp_path, capsys, busy):
    with listening(tmp_path) as first:
        pass
    with (
        socket.create_server(("127.0.0.1", getattr(first, busy))),
        listening(tmp_path, port=first.port) as hub,
    ):
        assert hub.port > first.port
        assert hub.secure_port == hub.port + 1
        assert hub.notices == [("port_busy", {"wanted": first.port, "port": hub.port})]
    assert (
        capsys.readouterr().err
        == f"Port {first.port} is busy, so Crownbank is using port {hub.port} instead.\n"
    )


@pytest.mark.parametrize("ip", ["127.0.0.1", "::1"])
def test_localhost_connects_whichever_address_it_stands_for(tmp_path, ip):
    try:
        socket.create_server((ip, 0), family=socket.getaddrinfo(ip, 0)[0][0]).close()
    except OSError:
        pytest.skip(f"this computer has no {ip}")
    with listening(tmp_path) as hub:
        for port in (hub.port, hub.secure_port):
            with socket.create_connection((ip, port), timeout=5) as connection:
                assert connection.getpeername()[:2] == (ip, port)


@pytest.mark.parametrize(
    ("bind", "port", "said"),
    [("my-laptop", 0, "needs an address like"), ("127.0.0.1", 65535, "no port 65535")],
)
def test_an_impossible_address_gets_a_sentence(tmp_path, bind, port, said):
    with pytest.raises(NetworkError, match=said):
        listening(tmp_path, bind, port)


def test_only_its_own_names_and_addresses_are_ours(tmp_path):
    with listening(tmp_path) as hub:
        assert all(map(hub.is_ours, ["localhost", "127.0.0.1", "::1", "[::1]", "Crownbank.local."]))
        assert not any(
            map(hub.is_ours, ["", "example.com", "127.0.0.1.example.com", "crownbank-2.local", "10.1.2.3"])
        )
        with pytest.raises(ValueError, match="not an address"):
            hub.pick("10.1.2.3")


def test_a_damaged_memory_is_started_afresh(tmp_path):
    (tmp_path / "network.json").write_text("[1")
    with listening(tmp_path) as hub:
        assert (hub.address, hub.online, hub.moved) == ("127.0.0.1", True, False)


def test_without_a_certificate_the_game_goes_on_over_http(start_hub, tmp_path):
    (tmp_path / "data" / "certificate.pem").mkdir(parents=True)
    hub = start_hub()
    state = hub.until("notices")
    assert (state["notices"][0][0], state["secure"]) == ("https_failed", False)
    assert Client(state["secure_port"]).rest() == b""
    assert Client(state["port"]).get("/") == (200, "http")
    assert hub.stop().startswith("Motion controls are off")


def test_a_restart_serves_https_without_loading_cryptography(start_hub):
    first = start_hub()
    assert first.until(secure=True)["cryptography"]
    first.stop()
    assert not start_hub().until(secure=True)["cryptography"]
