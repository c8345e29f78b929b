"""How fast a card is being waved. Only to and fro and to again counts: showing a card is quick too."""

import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

WINDOW_MS = 2100  # three strokes of a slow wave
STOPPED_MS = 350
SHORTEST_LEG = 0.015  # metres; less is a trembling hand
QUICKEST_LEG_MS = 50  # frames are timed on arrival, so a shorter span is mostly jitter
SHORTEST_STROKE = 0.035  # metres
STROKES = 3  # bringing a card in and taking it away again makes two


class _Leg(NamedTuple):
    at: float
    x: float
    y: float
    speed: float


class Wave:
    def __init__(self) -> None:
        self._legs: deque[_Leg] = deque()
        self._began: float | None = None
        self._x = self._y = 0.0

    def speed(self, x: float, y: float, at: float) -> float:
        """In m/s, given the metres moved since the last call. 0 unless the card is going to and fro."""
        self._x, self._y = self._x + x, self._y + y
        if self._began is None:
            self._began = at
        length = math.hypot(self._x, self._y)
        if length >= SHORTEST_LEG and at - self._began >= QUICKEST_LEG_MS:
            self._legs.append(_Leg(at, self._x, self._y, 1000 * length / (at - self._began)))
            self._began, self._x, self._y = at, 0, 0
        while self._legs and at - self._legs[0].at > WINDOW_MS:
            self._legs.popleft()
        strokes = max(_strokes(leg.x for leg in self._legs), _strokes(leg.y for leg in self._legs))
        if strokes < STROKES or at - self._began > STOPPED_MS:
            return 0
        # The upper quartile is near the speed in mid-stroke, and one bad step cannot move it.
        return sorted(leg.speed for leg in self._legs)[len(self._legs) * 3 // 4]


def _strokes(steps: Iterable[float]) -> int:
    strokes, heading, forth, back = 0, 0, 0.0, 0.0
    for step in steps:
        forth, back = max(0, forth + step), max(0, back - step)
        if heading != 1 and forth >= SHORTEST_STROKE:
            strokes, heading, back = strokes + 1, 1, 0
        elif heading != -1 and back >= SHORTEST_STROKE:
            strokes, heading, forth = strokes + 1, -1, 0
    return strokes
