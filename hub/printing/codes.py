"""A card's QR code, and the sticker that puts it on a family's own card."""

from functools import cache
from itertools import groupby

import segno

from ..games.deeds.edition import Edition
from .lettering import lettering
from .palette import Palette
from .shapes import Box, Group, Path, Shape, Step, named, placed

CODE_WIDTH = 48
QUIET_ZONE = 7  # three modules
_MODULES = 21
_SIDE = CODE_WIDTH + 2 * QUIET_ZONE
STICKER = Box(0, 0, _SIDE, _SIDE + 5)


def qr_code(code: str, x: float, y: float) -> Group:
    return placed([_modules(code)], x, y, scale=CODE_WIDTH / _MODULES)


@cache
def _modules(code: str) -> Path:
    """One shape, so that no hairline shows between its modules."""
    steps: list[Step] = []
    for y, row in enumerate(segno.make_qr(code, version=1, error="h").matrix):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                steps += Box(x, y, length, 1).outline()
            x += length
    return Path(tuple(steps), fill="#000000")


def sticker(edition: Edition, code: str, palette: Palette) -> list[Shape]:
    name = edition.card[code].name
    return [
        qr_code(code, QUIET_ZONE, QUIET_ZONE),
        named(name, lettering(name, Box(3, _SIDE - 0.5, 45, 4.6), 3.6, palette.ink, flush=True)),
        *lettering(code, Box(49, _SIDE - 0.5, 11, 4.6), 2.3, palette.ink),
    ]
