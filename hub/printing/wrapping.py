"""Ways to break a paragraph into lines."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from .fonts import CHINESE, COLOUR_EMOJI, JAPANESE, LINE_EMOJI
from .letters import Letter
from .runs import runs_of

Lines = list[Sequence[Letter]]

_UNSPACED = (CHINESE, JAPANESE, COLOUR_EMOJI, LINE_EMOJI)
_NEVER_FIRST = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮー々〜～円元"
_MOST_LINES = 8


def width_of(letters: Sequence[Letter]) -> float:
    """In ems."""
    return sum(run.width for run in runs_of(letters))


def wrappings(letters: Sequence[Letter], *, break_words: bool) -> Iterator[tuple[float, Lines]]:
    """Yields each wrapping with the approximate width of its widest line, widest first."""
    breaks = [at for at in range(1, len(letters)) if _may_break(letters[at - 1], letters[at], break_words)]
    cuts = [0, *breaks, len(letters)]
    edges = [0.0, *accumulate(width_of(letters[start:end]) for start, end in pairwise(cuts))]
    spaces = [width_of(letters[cut - 1 : cut]) if letters[cut - 1].text == " " else 0 for cut in cuts]

    def width(first: int, last: int) -> float:
        return edges[last] - edges[first] - spaces[last]

    limit = float("inf")
    while True:
        starts = [0]
        for piece in range(1, len(cuts) - 1):
            if width(starts[-1], piece + 1) >= limit:
                starts.append(piece)
        spans = list(pairwise([*starts, len(cuts) - 1]))
        widest = max(width(*span) for span in spans)
        if widest >= limit or len(spans) > _MOST_LINES:
            return
        yield widest, [letters[cuts[first] : cuts[last] - bool(spaces[last])] for first, last in spans]
        limit = widest - 1e-6


def _may_break(before: Letter, after: Letter, break_words: bool) -> bool:
    if after.text == " ":
        return False
    if break_words or before.text == " ":
        return True
    if before.font in _UNSPACED or after.font in _UNSPACED:
        opens = unicodedata.category(before.text[0]) in ("Ps", "Pi", "Sc", "Zs")
        closes = unicodedata.category(after.text[0]) in ("Pe", "Pf", "Po", "Zs")
        return not (opens or closes or after.text in _NEVER_FIRST)
    return before.text == "-" and after.text[0].isalpha()
