"""The two sides of a card. A face has a band, the code on white, and a footer. All backs are alike."""

from collections.abc import Sequence

from ..games.deeds.decide import SPACE_KINDS
from ..games.deeds.edition import Deed, Edition, Space, Token
from ..words import say
from . import wording
from .codes import CODE_WIDTH, QUIET_ZONE, qr_code
from .lettering import lettering
from .palette import PURPLE, WHITE, Palette, pale
from .pictures import picture
from .shapes import Box, Group, Path, Shape, circle, line, named

CARD = Box(0, 0, 63, 88)
BAND = Box(0, 0, CARD.width, 17.5)
CODE = Box((CARD.width - CODE_WIDTH) / 2, BAND.height + QUIET_ZONE, CODE_WIDTH, CODE_WIDTH)
_FOOT_TOP = CODE.y + CODE_WIDTH + QUIET_ZONE
FOOT = Box(0, _FOOT_TOP, CARD.width, CARD.height - _FOOT_TOP)
BLEED = 3
_BACK_NAME = Box(-23, 15, 46, 15)


def card_face(edition: Edition, code: str, palette: Palette, player: str = "") -> list[Shape]:
    match edition.card[code]:
        case Deed() as deed:
            face = _deed(edition, deed, palette)
        case Token() as token:
            face = _bank_card(edition, token, player, palette)
        case Space() as space:
            face = _action_card(edition, space, palette)
    return [named(edition.card[code].name, face), qr_code(code, CODE.x, CODE.y)]


def _deed(edition: Edition, deed: Deed, palette: Palette) -> list[Shape]:
    colour_set = edition.sets[deed.set]
    ink = palette.ink_on(colour_set.colour)
    price = wording.with_values(wording.PRICE, price=edition.money(deed.price))
    shapes = [
        *_frame(deed, colour_set.colour, palette),
        *lettering(deed.name, Box(19, 1.1, 34.5, 9.5), 5.4, ink, flush=True),
        *lettering(colour_set.symbol, Box(54, 2.5, 7.5, 7.5), 6.5, ink),
        palette.patch(Box(19, 11.2, 27, 5).outline(2.5), WHITE),
        *lettering(price, Box(20.5, 11.6, 24, 4.2), 3.7, palette.ink),
    ]
    width = (FOOT.width - 3) / len(wording.RENTS)
    for column, ((whole_set, crowned), label) in enumerate(wording.RENTS.items()):
        x = 1.5 + column * width
        rent = edition.money(deed.rent(whole_set=whole_set, crowned=crowned))
        shapes += lettering(say(label), Box(x + 0.5, FOOT.y + 0.6, width - 1, 2.7), 2.3, palette.ink)
        shapes += lettering(rent, Box(x + 0.5, FOOT.y + 3.2, width - 1, 4.2), 3.7, palette.ink)
        if column:
            shapes.append(Path(line((x, FOOT.y + 1.2), (x, FOOT.y + 7)), stroke=palette.ink, width=0.12))
    return shapes


def _bank_card(edition: Edition, token: Token, player: str, palette: Palette) -> list[Shape]:
    ink = palette.ink_on(token.colour)
    kind = wording.with_values(wording.PLAYERS_BANK_CARD if player else wording.BANK_CARD, token=token.name)
    return [
        *_frame(token, token.colour, palette),
        *lettering(player or token.name, Box(19, 1.5, 42, 10), 8, ink, flush=True),
        *lettering(kind, Box(19, 11.4, 31, 4.8), 3.6, ink, flush=True),
        *_rule(wording.BANK_CARD_RULE, edition, palette),
    ]


def _action_card(edition: Edition, space: Space, palette: Palette) -> list[Shape]:
    kind = SPACE_KINDS[space.code]
    return [
        *_frame(space, kind.colour, palette),
        *lettering(space.name, Box(19, 2.5, 42, 11.5), 8, palette.ink_on(kind.colour), flush=True),
        *_rule(kind.on_card, edition, palette),
    ]


def _frame(card: Deed | Token | Space, colour: str, palette: Palette) -> list[Shape]:
    return [
        palette.patch(BAND.outline(), colour),
        palette.patch(FOOT.outline(), pale(colour)),
        Path(circle(9.6, 9, 7.7), fill=WHITE),
        picture(card.picture, 9.6, 9, 12.4, palette),
        *lettering(card.code, Box(51, 13.8, 10.5, 2.8), 2.3, palette.ink_on(colour)),
    ]


def _rule(words: str, edition: Edition, palette: Palette) -> list[Shape]:
    box = Box(3, FOOT.y + 0.5, FOOT.width - 6, 6.8)
    return [*lettering(wording.fill_in(words, edition), box, 3, palette.ink)]


def card_backs(cards: Sequence[Box], edition: Edition, palette: Palette) -> list[Shape]:
    """As seen through the paper from the front. One even colour hides a printer's misalignment."""
    colour = pale(PURPLE, 0.3)  # a dark one would show through the code on thin paper
    bled = (
        Box(card.x - BLEED, card.y - BLEED, card.width + 2 * BLEED, card.height + 2 * BLEED) for card in cards
    )
    field = palette.wash(tuple(step for box in bled for step in box.outline()), colour)
    emblem: list[Shape] = [
        Path(circle(0, -9, 20), fill=WHITE),
        picture("crown", 0, -10.5, 28, palette),
        named(edition.name, lettering(edition.name, _BACK_NAME, 8, palette.ink)),
    ]
    centres = ((card.x + CARD.width / 2, card.y + CARD.height / 2) for card in cards)
    return [field, *(Group(tuple(emblem), (-1, 0, 0, 1, x, y)) for x, y in centres)]
