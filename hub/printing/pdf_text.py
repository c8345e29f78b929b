"""Writes lines into a PDF as real text, which can be searched and copied."""

from collections.abc import Iterator
from functools import cache

from reportlab.pdfgen.canvas import Canvas

from .fonts import COLOUR_EMOJI, FREDOKA, glyphs_of, load
from .shapes import Run, Text

_PRIVATE_USE = range(0xE000, 0xF900)
_INVISIBLE = 3


class TextWriter:
    """For one document. reportlab draws only characters, so other glyphs get private-use code points."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._borrowed: dict[tuple[str, int], str] = {}
        self._unused: dict[str, Iterator[str]] = {}

    def write(self, line: Text) -> None:
        self._canvas.transform(1, 0, 0, -1, line.x, line.y)
        self._canvas.setFillColor(line.fill)
        for x, run in line.placed_runs():
            if run.glyphs:
                self._write_glyphs(run, x, line.size)
            else:
                self._canvas.setFont(run.font, line.size)
                self._canvas.drawString(x, 0, run.text)

    def _write_glyphs(self, run: Run, x: float, size: float) -> None:
        text = self._canvas.beginText(x, 0)
        if run.font == COLOUR_EMOJI:  # drawn as shapes, so this only gives a search something to find
            text.setFont(FREDOKA, size)
            text.setTextRenderMode(_INVISIBLE)
            text.textOut("M" * len(run.glyphs))
        else:
            text.setFont(run.font, size)
            for glyph in run.glyphs:
                text.setTextOrigin(x + glyph.x * size, -glyph.y * size)
                text.textOut(self._character(run.font, glyph.number))
        # PDF readers expect text in display order, and reverse it themselves.
        meant = run.text[::-1] if run.backwards else run.text
        self._canvas.addLiteral(f"q /Span <</ActualText <FEFF{meant.encode('utf-16-be').hex()}>>> BDC")
        self._canvas.drawText(text)
        self._canvas.addLiteral("EMC Q")

    def _character(self, font: str, glyph: int) -> str:
        if own := _characters(font).get(glyph):
            return own
        if (font, glyph) not in self._borrowed:
            free = (chr(code) for code in _PRIVATE_USE if chr(code) not in glyphs_of(font))
            self._borrowed[font, glyph] = character = next(self._unused.setdefault(font, free))
            face = load(font).face
            face.charToGlyph[ord(character)] = glyph
            face.charWidths[ord(character)] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
        return self._borrowed[font, glyph]


@cache
def _characters(font: str) -> dict[int, str]:
    """By glyph. reportlab writes a faulty map for those beyond 16 bits, and takes U+00A0 for a space."""
    return {
        glyph: character
        for character, glyph in glyphs_of(font).items()
        if character <= "\uffff" and character != "\xa0"
    }
