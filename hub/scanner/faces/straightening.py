"""A card in a picture, as it would look from straight above, in its own proportions."""

import cv2
import numpy as np

from ..deck import Floats
from ..pictures import Colour
from ..quads import Quad
from .patches import brightness, carry, corners
from .stored import INSET


def straighten(picture: Colour, outline: Quad, long_side: int, inset: float = INSET) -> Colour:
    sides = np.array(sides_of(outline))
    width, height = sides.round().astype(int).tolist()
    card = corners((width, height))
    inside = carry((card - np.sign(card) * inset * sides.min()).astype(np.float32), card, outline)
    flat = cv2.warpPerspective(
        picture, cv2.getPerspectiveTransform(inside, card), (width, height), borderMode=cv2.BORDER_REPLICATE
    )
    kept = sides - 2 * inset * sides.min()
    size = (kept * long_side / kept.max()).round().astype(int).tolist()
    how = cv2.INTER_AREA if long_side < sides.max() else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(flat, size, interpolation=how), np.uint8)


def sides_of(outline: Quad) -> tuple[float, float]:
    top, right, bottom, left = np.hypot(*(outline - np.roll(outline, -1, axis=0)).T).tolist()
    return (top + bottom) / 2, (left + right) / 2


def grey_of(picture: Colour) -> Floats:
    return 255 * brightness(picture.astype(np.float32))
