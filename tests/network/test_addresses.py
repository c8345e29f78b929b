import ifaddr
import pytest

from hub.network.addresses import Address, choose, ranked_addresses

WIFI = Address("192.168.1.20", "wlan0")
CABLE = Address("192.168.1.21", "eth0")
VPN = Address("10.8.0.2", "tun0")
LAPTOPS = {
    "linux": ["docker0", "br-5f1c", "virbr0", "vboxnet0", "tun0", "wg0", "tailscale0", "eno1", "wlp2s0"],
    "linux on a cable": ["docker0", "veth12", "vmnet8", "enp3s0"],
    "macos": ["utun3", "bridge100", "vmnet1", "en5", "en0"],
    "windows": [
        "Ethernet 2/VirtualBox Host-Only Ethernet Adapter",
        "vEthernet (WSL)/Hyper-V Virtual Ethernet Adapter",
        "Local Area Connection* 2/Microsoft Wi-Fi Direct Virtual Adapter",
        "Ethernet 3/TAP-Windows Adapter V9",
        "Ethernet 4/Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter",
        "WLAN/Intel(R) Wi-Fi 6 AX201 160MHz",
    ],
    "windows on a cable": [
        "Ethernet 3/TAP-Windows Adapter V9",
        "Ethernet/Realtek PCIe GbE Family Controller",
    ],
}


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_the_family_network_ranks_above_vpns_and_virtual_machines(monkeypatch, laptop):
    adapters = [
        ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo"), ifaddr.IP(("::1", 0, 0), 128, "lo")])
    ]
    for number, names in enumerate(LAPTOPS[laptop], start=1):
        name, _, description = names.partition("/")
        adapters.append(ifaddr.Adapter(name, description or name, [ifaddr.IP(f"10.0.{number}.2", 24, name)]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    ranked = ranked_addresses()
    assert len(ranked) == len(LAPTOPS[laptop])
    assert ranked[0].ip == f"10.0.{len(ranked)}.2"


def test_addresses_that_no_phone_can_reach_are_never_chosen_unasked():
    addresses = [VPN, Address("172.17.0.1", "docker0"), Address("169.254.3.4", "wlan0")]
    assert choose(addresses, None, VPN.ip) is None
    assert choose(addresses, VPN, None) == VPN


def test_a_better_adapter_does_not_move_a_game_that_phones_have_joined():
    assert choose([WIFI, CABLE], None, CABLE.ip) == CABLE


def test_a_pick_follows_its_adapter_and_lapses_without_it():
    assert choose([WIFI, CABLE], Address("192.168.1.99", "eth0"), WIFI.ip) == CABLE
    assert choose([WIFI], CABLE, None) == WIFI
