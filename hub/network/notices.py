"""What the host should know about the network, and how the terminal says it."""

from typing import Literal, NamedTuple

from ..words import phrase, say

NoticeCode = Literal["port_busy", "no_network", "name_taken", "zeroconf_failed", "https_failed"]

SENTENCES: dict[NoticeCode, str] = {
    "port_busy": phrase("Port %(wanted)s is busy, so Crownbank is using port %(port)s instead."),
    "no_network": phrase(
        "This computer is not on a network, so phones cannot join until it is on the Wi-Fi."
    ),
    "name_taken": phrase("The name %(wanted)s is taken on this network, so this hub is %(name)s."),
    "zeroconf_failed": phrase("This hub could not announce its name (%(reason)s). The QR code still works."),
    "https_failed": phrase(
        "Motion controls are off, because HTTPS could not start (%(reason)s). Touch still works."
    ),
}


class NetworkError(Exception):
    """The hub cannot listen. The message is a sentence for the person who started it."""


class Notice(NamedTuple):
    code: NoticeCode
    values: dict[str, str | int]


def sentence(notice: Notice) -> str:
    return say(SENTENCES[notice.code], **notice.values)
