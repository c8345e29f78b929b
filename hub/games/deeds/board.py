"""A board is a square of four equal sides, listed clockwise from GO. Each side begins with a corner."""

from collections.abc import Sequence
from itertools import cycle

from .default_cards import DEEDS, SPACES

# More spaces than these cannot be read on a TV.
FEWEST_SPACES, MOST_SPACES = 16, 48

_OUR_ACTIONS = {place: space.code for space, places in SPACES.items() for place in places}
_OUR_SIZE = len(_OUR_ACTIONS) + len(DEEDS)


def side_of(board: Sequence[str]) -> int:
    """The steps from one corner to the next."""
    return len(board) // 4


def board_for(deeds: Sequence[str]) -> tuple[str, ...]:
    """The deeds in the order given, with the default board's corners and about its share of action spaces."""
    actions = _OUR_ACTIONS if len(deeds) == len(DEEDS) else _spread_actions(len(deeds))
    rest = iter(deeds)
    return tuple(actions.get(place) or next(rest) for place in range(len(actions) + len(deeds)))


def _spread_actions(deeds: int) -> dict[int, str]:
    our_side = _OUR_SIZE // 4
    side = min(1 + round(deeds * (our_side - 1) / len(DEEDS)), MOST_SPACES // 4)
    corners = {turn * side: _OUR_ACTIONS[turn * our_side] for turn in range(4)}
    between = [place for place in range(4 * side) if place not in corners]
    count = len(between) - deeds
    places = (between[int((index + 0.5) * len(between) / count)] for index in range(count))
    kinds = dict.fromkeys(code for place, code in _OUR_ACTIONS.items() if place % our_side)
    return corners | dict(zip(places, cycle(kinds), strict=False))
