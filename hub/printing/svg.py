"""Writes shapes as SVG, for a preview. Attributes only, so it can stand inline under a strict CSP."""

from collections.abc import Iterable
from html import escape

from .shapes import Group, Path, Shape, Text


def write_svg(shapes: Iterable[Shape], width: float, height: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-weight="600" '
        f'stroke-linejoin="round" text-rendering="geometricPrecision">'
        f'<rect width="{width}" height="{height}" fill="#fff"/>{"".join(map(_element, shapes))}</svg>'
    )


def _element(shape: Shape) -> str:
    """Cards use neither clipping nor dashes."""
    match shape:
        case Group():
            inside = "".join(map(_element, shape.shapes))
            return f'<g transform="matrix({_numbers(shape.matrix)})">{inside}</g>'
        case Text():
            # textLength keeps the line in its place even where the browser has to substitute a font.
            return (
                f'<text x="{shape.x:.2f}" y="{shape.y:.2f}" font-size="{shape.size:.2f}" fill="{shape.fill}" '
                f'font-family="{shape.font}, sans-serif" textLength="{shape.width:.2f}" '
                f'lengthAdjust="spacingAndGlyphs">{escape(shape.text)}</text>'
            )
        case Path():
            outline = "".join(letter + _numbers(numbers) for letter, numbers in shape.steps)
            stroke = f' stroke="{shape.stroke}" stroke-width="{shape.width}"' if shape.stroke else ""
            rule = ' fill-rule="evenodd"' if shape.even_odd else ""
            opacity = f' fill-opacity="{shape.opacity}"' if shape.opacity < 1 else ""
            return f'<path d="{outline}" fill="{shape.fill or "none"}"{stroke}{rule}{opacity}/>'


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, 3):g}" for number in numbers)
