"""HarfBuzz: which glyphs spell a run, where they go, and their outlines."""

from functools import cache, lru_cache
from struct import unpack_from
from typing import Any

import uharfbuzz as harfbuzz

from .fonts import file_of
from .shapes import Glyph, Group, Path, Run, Step, Text, placed

_OWN_COLOUR = 0xFFFF  # a layer that takes the colour of the text
_GRID = 1000  # outlines are in whole thousandths of an em, which are short to write


@cache
def _font(font: str) -> Any:
    # Read here, because HarfBuzz's own opening of a path depends on Windows's code page.
    loaded = harfbuzz.Font(harfbuzz.Face(file_of(font).read_bytes()))
    loaded.scale = (_GRID, _GRID)
    return loaded


def shaped(text: str, font: str, backwards: bool) -> Run:
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "und"  # otherwise the laptop's language would choose the letters' forms
    buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    harfbuzz.shape(_font(font), buffer, {"liga": False} if text.isascii() else {})
    glyphs, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, (x + place.x_offset) / _GRID, -place.y_offset / _GRID))
        x += place.x_advance
    return Run(text, font, x / _GRID, tuple(glyphs), backwards)


def outlines(run: Run, line: Text, x: float, y: float) -> Group:
    """A run of the line as plain shapes, from (x, y) on its baseline."""
    glyphs = (
        placed(_layers(run.font, glyph.number, line.fill), glyph.x * _GRID, glyph.y * _GRID)
        for glyph in run.glyphs
    )
    return placed(glyphs, x, y, scale=line.size / _GRID)


@lru_cache(maxsize=4096)
def _layers(font: str, glyph: int, fill: str) -> tuple[Path, ...]:
    face = _font(font).face
    paths = []
    for number, index in face.get_glyph_color_layers(glyph) or [(glyph, _OWN_COLOUR)]:
        colour, opacity = (fill, 1.0) if index == _OWN_COLOUR else _colour(font, index)
        pen = _Pen()
        _font(font).draw_glyph_with_pen(number, pen)
        if pen.steps:
            paths.append(Path(tuple(pen.steps), fill=colour, opacity=opacity))
    return tuple(paths)


def _colour(font: str, index: int) -> tuple[str, float]:
    """From the font's table, since uharfbuzz 0.57's `get_color_palette` never returns for Twemoji."""
    table = _font(font).face.reference_table("CPAL").data
    records, first = unpack_from(">IH", table, 8)
    blue, green, red, alpha = unpack_from("4B", table, records + 4 * (first + index))
    return "#" + bytes((red, green, blue)).hex(), alpha / 255


class _Pen:
    """Records an outline, with y running down the page."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._at = 0j

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", complex(*point))

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", complex(*point))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *(complex(*point) for point in points))

    def qCurveTo(self, control: tuple[float, float], point: tuple[float, float]) -> None:
        pull, end = 2 * complex(*control), complex(*point)
        self._add("C", (self._at + pull) / 3, (end + pull) / 3, end)

    def closePath(self) -> None:
        self.steps.append(("Z", ()))

    def _add(self, letter: str, *points: complex) -> None:
        self._at = points[-1]
        self.steps.append((letter, tuple(round(part) for at in points for part in (at.real, -at.imag))))
