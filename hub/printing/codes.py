"""A card's QR code, as one shape so that no hairline shows between its modules."""

from functools import cache
from itertools import groupby

import segno

from .shapes import Box, Group, Path, Step, placed

CODE_WIDTH = 48
QUIET_ZONE = 7  # three modules
_MODULES = 21


def qr_code(code: str, x: float, y: float) -> Group:
    return placed([_modules(code)], x, y, scale=CODE_WIDTH / _MODULES)


@cache
def _modules(code: str) -> Path:
    steps: list[Step] = []
    for y, row in enumerate(segno.make_qr(code, version=1, error="h").matrix):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                steps += Box(x, y, length, 1).outline()
            x += length
    return Path(tuple(steps), fill="#000000")
