"""Sets text as large as fits its box."""

import re
import unicodedata

from .direction import reader_starts_at_the_right
from .fonts import ARABIC, IN_PAGES
from .letters import letters_of
from .palette import BLACK
from .runs import runs_of
from .shapes import Box, Text
from .wrapping import Lines, width_of, wrappings

_SPACES = re.compile(r"[^\S\xa0\u202f]+")  # except the no-break spaces inside an amount
_PAUSES = frozenset(",.?!،؟，。？！、")
_LEADING, _SQUARE_LEADING, _ARABIC_LEADING = 1.12, 1.2, 1.45
_CAPITAL_HEIGHT, _ARABIC_HEIGHT = 0.7, 0.5  # Arabic sits higher, to leave room for its tails
_WORTH_AFTER_HYPHEN = 0.85  # a name is broken at its hyphen only if that makes it clearly larger
_SMALLEST_WHOLE_WORD = 2.2  # below this size, a long word reads better broken across lines


def lettering(text: str, box: Box, size: float, fill: str, *, flush: bool = False) -> list[Text]:
    """Lines no larger than `size`, centred in the box or flush with the side where the reader starts."""
    text = _SPACES.sub(" ", unicodedata.normalize("NFC", text)).strip().replace("\u202f", "\xa0")
    letters = letters_of(text, colour=fill != BLACK)  # black is the ink of a sheet without colour
    if not any(letter.text.strip() for letter in letters):
        return []
    fonts = {letter.font for letter in letters}
    leading = _ARABIC_LEADING if ARABIC in fonts else _LEADING if fonts <= set(IN_PAGES) else _SQUARE_LEADING

    depth = min(leading, _SQUARE_LEADING)  # of one line alone

    def fitting_size(widest: float, lines: Lines) -> float:
        return min(size, box.width / (widest or 1), box.height / (depth + (len(lines) - 1) * leading))

    def score(wrapping: tuple[float, Lines]) -> tuple[float, int, float]:
        """Large first, then few lines, then lines of even length, preferring a break after punctuation."""
        widest, lines = wrapping
        ends = [letter.text for line in lines[:-1] for letter in line[-1:]]
        worth = fitting_size(widest, lines) * _WORTH_AFTER_HYPHEN ** ends.count("-")
        return worth, -len(lines), sum(end in _PAUSES for end in ends) - widest

    best: tuple[float, Lines] = (width_of(letters), [letters])
    if box.width < best[0] * min(size, box.height / depth):
        best = max([best, *wrappings(letters, break_words=False)], key=score)
        if fitting_size(*best) < min(size, _SMALLEST_WHOLE_WORD):
            best = max([best, *wrappings(letters, break_words=True)], key=score)

    lines = best[1]
    fitted = fitting_size(max(map(width_of, lines)), lines)
    height = _ARABIC_HEIGHT if ARABIC in fonts else _CAPITAL_HEIGHT
    baseline = box.y + (box.height + fitted * (height - leading * (len(lines) - 1))) / 2
    share_at_left = float(reader_starts_at_the_right()) if flush else 0.5
    set_lines = []
    for row, line in enumerate(lines):
        runs = runs_of(line)
        width = fitted * sum(run.width for run in runs)
        x, y = box.x + (box.width - width) * share_at_left, baseline + row * fitted * leading
        written = "".join(letter.text for letter in line)
        lacking = "".join(letter.lacking for letter in line)
        set_lines.append(Text(written, x, y, width, fitted, runs, fill, lacking))
    return set_lines
