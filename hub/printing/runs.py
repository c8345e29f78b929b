"""Groups one line's letters into runs, each in one font and one direction, from left to right."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from .direction import is_right_to_left
from .fonts import IN_PAGES, LINE_EMOJI, glyphs_of, width_of
from .letters import CAN_SHAPE, Letter, is_simple
from .shapes import Run

_RANK = attrgetter("rank")


def runs_of(letters: Sequence[Letter]) -> tuple[Run, ...]:
    groups = groupby(sorted(letters, key=_RANK), lambda letter: (letter.font, is_right_to_left(letter.text)))
    return tuple(
        _run(tuple(letter.text for letter in sorted(group, key=_RANK, reverse=backwards)), font, backwards)
        for (font, backwards), group in groups
    )


@lru_cache(maxsize=4096)
def _run(clusters: tuple[str, ...], font: str, backwards: bool) -> Run:
    text = "".join(clusters)
    if font in IN_PAGES and is_simple(text) and set(text) <= glyphs_of(font).keys():
        return Run(text, font, width_of(text, font))
    if CAN_SHAPE:
        from .shaping import shaped  # late: English needs no HarfBuzz

        return shaped(text, font, backwards)
    if font == LINE_EMOJI:  # only shaping can join an emoji's parts, so all but a flag keep just the first
        clusters = tuple(cluster if "🇦" <= cluster[0] <= "🇿" else cluster[0] for cluster in clusters)
    text = "".join(clusters[::-1] if backwards else clusters)
    text = "".join(character for character in text if character in glyphs_of(font))
    return Run(text, font, width_of(text, font))
