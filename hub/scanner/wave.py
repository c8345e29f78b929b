"""How fast a card is being waved. Only to and fro counts: showing a card and taking it away are quick too."""

import math
from collections import deque
from typing import NamedTuple

WINDOW_MS = 1000
STOPPED_MS = 350
SHORTEST_LEG = 0.015  # metres; less is a trembling hand
QUICKEST_LEG_MS = 50  # frames are timed on arrival, so a shorter span is mostly jitter
LEAST_RETURN = 0.03  # metres that the card must have come back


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
        path = sum(math.hypot(leg.x, leg.y) for leg in self._legs)
        straight = math.hypot(sum(leg.x for leg in self._legs), sum(leg.y for leg in self._legs))
        if path - straight < 2 * LEAST_RETURN or at - self._began > STOPPED_MS:
            return 0
        # The upper quartile is near the speed in mid-stroke, and one bad step cannot move it.
        return sorted(leg.speed for leg in self._legs)[(len(self._legs) - 1) * 3 // 4]
