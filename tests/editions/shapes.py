"""Editions with any number of deeds."""

from itertools import cycle

from msgspec.structs import replace

from hub.games.deeds.board import board_for
from hub.games.deeds.cards import DEED_CODES
from hub.games.deeds.default_edition import DEFAULT_EDITION

SIZES = 8, 13, 30


def edition_of(count):
    """Our first deeds. After the last of ours they come round again, under other names."""
    deeds = tuple(
        deed if deed.code == code else replace(deed, code=code, name=f"New {deed.name}")
        for code, deed in zip(DEED_CODES[:count], cycle(DEFAULT_EDITION.deeds), strict=False)
    )
    return replace(
        DEFAULT_EDITION,
        name=f"{count} deeds",
        deeds=deeds,
        sets=DEFAULT_EDITION.sets[: 1 + max(deed.set for deed in deeds)],
        board=board_for([deed.code for deed in deeds]),
    )
