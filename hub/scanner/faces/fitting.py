"""Moves an outline until a face lies exactly on what the camera sees, and says how well it fits there."""

from typing import NamedTuple

import cv2
import numpy as np

from ..deck import Floats, unit
from ..pictures import Grey, Picture
from ..quads import Quad, agree, is_plausible
from .comparison import NOTHING_ALIKE, Comparison, compare
from .face import Face
from .patches import FINE, MEDIUM, WAYS_UP, Size, carry, corners, in_view, pattern, sample

MOST_MISFIT, MOST_COLOUR_GAP, MOST_SHADE_GAP = 0.45, 0.64, 0.33
LEAST_EXPLAINED, LEAST_PRESENT = 0.7, 0.55
NEARLY_AS_LIKE, WORTH_TRYING = 0.12, 0.5  # in correlation; either has another way up tried
WORTH_MOVING = 0.06  # the gain in correlation, for a large move

_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 2e-3)


class Fit(NamedTuple):
    comparison: Comparison
    outline: Quad

    @property
    def has_the_print(self) -> bool:
        misfit, explained, present, *_ = self.comparison
        return misfit <= MOST_MISFIT and explained >= LEAST_EXPLAINED and present >= LEAST_PRESENT

    @property
    def is_good(self) -> bool:
        *_, colour_gap, shade_gap = self.comparison
        return self.has_the_print and colour_gap <= MOST_COLOUR_GAP and shade_gap <= MOST_SHADE_GAP


def best_fit(picture: Picture, outline: Quad, face: Face, likeness: Floats) -> Fit:
    """`likeness` is by way up. A card may differ from itself upside down in only one small thing."""
    fits = []
    for way in np.argsort(-likeness)[:4].tolist():
        if likeness[way] < min(likeness.max() - NEARLY_AS_LIKE, WORTH_TRYING):
            break
        if (aligned := align(picture.levels, outline[WAYS_UP[way]], face, MEDIUM)) is None:
            continue
        colour, visible = sample(picture.colour_levels, aligned, FINE), in_view(picture.grey, aligned)
        fits.append(Fit(compare(colour, visible, face), aligned))
        if fits[-1].has_the_print or fits[-1].comparison.explained < LEAST_EXPLAINED / 2:
            break
    return max(
        fits,
        key=lambda fit: (fit.has_the_print, fit.comparison.explained),
        default=Fit(NOTHING_ALIKE, outline),
    )


def align(levels: list[Grey], outline: Quad, face: Face, size: Size) -> Quad | None:
    seen, wanted = pattern(sample(levels, outline, size)), face.patterns[size]
    warp, everywhere = np.eye(3, dtype=np.float32), np.ones(seen.shape, np.uint8)
    try:
        after, found = cv2.findTransformECC(wanted, seen, warp, cv2.MOTION_HOMOGRAPHY, _UNTIL, everywhere, 1)
    except cv2.error:  # OpenCV's way to say that the two have nothing in common
        return None
    moved = np.asarray(cv2.perspectiveTransform(corners(size)[None], found)[0], np.float32)
    # One small picture in the middle of a card says nothing of its corners, which would wander off.
    gain = after - unit(seen.ravel()) @ unit(wanted.ravel())
    if gain < WORTH_MOVING and not agree(moved, corners(size), 0.04):
        return outline
    aligned = carry(moved, corners(size), outline)
    return aligned if is_plausible(aligned) else None
