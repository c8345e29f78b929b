"""Four-sided shapes that may be cards: whatever is paler, darker or more colourful than all round it."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from cv2.typing import MatLike

from ..quads import Quad, is_plausible

LEAST_FILL = 0.8  # of its four sides, that a shape's hull fills
MOST_SHAPES = 150


def thresholds(plane: MatLike, count: int) -> Iterator[MatLike]:
    """The plane cut at evenly spaced levels, from the palest, where most cards are."""
    darkest, palest = cv2.minMaxLoc(plane)[:2]
    for level in np.linspace(palest, darkest, count + 2)[1:-1]:
        yield cv2.threshold(plane, level, 255, cv2.THRESH_BINARY)[1]


def edges(picture: MatLike, least_step: int) -> MatLike:
    """Closes an outline that is paler than the room on one side and darker on another."""
    return cv2.dilate(cv2.Canny(picture, least_step, 2.5 * least_step), np.ones((2, 2), np.uint8))


def four_sided(masks: Iterable[MatLike], shortest: float, longest: float = np.inf) -> list[Quad]:
    """Clockwise, and each once, though most show in several masks. `shortest` is a length in pixels."""
    found: dict[tuple[int, ...], Quad] = {}
    for mask in masks:
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if len(contour) < 8:
                continue
            x, y, width, height = cv2.boundingRect(contour)
            if not shortest <= max(width, height) <= longest or min(width, height) < shortest / 3:
                continue
            grain = 2 + max(width, height) // 60
            place = (x // grain, y // grain, (x + width) // grain, (y + height) // grain)
            if place not in found and (quad := _corners(cv2.convexHull(contour))) is not None:
                found[place] = quad
                if len(found) == MOST_SHAPES:
                    return list(found.values())
    return list(found.values())


def _corners(hull: MatLike) -> Quad | None:
    """Where the four longest sides meet, which restores corners that are rounded or under a thumb."""
    points = cv2.approxPolyDP(hull, 0.008 * cv2.arcLength(hull, True), True).reshape(-1, 2).astype(np.float32)
    if not 4 <= len(points) <= 10:
        return None
    following = np.roll(points, -1, axis=0)
    longest = np.sort(np.argsort(np.hypot(*(following - points).T))[-4:])
    quad = crossings(points[longest], following[longest])
    if not is_plausible(quad) or not LEAST_FILL < cv2.contourArea(hull) / cv2.contourArea(quad) < 1.15:
        return None
    return quad


def crossings(starts: Quad, ends: Quad) -> Quad:
    """Where each of four lines meets the one before it."""
    ways, gaps = ends - starts, starts[[3, 0, 1, 2]] - starts
    before = ways[[3, 0, 1, 2]]
    sines = ways[:, 0] * before[:, 1] - ways[:, 1] * before[:, 0]
    along = (gaps[:, 0] * before[:, 1] - gaps[:, 1] * before[:, 0]) / np.where(sines, sines, 1e-6)
    return np.asarray(starts + ways * along[:, None], np.float32)
