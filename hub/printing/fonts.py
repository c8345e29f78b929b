"""The two typefaces: round Fredoka wherever it has the letters, DejaVu Sans for the rest."""

import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from ..folders import STATIC

FREDOKA = "Fredoka"
DEJAVU = "DejaVu Sans"
_FILES = {FREDOKA: "fredoka.ttf", DEJAVU: "dejavu-sans-bold.ttf"}
_RIGHT_TO_LEFT = {"R", "AL"}


@cache
def load(font: str) -> TTFont:
    loaded = TTFont(font, str(STATIC / "vendor" / _FILES[font]))
    registerFont(loaded)
    return loaded


def font_for(text: str) -> str:
    return DEJAVU if unprintable(text, FREDOKA) else FREDOKA


def unprintable(text: str, font: str) -> list[str]:
    """Characters that the font lacks, and those of scripts that would come out backwards."""
    glyphs = load(font).face.charToGlyph
    return [
        character
        for character in text
        if not glyphs.get(ord(character)) or unicodedata.bidirectional(character) in _RIGHT_TO_LEFT
    ]


def width_of(text: str, font: str, size: float) -> float:
    return float(load(font).stringWidth(text, size))
