"""One space of the board, upright, with the middle of the board above it."""

from ..games.deeds import cards
from ..games.deeds.decide import SPACE_KINDS
from ..games.deeds.edition import Deed, Edition
from ..words import say
from . import wording
from .lettering import lettering
from .palette import WHITE, Palette, pale
from .pictures import picture
from .shapes import Box, Group, Path, Shape, line, named, polygon

SPACE_DEPTH = 62  # and the side of a corner


def board_space(edition: Edition, code: str, width: float, palette: Palette) -> Group:
    card = edition.card[code]
    area = Box(0, 0, width, SPACE_DEPTH)
    if isinstance(card, Deed):
        shapes = _deed(edition, card, width, palette)
    else:
        caption = wording.fill_in(SPACE_KINDS[code].on_board, edition)
        draw = _jail if code == cards.JAIL else _action
        shapes = [
            palette.wash(area.outline(), pale(SPACE_KINDS[code].colour, 0.35)),
            *draw(card.name, card.picture, width, palette),
            *lettering(caption, Box(2, 52, width - 4, 8), 4.2, palette.ink),
        ]
    if code == cards.GO:
        shapes.append(_arrow(palette))
    return named(card.name, [*shapes, Path(area.outline(), stroke=palette.ink, width=0.5)])


def _deed(edition: Edition, deed: Deed, width: float, palette: Palette) -> list[Shape]:
    colour_set = edition.sets[deed.set]
    return [
        palette.patch(Box(0, 0, width, 13).outline(), colour_set.colour, outlined=True),
        *lettering(colour_set.symbol, Box(2, 1.5, width - 4, 10), 9, palette.ink_on(colour_set.colour)),
        *lettering(deed.name, Box(2, 14.5, width - 4, 12), 4.8, palette.ink),
        picture(deed.picture, width / 2, 39, 24, palette),
        *lettering(edition.money(deed.price), Box(2, 52.5, width - 4, 8), 5.5, palette.ink),
    ]


def _action(name: str, picture_name: str, width: float, palette: Palette) -> list[Shape]:
    corner = width == SPACE_DEPTH
    return [
        *lettering(name, Box(2.5, 2.5, width - 5, 16), 14 if corner else 6.5, palette.ink),
        picture(picture_name, width / 2, 35, 30, palette),
    ]


def _jail(name: str, picture_name: str, width: float, palette: Palette) -> list[Shape]:
    cell = Box(width / 2 - 17, 3, 34, 37)
    bars = [line((cell.x + x, cell.y), (cell.x + x, cell.y + 28)) for x in range(5, 34, 6)]
    return [
        palette.patch(cell.outline(3), WHITE, outlined=True),
        *(Path(bar, stroke=palette.ink, width=0.6) for bar in bars),
        Path(line((cell.x, cell.y + 28), (cell.x + cell.width, cell.y + 28)), stroke=palette.ink, width=0.6),
        picture(picture_name, width / 2, 17, 19, palette),
        *lettering(say(wording.JAIL_CELL), Box(cell.x, cell.y + 28.5, cell.width, 8), 5.5, palette.ink),
        *lettering(name, Box(2, 42, width - 4, 10), 7.5, palette.ink),
    ]


def _arrow(palette: Palette) -> Path:
    points = ((3, 36), (10, 28), (10, 33), (16, 33), (16, 39), (10, 39), (10, 44))
    return palette.patch(polygon(*points), "#d92f3a")
