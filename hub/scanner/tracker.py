"""Follows one card through frames too blurred to read, by how it looked when it was last read."""

from collections.abc import Iterator

import cv2
import numpy as np
from cv2.typing import MatLike

from .deck import Floats
from .look import CODE_METRES
from .pictures import Grey
from .quads import Quad, side
from .wave import Wave

SIDE = 12  # pixels across the code, in the shrunken frames that are searched
REACH = 8  # pixels from the code's centre that still show card rather than room
LEAST_LIKENESS = 0.57
LIGHT_RANGE = 1.35  # times brighter or darker than when it was read
LEAST_CHANGE = 0.03  # of the light, from one frame to the next
FASTEST = 2.0  # m/s
EXPOSURE_MS = 30
LOST_MS = 300
UNREAD_STILL_MS = 400  # a card that is still can be read, so whatever is still and unread is not the card
STILL = 0.1  # m/s


class Tracker:
    def __init__(self, levels: list[Grey], quad: Quad, at: float) -> None:
        self.quad = quad
        self.speed = 0.0
        self._at = at
        self._velocity = np.zeros(2)  # pixels a millisecond
        self._wave = Wave()
        self._wave.speed(0, 0, at)
        self.learn(levels, quad, at)

    def is_lost(self, at: float) -> bool:
        return at - self._at > LOST_MS or at - self._lively_at > UNREAD_STILL_MS

    def learn(self, levels: list[Grey], quad: Quad, at: float) -> None:
        """The card was read here."""
        self.move(quad, at)
        self._lively_at, self._before = at, levels
        self._shrink = max(1.0, side(quad) / SIDE)
        self._look = self._around(levels, quad.mean(axis=0), 2 * REACH)

    def move(self, quad: Quad, at: float) -> None:
        step = quad.mean(axis=0) - self.quad.mean(axis=0)
        metres = step * CODE_METRES / max(side(quad), 1)
        if at > self._at:
            self._velocity = step / (at - self._at)
            self.speed = self._wave.speed(float(metres[0]), float(metres[1]), at)
            if 1000 * np.hypot(*metres) / (at - self._at) > STILL:
                self._lively_at = at
        self.quad, self._at = quad, at

    def find(self, levels: list[Grey], at: float) -> Quad | None:
        elapsed = float(np.clip(at - self._at, 20, 120))
        centre = self.quad.mean(axis=0)
        expected = centre + 0.7 * self._velocity * min(elapsed, 60)
        radius = round(FASTEST * elapsed / 1000 / CODE_METRES * SIDE)
        window = self._around(levels, expected, radius + REACH)
        before = self._around(self._before, expected, radius + REACH)
        self._before = levels
        likeness = self._likeness(window, before)
        y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
        best = int((likeness - 0.2 * (x * x + y * y) / radius**2).argmax())
        row, column = divmod(best, 2 * radius + 1)
        found = expected + (np.array([column, row]) - radius) * self._shrink
        height, width = levels[0].shape
        if likeness[row, column] < LEAST_LIKENESS or not (0 <= found[0] < width and 0 <= found[1] < height):
            return None
        return np.asarray(self.quad + found - centre, np.float32)

    def _likeness(self, window: MatLike, before: MatLike) -> Floats:
        looks = list(self._looks())
        likeness = np.max([cv2.matchTemplate(window, look, cv2.TM_CCOEFF_NORMED) for look in looks], axis=0)
        # Correlation ignores brightness, but paper is paler than most of a room.
        light = cv2.blur(window, looks[0].shape)[REACH:-REACH, REACH:-REACH] / max(looks[0].mean(), 1e-6)
        # A card too blurred to read is moving, so it is not where nothing has changed.
        change = cv2.blur(cv2.absdiff(window, before), looks[0].shape)[REACH:-REACH, REACH:-REACH]
        possible = (
            (light > 1 / LIGHT_RANGE) & (light < LIGHT_RANGE) & (change > LEAST_CHANGE * looks[0].mean())
        )
        return np.asarray(likeness * possible, np.float32)

    def _looks(self) -> Iterator[MatLike]:
        """The card as last read, and smeared as it would be at half and at a full metre a second."""
        inner = np.s_[REACH:-REACH, REACH:-REACH]
        yield self._look[inner]
        moving = np.hypot(*self._velocity) * EXPOSURE_MS > 1.5 * self._shrink
        for heading in [np.arctan2(*self._velocity[::-1])] if moving else [0, np.pi / 2]:
            for speed in (0.5, 1.0):
                length = speed * EXPOSURE_MS / 1000 / CODE_METRES * SIDE
                yield cv2.filter2D(self._look, -1, _streak(length, heading))[inner]

    def _around(self, levels: list[Grey], centre: Quad, reach: int) -> MatLike:
        depth = min(int(self._shrink).bit_length() - 1, len(levels) - 1)
        scale = self._shrink / 2**depth
        left, top = centre / 2**depth - reach * scale
        patch = cv2.warpAffine(
            levels[depth],
            np.array([[scale, 0, left], [0, scale, top]]),
            (2 * reach + 1, 2 * reach + 1),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        # Motion smears light, not grey levels.
        return cv2.GaussianBlur(cv2.pow(patch.astype(np.float32) / 255, 2.2), (0, 0), 0.6)


def _streak(length: float, heading: float) -> MatLike:
    kernel = np.zeros((11, 11), np.float32)
    steps = np.linspace(-length / 2, length / 2, 32)
    rows, columns = (np.rint(5 + steps * along).astype(int) for along in (np.sin(heading), np.cos(heading)))
    np.add.at(kernel, (rows, columns), 1 / len(steps))
    return kernel
