"""How one taught card looks, with all that is worked out from its stored picture."""

from functools import cached_property

import cv2
import numpy as np

from ..deck import Floats
from ..pictures import Colour, Grey, Picture
from .features import FaceFeatures, features_of_face
from .panels import Panel, panels_of
from .patches import COARSE, FINE, MEDIUM, Size, corners, pattern, sample
from .stored import decode


class Face:
    def __init__(self, picture: bytes) -> None:
        """Raises BadFace."""
        self.picture = picture
        colour, unknown = self._upright()
        self._shape = colour.shape[1] / colour.shape[0]
        self.colour: Colour = np.asarray(cv2.resize(colour, FINE, interpolation=cv2.INTER_AREA), np.uint8)
        self.unknown = np.asarray(cv2.resize(255 * unknown, FINE, interpolation=cv2.INTER_AREA) > 0)
        grey: Grey = np.asarray(cv2.cvtColor(self.colour, cv2.COLOR_RGB2GRAY), np.uint8)
        half = np.asarray(cv2.pyrDown(grey), np.uint8)
        self.levels = [grey, half, np.asarray(cv2.pyrDown(half), np.uint8)]
        self.patterns = {size: self._pattern(size) for size in (COARSE, MEDIUM)}

    def _upright(self) -> tuple[Colour, Grey]:
        """Taller than wide, and where fingers were. The holes are filled, or their edges seem print."""
        pixels = decode(self.picture)
        pixels = np.rot90(pixels) if pixels.shape[1] > pixels.shape[0] else pixels
        size = max(round(2 * FINE[1] * pixels.shape[1] / pixels.shape[0]), FINE[0]), 2 * FINE[1]
        small = cv2.resize(np.ascontiguousarray(pixels), size, interpolation=cv2.INTER_AREA)
        colour, unknown = np.ascontiguousarray(small[..., :3]), (small[..., 3] < 255).astype(np.uint8)
        filled = cv2.inpaint(colour, unknown, 2, cv2.INPAINT_TELEA) if unknown.any() else colour
        return np.asarray(filled, np.uint8), unknown

    def _pattern(self, size: Size) -> Floats:
        known = cv2.resize((~self.unknown).astype(np.float32), size, interpolation=cv2.INTER_AREA)
        return np.asarray(pattern(sample(self.levels, corners(FINE), size)) * known, np.float32)

    def shown(self) -> Picture:
        """As if a camera showed just this."""
        return Picture(self.levels[0], lambda: self.colour)

    @cached_property
    def features(self) -> FaceFeatures:
        return features_of_face(np.asarray(cv2.cvtColor(self._upright()[0], cv2.COLOR_RGB2GRAY), np.uint8))

    @cached_property
    def panels(self) -> list[Panel]:
        return panels_of(self.levels, self._shape)
