"""Made-up boxed games, whose 34 cards differ as little as real deeds do. None is drawn from a real box.

Deeds of one colour share their picture and most of their figures, and differ in name, number and marker.
"""

import zlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hub.games.deeds.cards import BANK_CARDS
from hub.games.deeds.default_edition import DEFAULT_EDITION
from tests.scanner import scenes

PIXELS_PER_MM = 8
WHITE, BLACK, CREAM, NAVY = "#ffffff", "#111111", "#f6eed8", "#16244d"
COLOURS = ("#8a5030", "#a8dcf5", "#d83a96", "#f7941d", "#e21b24", "#fbe600", "#1fa85a", "#0b6bb5")
DEED_COLOURS = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7)
DEEDS = tuple(code for code in DEFAULT_EDITION.cards if code.startswith("CB-D"))
STREETS = (
    "Maple Marble Harbour Arbour Walnut Willow Window Castle Cattle Garden Warden Mill Hill Station "
    "Stanton Orchard Richard Bridge Ridge Market Parker Chapel"
)
PIECES = ("Car", "Cat", "Hat", "Boat", "Boot", "Duck")
ACTIONS = ("Chance", "Jail", "Railway", "Parking", "Auction", "Pass Go")


class Wording(NamedTuple):
    name: str
    number: int
    colour: str
    figures: tuple[int, ...]  # a deed's price and rents
    drawing: int  # the seed of its picture


class Sheet:
    """A card being drawn, in millimetres."""

    def __init__(self, size_mm, paper):
        self.image = Image.new("RGB", [side * PIXELS_PER_MM for side in size_mm], paper)
        self._draw = ImageDraw.Draw(self.image)

    def block(self, box, fill=None, rule=None):
        self._draw.rectangle([v * PIXELS_PER_MM for v in box], fill, rule, 4)

    def disc(self, x, y, radius, fill):
        self._draw.ellipse(
            [v * PIXELS_PER_MM for v in (x - radius, y - radius, x + radius, y + radius)], fill
        )

    def text(self, x, y, words, height, fill=BLACK, anchor="mm"):
        font, at = ImageFont.load_default(height * PIXELS_PER_MM), (x * PIXELS_PER_MM, y * PIXELS_PER_MM)
        self._draw.text(at, str(words), fill, font, anchor, stroke_width=int(height >= 4))

    def paste(self, x, y, width, height, pixels):
        size = (width * PIXELS_PER_MM, height * PIXELS_PER_MM)
        fitted = cv2.resize(pixels, size, interpolation=cv2.INTER_NEAREST)
        self.image.paste(Image.fromarray(fitted), (round(x * PIXELS_PER_MM), round(y * PIXELS_PER_MM)))

    def rents(self, left, right, top, step, card, fill=BLACK):
        if not card.figures:
            self.text((left + right) / 2, top + step, "Show this card", 3, fill)
            self.text((left + right) / 2, top + 2 * step, "to the camera", 3, fill)
        for row, (label, figure) in enumerate(
            zip(("Price", "Rent", "Set", "Sell"), card.figures, strict=False)
        ):
            self.text(left, top + row * step, label, 3, fill, "lm")
            self.text(right, top + row * step, f"${figure}", 3, fill, "rm")


def _skyline(seed):
    rng, picture = np.random.default_rng(seed), np.full((100, 200, 3), (190, 220, 240), np.uint8)
    cv2.circle(picture, (int(rng.integers(200)), 22), 13, (255, 240, 150), -1)
    for x in range(0, 200, 25):
        top, wall = int(rng.integers(15, 75)), rng.integers(30, 190, 3).tolist()
        cv2.rectangle(picture, (x, top), (x + 22, 100), wall, -1)
        picture[top + 5 :: 12, x + 5 : x + 18] = 235
    return picture


def _qr(text, _):
    return scenes.qr_symbol(text, error="m")


def _tiles(_, rng):
    return np.pad(255 * rng.integers(2, size=(8, 8), dtype=np.uint8), 1)


def _rings(_, rng):
    marker = np.full((200, 200), 255, np.uint8)
    cv2.circle(marker, (100, 100), 22, 0, -1)
    for radius in (42, 66, 90):
        for start in np.flatnonzero(rng.integers(2, size=18)) * 20:
            cv2.ellipse(marker, (100, 100), (radius, radius), 0, int(start), int(start) + 18, 0, 13)
    return marker


def _dots(_, rng):
    marker = np.full((200, 200), 255, np.uint8)
    for row, column in np.argwhere(rng.integers(2, size=(7, 7))).tolist():
        cv2.circle(marker, (16 + 28 * column, 16 + 28 * row), 11, 0, -1)
    return marker


def same_on_all(_, __):
    """A logo in place of a marker, which leaves cards only their wording to differ in."""
    return _rings(None, np.random.default_rng(0))


def _banded(card, marker):
    sheet = Sheet((63, 88), WHITE)
    sheet.block((3, 3, 60, 85), rule=BLACK)
    sheet.block((5, 5, 58, 22), card.colour, BLACK)
    sheet.text(31.5, 9, "TITLE DEED" if card.figures else "GAME CARD", 2.5)
    sheet.text(31.5, 16, card.name.upper(), 4.5)
    sheet.rents(10, 53, 28, 6, card)
    sheet.paste(19, 55, 25, 25, marker)
    sheet.text(9, 80, card.number, 4)
    return sheet


def _night(card, marker):
    sheet = Sheet((63, 88), NAVY)
    sheet.paste(5, 5, 53, 26, _skyline(card.drawing))
    sheet.block((0, 34, 63, 39), card.colour)
    sheet.text(31.5, 45, card.name, 5, WHITE)
    sheet.block((29, 53, 60, 84), WHITE)
    sheet.paste(32, 56, 25, 25, marker)
    sheet.rents(4, 26, 57, 7, card, WHITE)
    return sheet


def _sideways(card, marker):
    sheet = Sheet((88, 63), CREAM)
    sheet.block((0, 0, 88, 14), card.colour)
    sheet.text(6, 7, card.name, 5.5, anchor="lm")
    sheet.disc(79, 7, 5, WHITE)
    sheet.text(79, 7, card.number, 4.5)
    sheet.rents(7, 44, 23, 9, card)
    sheet.paste(55, 25, 25, 25, marker)
    return sheet


def _framed(card, marker):
    sheet = Sheet((63, 88), card.colour)
    sheet.block((5, 5, 58, 83), WHITE)
    sheet.paste(19, 9, 25, 25, marker)
    sheet.text(31.5, 41, card.name, 4.5)
    sheet.paste(9, 47, 45, 14, _skyline(card.drawing))
    sheet.rents(12, 51, 65, 4.5, card)
    return sheet


def _slim(card, marker):
    sheet = Sheet((54, 86), "#d5ead8")
    sheet.block((0, 0, 9, 86), card.colour)
    sheet.text(31, 9, card.name, 4.5)
    sheet.paste(13, 15, 37, 16, _skyline(card.drawing))
    sheet.rents(14, 49, 35, 4.5, card)
    sheet.block((16, 53, 47, 84), WHITE)
    sheet.paste(19, 56, 25, 25, marker)
    return sheet


def _plain(card, marker):
    sheet = Sheet((63, 88), WHITE)
    sheet.disc(12, 12, 7, card.colour)
    sheet.text(12, 12, card.number, 5)
    sheet.paste(33, 5, 25, 25, marker)
    sheet.text(31.5, 41, card.name, 5.5)
    sheet.rents(9, 54, 53, 8, card)
    return sheet


def _medal(card, marker):
    sheet = Sheet((63, 88), "#7fb6c9")
    sheet.text(31.5, 8, card.name, 5)
    sheet.block((8, 13, 55, 16), card.colour)
    sheet.disc(31.5, 39, 19, WHITE)
    sheet.paste(19, 26.5, 25, 25, marker)
    sheet.rents(10, 53, 64, 5.5, card)
    return sheet


class Box(NamedTuple):
    name: str
    layout: Callable
    marker: Callable

    @property
    def has_codes(self):
        return self.marker is _qr

    def text(self, code):
        """What the card's QR code holds, or None if no decoder reads its marker."""
        return f"BOX-{self.name.upper()}-{DEFAULT_EDITION.cards.index(code):03}" if self.has_codes else None

    def card(self, code, marked_as=None):
        """BGR, edge to edge and taller than wide. `marked_as` gives it the marker of another card."""
        return _card(self, code, marked_as or code)


@cache
def _card(box, code, marked_as):
    rng = np.random.default_rng(zlib.crc32(f"{box.name} {marked_as}".encode()))
    sheet = box.layout(_wording(box, code), box.marker(box.text(marked_as), rng))
    picture = cv2.cvtColor(np.asarray(sheet.image), cv2.COLOR_RGB2BGR)
    return picture if sheet.image.height > sheet.image.width else cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE)


def _wording(box, code):
    seed, number = zlib.crc32(box.name.encode()), int(code[-2:])
    if code not in DEEDS:
        name = f"{PIECES[number - 1]} Bank" if code in BANK_CARDS else ACTIONS[number - 1]
        return Wording(name, number, "#c9a227" if code in BANK_CARDS else "#b9bec4", (), seed + 8)
    colour = DEED_COLOURS[number - 1]
    dearest = DEED_COLOURS[number : number + 1] != (colour,)
    price = 60 + 40 * colour + 20 * dearest
    name = f"{STREETS.split()[number - 1]} {('Avenue', 'Road', 'Street')[(seed + colour) % 3]}"
    return Wording(name, number, COLOURS[colour], (price, price // 2, price, price // 2), seed + colour)


TUNING = (
    Box("banded", _banded, _qr),
    Box("night", _night, _tiles),
    Box("sideways", _sideways, _rings),
    Box("plain", _plain, _dots),
)
HELD_OUT = (
    Box("framed", _framed, _qr),
    Box("slim", _slim, _qr),
    Box("medal", _medal, _dots),
    Box("tiled", _framed, _tiles),
)
BOXES = {box.name: box for box in TUNING + HELD_OUT}
