"""This computer's addresses, with the one that phones can most likely reach first."""

import re
from enum import IntEnum
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"
# The certificate lists every name that a hub may go by, so a new name brings no new warning.
HOST_NAME = "crownbank.local"
HOST_NAMES = (HOST_NAME, *(f"crownbank-{number}.local" for number in range(2, 10)))


class AdapterKind(IntEnum):
    """In order of how likely it is that phones can reach an address on that adapter."""

    WIFI = 0
    WIRED = 1
    DOUBTFUL = 2
    UNREACHABLE = 3


# Linux and macOS give device names, Windows gives descriptions. The first match counts.
ADAPTER_NAMES = [
    (AdapterKind.UNREACHABLE, r"^(docker|br-|virbr|vboxnet|vmnet|vnic|lx[cd]br|podman|cni|awdl|llw)"),
    (AdapterKind.UNREACHABLE, r"^(u?tun|tap|wg|ipsec|zt|feth|cscotun|gpd|proton|nordlynx)"),
    (
        AdapterKind.UNREACHABLE,
        r"vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet",
    ),
    (AdapterKind.UNREACHABLE, r"tap-|virtualbox|vmware|wsl|default switch|loopback"),
    # Bridges and hotspots mostly lead to virtual machines, but now and then to the family's phones.
    (AdapterKind.DOUBTFUL, r"^(br|veth|ppp|ww)|virtual|bluetooth"),
    (AdapterKind.WIFI, r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11"),
]


class Address(NamedTuple):
    ip: str
    adapter: str


def adapter_kind(address: Address) -> AdapterKind:
    if IPv4Address(address.ip).is_link_local:
        return AdapterKind.UNREACHABLE
    matches = (kind for kind, pattern in ADAPTER_NAMES if re.search(pattern, address.adapter, re.IGNORECASE))
    return next(matches, AdapterKind.WIRED)


def ranked_addresses() -> list[Address]:
    found = [
        Address(ip.ip, _label(ip.nice_name, adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=lambda address: (adapter_kind(address), not IPv4Address(address.ip).is_private))


def choose(addresses: list[Address], picked: Address | None, settled: str | None) -> Address | None:
    """The host's pick, else the address that phones already know, else the best that they could reach."""
    candidates: list[Address] = []
    if picked:
        candidates += [address for address in addresses if address == picked]
        candidates += [address for address in addresses if address.adapter == picked.adapter]
    candidates += [
        address
        for address in addresses
        if address.ip == settled and adapter_kind(address) <= AdapterKind.WIRED
    ]
    candidates += [address for address in addresses if adapter_kind(address) < AdapterKind.UNREACHABLE]
    return next(iter(candidates), None)


def _label(name: str, description: str) -> str:
    # On Windows only the description tells that "Ethernet 2" is VirtualBox.
    return name if name == description else f"{name} ({description})"
