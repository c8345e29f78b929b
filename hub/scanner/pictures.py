"""A frame or a photo, as the scanner works on it."""

from collections.abc import Callable
from functools import cached_property
from io import BytesIO

import cv2
import numpy as np
from numpy.typing import NDArray

from ..picture_files import PHOTO, BadPicture, Limits, decode
from .look import FRAME, BadFrame

Grey = NDArray[np.uint8]
Colour = NDArray[np.uint8]  # RGB

ENOUGH_TO_SCAN, ENOUGH_TO_TEACH = 4000, 1500  # pixels along a photo's short side


class Picture:
    def __init__(self, grey: Grey, colour: Callable[[], Colour]) -> None:
        self.grey = grey
        self.levels = pyramid(grey)
        self._colour = colour

    @cached_property
    def colour_levels(self) -> list[Colour]:
        """Most frames show no taught card, and their colours are never decoded."""
        return pyramid(self._colour())


def pyramid(pixels: NDArray[np.uint8]) -> list[NDArray[np.uint8]]:
    """The picture at full size, a half, a quarter and so on."""
    levels = [pixels]
    while min(levels[-1].shape[:2]) >= 100:
        levels.append(np.asarray(cv2.pyrDown(levels[-1]), np.uint8))
    return levels


def picture_of(colour: Colour) -> Picture:
    return Picture(np.asarray(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), np.uint8), lambda: colour)


def open_frame(jpeg: bytes) -> Picture:
    return Picture(_pixels(jpeg, FRAME, "L"), lambda: open_colour_frame(jpeg))


def open_photo(data: bytes) -> Picture:
    return picture_of(_pixels(data, PHOTO, "RGB", ENOUGH_TO_SCAN))


def open_colour_frame(jpeg: bytes) -> Colour:
    return _pixels(jpeg, FRAME, "RGB")


def open_colour_photo(data: bytes) -> Colour:
    return _pixels(data, PHOTO, "RGB", ENOUGH_TO_TEACH)


def _pixels(data: bytes, limits: Limits, mode: str, enough: int = ENOUGH_TO_SCAN) -> NDArray[np.uint8]:
    try:
        return np.asarray(decode(BytesIO(data), limits._replace(shortest_side=16), mode, enough))
    except BadPicture as bad:
        raise BadFrame("frame_too_big" if bad.too_big else "frame_broken") from bad
