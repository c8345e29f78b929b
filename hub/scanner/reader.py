"""Every code in one picture."""

from collections.abc import Mapping

import zxingcpp

from ..engine.cards import ALL_CARDS
from .look import Sighting
from .pictures import Grey, open_picture


def sight(grey: Grey, taught: Mapping[str, str]) -> list[Sighting]:
    height, width = grey.shape
    sightings = []
    for code in zxingcpp.read_barcodes(grey):
        at = code.position
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        text = code.text if code.text in ALL_CARDS else taught.get(code.text, code.text)
        if "/join" not in text:
            sightings.append(
                Sighting(text, tuple((c.x / width, c.y / height) for c in corners), text in ALL_CARDS)
            )
    return sightings


def read_picture(data: bytes, taught: Mapping[str, str]) -> list[str]:
    return sorted({seen.code for seen in sight(open_picture(data), taught) if seen.known})
