"""What the host should know about the network, and how the terminal says it."""

from typing import NamedTuple

SENTENCES = {
    "port_busy": "Port {wanted} is busy, so Crownbank is using port {port} instead.",
    "no_network": "This computer is not on a network, so phones cannot join until it is on the Wi-Fi.",
    "name_taken": "The name {wanted} is taken on this network, so this hub is {name}.",
    "zeroconf_failed": "This hub could not announce its name ({reason}). The QR code still works.",
    "https_failed": "Motion controls are off, because HTTPS could not start ({reason}). Touch still works.",
}


class NetworkTrouble(Exception):
    """The hub cannot listen. The message is a sentence for the person who started it."""


class Notice(NamedTuple):
    code: str
    values: dict[str, str | int]


def sentence(notice: Notice) -> str:
    return SENTENCES[notice.code].format_map(notice.values)
