"""Watches one camera while cards are taught, and captures each once, when it is new and held steady."""

import cv2
import numpy as np

from ..look import Capture, NoCapture
from ..pictures import Colour, open_colour_frame
from ..quads import Quad, agree
from ..scenery import DARKNESS
from .capture import capture, places
from .choice import card_in
from .face import Face
from .patches import pattern
from .straightening import grey_of, straighten
from .taught import Faces

STEADY_MS = 300
STEADY = 0.04  # of the card's length, that a corner may stray
AWAY_MS = 1000
BLINK_MS = 350  # the most that a gap between frames adds to being away
UNCHANGED = 0.75  # correlation


class Capturer:
    """Not thread-safe. Keep one for as long as the camera teaches, as it remembers what was lying in view."""

    def __init__(self) -> None:
        self._room: Colour | None = None
        self._held: tuple[Quad, float] | None = None  # where, and since when
        self._taken: Face | None = None
        self._away_ms = 0.0
        self._at = 0.0

    def see(self, jpeg: bytes, at: float) -> Capture | NoCapture:
        """Raises BadFrame. `at` is in hub ms."""
        picture = open_colour_frame(jpeg)
        elapsed, self._at = min(at - self._at, BLINK_MS), at
        if self._room is None or self._room.shape != picture.shape:
            self._room, self._held = (picture if picture.mean() > DARKNESS else None), None
            return NoCapture("no_card")
        room = self._room
        found = card_in(picture, lambda quad: not _was_there(picture, room, quad))
        if found is None:
            self._held, self._away_ms = None, self._away_ms + elapsed
            if self._away_ms >= AWAY_MS:
                self._taken = None
            return NoCapture("no_card")
        outline, self._away_ms = found.quad, 0
        if self._held is None or not agree(self._held[0], outline, STEADY):
            self._held = outline, at
        if at - self._held[1] < STEADY_MS:
            return NoCapture("moving", places(picture, outline))
        result = capture(picture, found)
        if isinstance(result, NoCapture):
            return result
        face = Face(result.picture)
        if self._taken and Faces({"": [self._taken]}).alike(face):
            return NoCapture("already_taken", result.corners)
        self._taken = face
        return result


def _was_there(picture: Colour, room: Colour, outline: Quad) -> bool:
    """Either half is enough, as a hand may be passing over the other."""
    now, then = (pattern(grey_of(straighten(one, outline, 90))) for one in (picture, room))
    rows, columns = now.shape[0] // 2, now.shape[1] // 2
    halves = (np.s_[:rows], np.s_[rows:], np.s_[:, :columns], np.s_[:, columns:])
    return any(
        cv2.matchTemplate(now[half], then[half], cv2.TM_CCOEFF_NORMED)[0, 0] >= UNCHANGED for half in halves
    )
