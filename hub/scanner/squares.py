"""Where a code might be: dark, squarish patches with paper all round."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from .pictures import Grey
from .quads import Quad, parallelogram

SMALLEST, LARGEST = 14, 80  # a code's side in pixels, at the level that looks for it


class Area(NamedTuple):
    """A part of the picture, in 0..1."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def share(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def parts(self, levels: list[Grey], widest: int, smallest: int) -> Iterator[tuple[int, Grey, Quad]]:
        """Each level's depth, this part of it, and the part's top left corner.

        Levels more than `widest` pixels across are left out: they cost most and hold the farthest cards.
        """
        for depth, level in enumerate(levels):
            height, width = level.shape
            left, top = int(self.left * width), int(self.top * height)
            part = level[top : int(self.bottom * height), left : int(self.right * width)]
            if max(level.shape) <= widest and min(part.shape) >= smallest:
                yield depth, part, np.array((left, top), np.float32)


EVERYWHERE = Area(0, 0, 1, 1)
NOWHERE = Area(0, 0, 0, 0)


def squares(levels: list[Grey], widest: int, area: Area) -> Iterator[Quad]:
    for depth, part, corner in area.parts(levels, widest, SMALLEST):
        for mask in _dark_masks(part):
            for outline in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                if len(outline) >= 12 and (quad := _square(outline)) is not None:
                    yield (quad + corner) * 2**depth


def _dark_masks(level: Grey) -> Iterator[MatLike]:
    """No one threshold suits every card, so there are four."""
    smooth = cv2.GaussianBlur(level, (3, 3), 0)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, _box(15))
    solid = cv2.morphologyEx(_darker(smooth, paper, 0.88), cv2.MORPH_CLOSE, _box(3))
    yield solid
    yield cv2.morphologyEx(solid, cv2.MORPH_OPEN, _box(5))  # cut free of noise and the card's lettering
    yield _darker(smooth, paper, 0.94)  # blurred to a pale grey
    fine_print = _darker(level, cv2.morphologyEx(level, cv2.MORPH_CLOSE, _box(5)), 0.8)
    yield cv2.morphologyEx(fine_print, cv2.MORPH_CLOSE, _box(3))  # fingers are too wide to show in this one


def _darker(level: MatLike, paper: MatLike, share: float) -> MatLike:
    return cv2.compare(level, cv2.convertScaleAbs(paper, alpha=share), cv2.CMP_LT)


def _box(width: int) -> MatLike:
    return np.ones((width, width), np.uint8)


def _square(outline: MatLike) -> Quad | None:
    if cv2.contourArea(outline, oriented=True) > -90:  # too small, or the rim of a hole
        return None
    hull = cv2.convexHull(outline)
    short, long = sorted(cv2.minAreaRect(hull)[1])
    if not (
        SMALLEST <= long <= LARGEST and short > 0.35 * long and cv2.contourArea(hull) > 0.7 * short * long
    ):
        return None
    return parallelogram(hull.reshape(-1, 2).astype(np.float32))
