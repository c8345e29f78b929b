"""The QR code that phones scan to join, for a screen and for a terminal."""

import sys
from functools import lru_cache
from io import StringIO

import segno

WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


@lru_cache(maxsize=16)
def qr_svg(url: str) -> str:
    svg = _qr(url).svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return svg.replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)  # or hairlines show between rows


def qr_text(url: str) -> str:
    """Draws the light modules as blocks, which suits a dark terminal."""
    _qr(url).terminal(text := StringIO(), border=2, compact=True)
    lines = text.getvalue().splitlines()
    # macOS's terminal is white. Windows's are dark, and its legacy console would print the escape codes.
    if sys.stdout.isatty() and sys.platform != "win32":
        lines = [WHITE_ON_BLACK.format(line) for line in lines]
    return "\n".join(lines)


def _qr(url: str) -> segno.QRCode:
    return segno.make_qr(url, error="m")
