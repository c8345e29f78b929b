"""The board, tiled over four or six sheets so that no join runs through a space."""

from collections.abc import Iterator
from itertools import pairwise, product

from ..games.deeds.board import side_of
from ..games.deeds.edition import Edition
from ..words import say
from . import wording
from .board_spaces import SPACE_DEPTH, board_space
from .card_faces import CARD
from .lettering import lettering
from .palette import MINT, PURPLE, WHITE, Palette
from .pictures import picture
from .shapes import Box, Group, Path, Shape, circle, line, named, placed
from .sheets import WORK, Sheet, cut_marks

_SPACE_WIDTH = 38
_LARGEST_MIDDLE = 9 * _SPACE_WIDTH  # what six sheets hold; a longer board gets narrower spaces
_SMALLEST_MIDDLE = 4 * _SPACE_WIDTH


class Layout:
    """A board's measures, and where it is cut into sheets."""

    def __init__(self, edition: Edition) -> None:
        spaces = side_of(edition.board) - 1  # between two corners
        self.inside = min(max(spaces * _SPACE_WIDTH, _SMALLEST_MIDDLE), _LARGEST_MIDDLE)
        self.space_width = self.inside / spaces
        self.side = self.inside + 2 * SPACE_DEPTH
        self.centre = self.side / 2
        half = SPACE_DEPTH + spaces // 2 * self.space_width
        third = SPACE_DEPTH + spaces // 3 * self.space_width
        self.columns = 0, half, self.side
        two_rows = self.side - half <= WORK.height
        self.rows = self.columns if two_rows else (0, third, self.side - third, self.side)


def board_sheets(edition: Edition, palette: Palette) -> Iterator[Sheet]:
    layout = Layout(edition)
    middle = _middle(edition, layout, palette)
    spaces = list(_spaces(edition, layout, palette))
    tiles = product(pairwise(layout.rows), pairwise(layout.columns))
    notes = (*wording.BOARD_NOTES[: 2 * (len(layout.rows) - 2)], *wording.BOARD_NOTES[-2:])
    for note, ((top, bottom), (left, right)) in zip(notes, tiles, strict=True):
        own = [space for x, y, space in spaces if left < x < right and top < y < bottom]
        edge = Path(Box(left, top, right - left, bottom - top).outline(), stroke=palette.ink, width=0.1)
        shapes: list[Shape] = [
            Group((middle, *own, edge), clip=edge),
            cut_marks((left, right), (top, bottom)),
        ]
        yield Sheet([placed(shapes, -left, -top)], note)


def _spaces(edition: Edition, layout: Layout, palette: Palette) -> Iterator[tuple[float, float, Group]]:
    """The x and y of each space's centre, and its drawing, clockwise from the bottom right corner."""
    for place, code in enumerate(edition.board):
        side, step = divmod(place, side_of(edition.board))
        width = layout.space_width if step else SPACE_DEPTH
        left, top = layout.inside / 2 - step * layout.space_width, layout.inside / 2
        along_the_bottom = placed([board_space(edition, code, width, palette)], left, top)
        centre = complex(left + width / 2, top + SPACE_DEPTH / 2) * 1j**side
        yield (
            layout.centre + centre.real,
            layout.centre + centre.imag,
            placed([along_the_bottom], layout.centre, layout.centre, turn=90 * side),
        )


def _middle(edition: Edition, layout: Layout, palette: Palette) -> Group:
    is_largest = layout.inside == _LARGEST_MIDDLE
    scale = 1 if is_largest else 0.85 * layout.inside / _LARGEST_MIDDLE  # clear of the join marks
    on_banner = palette.ink_on(PURPLE)
    art: list[Shape] = [
        palette.patch(Box(-110, -19, 220, 56).outline(28), PURPLE),
        picture("crown", 0, -36, 38, palette),
        *lettering(edition.name, Box(-92, -14, 184, 34), 30, on_banner),
        *lettering(say(wording.BOARD_MOTTO), Box(-92, 20, 184, 12), 9, on_banner),
    ]
    for index, token in enumerate(edition.tokens):
        x, y = 140 if index % 2 else -140, (index // 2 - 1) * 34
        art += [palette.patch(circle(x, y, 15.5), token.colour), picture(token.picture, x, y, 23, palette)]
    to_lay = edition.action_cards if is_largest else ()  # a smaller middle has no room for cards
    for code, (y, x) in zip(to_lay, product((-108, 108), (-84, 0, 84)), strict=False):
        art.append(placed([_card_place(edition, code, palette)], x, y, turn=180 if y < 0 else 0))
    shapes: list[Shape] = [
        palette.wash(Box(SPACE_DEPTH, SPACE_DEPTH, layout.inside, layout.inside).outline(), MINT),
        placed(art, layout.centre, layout.centre, scale=scale),
    ]
    for letter, (across, down, turn) in zip(wording.JOIN_LETTERS, _joins(layout), strict=False):
        shapes.append(placed(_join_mark(letter, palette), across, down, turn=turn))
    return named(say(wording.PART_NAMES["board"]), shapes)


def _joins(layout: Layout) -> Iterator[tuple[float, float, int]]:
    """Where each two sheets that meet share a mark, clear of the pictures, and how the mark is turned."""
    rows, side = layout.rows, layout.side
    for y in (SPACE_DEPTH + 8, *(bottom - 10 for bottom in rows[2:-1]), side - SPACE_DEPTH - 8):
        yield layout.columns[1], y, 0
    inset = SPACE_DEPTH + (49 if layout.inside == _LARGEST_MIDDLE else 6)
    yield from ((x, y, 90) for y in rows[1:-1] for x in (inset, side - inset))


def _card_place(edition: Edition, code: str, palette: Palette) -> Group:
    card = edition.card[code]
    outline = Box(-CARD.width / 2, -CARD.height / 2, CARD.width, CARD.height).outline(4)
    shapes: list[Shape] = [
        Path(outline, fill=WHITE, stroke=palette.ink, width=0.4),
        picture(card.picture, 0, -10, 36, palette),
        *lettering(card.name, Box(-27, 14, 54, 22), 8, palette.ink),
    ]
    return named(card.name, shapes)


def _join_mark(letter: str, palette: Palette) -> list[Shape]:
    """A lettered circle with a line through it, half on each of two sheets."""
    return [
        Path(circle(0, 0, 5), fill=WHITE, stroke=palette.ink),
        Path((*line((-8, 0), (-5, 0)), *line((5, 0), (8, 0)), *line((-1, 0), (1, 0))), stroke=palette.ink),
        *lettering(letter, Box(-4.6, -2.5, 3.6, 5), 3.6, palette.ink),
        *lettering(letter, Box(1, -2.5, 3.6, 5), 3.6, palette.ink),
    ]
