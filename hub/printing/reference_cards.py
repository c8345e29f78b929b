"""The two cards that hold the rules in brief."""

from collections.abc import Iterator

from ..games.deeds.edition import Edition
from ..words import say
from . import wording
from .card_faces import CARD
from .direction import reader_starts_at_the_right
from .lettering import lettering
from .palette import GOLD, PURPLE, Palette, pale
from .pictures import picture
from .shapes import Box, Shape, named

_TITLE_HEIGHT = 12


def reference_cards(edition: Edition, palette: Palette) -> Iterator[list[Shape]]:
    picture_x, rule_x = (CARD.width - 7, 2.5) if reader_starts_at_the_right() else (7, 13.5)
    for title, rules in wording.REFERENCE_CARDS.items():
        shapes: list[Shape] = [
            palette.patch(Box(0, 0, CARD.width, _TITLE_HEIGHT).outline(), PURPLE),
            *lettering(say(title), Box(3, 2, CARD.width - 6, 8.5), 6, palette.ink_on(PURPLE)),
        ]
        height = (CARD.height - _TITLE_HEIGHT) / len(rules)
        for row, (name, rule) in enumerate(rules):
            y = _TITLE_HEIGHT + row * height
            if row % 2:
                shapes.append(palette.wash(Box(0, y, CARD.width, height).outline(), pale(GOLD)))
            shapes.append(picture(name, picture_x, y + height / 2, 9, palette))
            box = Box(rule_x, y + 1, CARD.width - 16, height - 2)
            shapes += lettering(wording.fill_in(rule, edition), box, 3, palette.ink, flush=True)
        yield [named(say(wording.PART_NAMES["reference"]), shapes)]
