"""Small copies of recent frames, which tell what is lying still from what has just come."""

from collections import deque

import cv2
import numpy as np

from .pictures import Grey
from .quads import Quad, side
from .squares import EVERYWHERE, NOWHERE, Area

WIDEST = 400  # pixels
MARGIN = 12  # pixels
MEMORY_MS = 5000
EVERY_MS = 200
DARKNESS = 10  # a mean grey level; a webcam's first frames are black
ALIKE = 0.85  # correlation


class Scenery:
    def __init__(self) -> None:
        self.now: Grey = np.zeros((1, 1), np.uint8)
        self._shrink = 1
        self._past: deque[tuple[float, Grey]] = deque()
        self._last: tuple[float, Grey] | None = None

    def add(self, levels: list[Grey], at: float) -> None:
        depth = min(sum(max(level.shape) > WIDEST for level in levels), len(levels) - 1)
        if self._last and (not self._past or self._last[0] - self._past[-1][0] >= EVERY_MS):
            self._past.append(self._last)
        if len(self._past) > MEMORY_MS // EVERY_MS:
            self._past.popleft()
        self.now, self._shrink = levels[depth], 2**depth
        self._last = (at, self.now) if self._past or self.now.mean() > DARKNESS else None

    def stirred(self) -> Area:
        """The part that has changed in about the last half second, with a margin."""
        if not self._past:
            return EVERYWHERE
        change = cv2.blur(cv2.absdiff(self._past[max(-len(self._past), -3)][1], self.now), (7, 7))
        x, y, width, height = cv2.boundingRect(
            cv2.threshold(change, 6 + self.now.mean() / 20, 255, cv2.THRESH_BINARY)[1]
        )
        if not width:
            return NOWHERE
        edges = np.array([x - MARGIN, y - MARGIN, x + width + MARGIN, y + height + MARGIN])
        return Area(*(edges / np.tile(self.now.shape[::-1], 2)).clip(0, 1).tolist())

    def unchanged_since(self, quad: Quad) -> float | None:
        """Since when this place has looked the same: -inf if always, None if it has only just changed."""
        since = None
        for at, then in reversed(self._past):
            if not self.looks_as(then, quad):
                return since
            since = at
        return -np.inf

    def looks_as(self, then: Grey, quad: Quad) -> bool:
        """Whether the place looks as it did, in whatever light."""
        x, y, width, height = cv2.boundingRect(quad / self._shrink)
        box = np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if min(then[box].shape) < 3 or min(then[box].std(), self.now[box].std()) < 1:
            return False
        return bool(cv2.matchTemplate(self.now[box], then[box], cv2.TM_CCOEFF_NORMED)[0, 0] >= ALIKE)

    def is_clear_around(self, then: Grey, quad: Quad) -> bool:
        """Whether all round this card looks as it did. A hand that covers a card has an arm."""
        ring = np.zeros_like(then)
        centre = (quad.mean(axis=0) / self._shrink).round().astype(int).tolist()
        reach = side(quad) / self._shrink
        cv2.circle(ring, centre, round(1.5 * reach), 255, max(2, round(0.4 * reach)))
        changed = cv2.absdiff(then, self.now)[ring > 0] > 0.12 * then.mean() + 4
        return bool(changed.sum() <= 0.02 * changed.size)
