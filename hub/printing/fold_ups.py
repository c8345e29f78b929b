"""The parts that are folded: tokens and crowns, which make little tents, and a stand for a phone."""

from collections.abc import Collection

from ..games.deeds.edition import Edition
from ..games.deeds.game import CROWNS
from ..words import say
from . import wording
from .lettering import lettering
from .order import Part
from .palette import GREY, PURPLE, WHITE, Palette, pale
from .pictures import picture
from .shapes import Box, Path, Shape, circle, line, named, placed, polygon
from .sheets import WORK, Sheet

_TOKEN_SIDE, _CROWN_SIDE = Box(0, 0, 26, 32), Box(0, 0, 22, 21)
_TOKEN_BASE, _CROWN_BASE = 17, 14
_PITCH = 40
_STAND_HEIGHT = 125
# One wing of the stand, from the top of the fold: the shoulder, the slope, the notch and its lip.
_WING = ((0, 0), (58, 12), (84, 98), (102, 101), (100, 86), (110, 86), (122, _STAND_HEIGHT))


def fold_up_sheet(edition: Edition, parts: Collection[Part], palette: Palette) -> Sheet:
    shapes: list[Shape] = []
    if "tokens" in parts:
        for column, token in enumerate(edition.tokens):
            face: list[Shape] = [
                palette.wash(_TOKEN_SIDE.outline(), token.colour),
                Path(circle(13, 13, 11.5), fill=WHITE),
                picture(token.picture, 13, 13, 18, palette),
                *lettering(token.name, Box(1.5, 25, 23, 6.4), 4.5, palette.ink_on(token.colour)),
            ]
            tent = named(token.name, _tent(face, _TOKEN_SIDE, _TOKEN_BASE, palette))
            shapes.append(placed([tent], _column(column), _TOKEN_SIDE.height + _TOKEN_BASE))
    if "crowns" in parts:
        face = [
            palette.wash(_CROWN_SIDE.outline(), pale(PURPLE, 0.45)),
            picture("crown", 11, 10, 18, palette),
        ]
        crown = _tent(face, _CROWN_SIDE, _CROWN_BASE, palette)
        ridge = WORK.height - _CROWN_SIDE.height - _CROWN_BASE
        shapes += [placed(crown, _column(column), ridge) for column in range(CROWNS)]
    return Sheet(shapes, wording.FOLD_UPS_NOTE)


def _column(column: int) -> float:
    return WORK.width / 2 + (column - 2.5) * _PITCH


def _tent(face: list[Shape], side: Box, base: float, palette: Palette) -> list[Shape]:
    """The strip, with its origin in the middle of the ridge."""
    half, length = side.width / 2, side.height + base
    end: list[Shape] = [
        placed(face, -half, 0),
        *lettering(say(wording.GLUE), Box(-half, side.height, side.width, base), 3, GREY),
    ]
    folds = (
        Path(line((-half, y), (half, y)), stroke=palette.ink, dashed=True)
        for y in (-side.height, 0, side.height)
    )
    outline = Path(Box(-half, -length, side.width, 2 * length).outline(), stroke=palette.ink)
    return [*end, placed(end, 0, 0, turn=180), *folds, outline]


def stand_sheet(edition: Edition, palette: Palette) -> Sheet:
    """One fold makes a V that stands on its edge, where card is stiffest."""
    outline = polygon(*_WING, *((-x, y) for x, y in reversed(_WING)))
    shapes: list[Shape] = [
        palette.patch(outline, pale(PURPLE, 0.35), outlined=True),
        Path(line((0, 0), (0, _STAND_HEIGHT)), stroke=palette.ink, dashed=True),
    ]
    for side in (-1, 1):
        shapes += [
            picture("crown", side * 33, 43, 44, palette),
            *lettering(edition.name, Box(side * 38 - 33, 72, 66, 20), 13, palette.ink),
            *lettering(say(wording.STAND_SIDE), Box(side * 38 - 33, 96, 66, 12), 8, palette.ink),
        ]
    stand = named(say(wording.PART_NAMES["stand"]), shapes)
    return Sheet([placed([stand], WORK.width / 2, (WORK.height - _STAND_HEIGHT) / 2)], wording.STAND_NOTE)
