"""The typefaces, each read when it is first needed."""

from functools import cache
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from ..folders import STATIC

FREDOKA = "Fredoka"
DEJAVU = "DejaVu Sans"
ARABIC = "Noto Sans Arabic"
CHINESE = "Noto Sans SC"
JAPANESE = "Noto Sans JP"
KOREAN = "Noto Sans KR"
COLOUR_EMOJI = "Twemoji"
LINE_EMOJI = "Noto Emoji"

IN_PAGES = (FREDOKA, DEJAVU)  # the print shop's page loads these, so previews can use them as text


def file_of(font: str) -> Path:
    name = "dejavu-sans-bold" if font == DEJAVU else font.lower().replace(" ", "-")
    return STATIC / "vendor" / f"{name}.ttf"


@cache
def load(font: str) -> TTFont:
    # Unless told not to, reportlab keeps room for all of ASCII in each font that it embeds.
    loaded = TTFont(font, str(file_of(font)), asciiReadable=font in IN_PAGES)
    registerFont(loaded)
    return loaded


@cache
def glyphs_of(font: str) -> dict[str, int]:
    """The glyph number of each character. Control characters are left out: SVG cannot hold them."""
    return {chr(code): glyph for code, glyph in load(font).face.charToGlyph.items() if glyph and code >= 0x20}


def width_of(text: str, font: str) -> float:
    """In ems, with no shaping."""
    return float(load(font).stringWidth(text, 1))
