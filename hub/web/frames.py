"""One camera's frames, read one at a time."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from flask import request
from gevent.lock import Semaphore

from ..refusal import Refusal
from ..scanner.look import MOST_FRAME_BYTES, BadFrame, Capture, Look
from ..storage.taught import ShownCard, TaughtCards
from .offload import Result, offload

if TYPE_CHECKING:
    from ..scanner.watcher import Watcher
    from ..teaching.camera import Seen, TeachingCamera

AFTER_TEACHING_MS = 1000
NEW_ROOM_MS = 3000  # after such a gap in teaching, other things may be lying in view


def posted_frame() -> bytes:
    if (request.content_length or 0) > MOST_FRAME_BYTES:
        raise Refusal("frame_too_big")
    request.max_content_length = MOST_FRAME_BYTES
    return request.get_data()


def outlines(look: Look) -> dict[str, object]:
    """What the preview draws, and how soon to send the next frame."""
    return {
        "outlines": [{"corners": sighting.corners, "known": sighting.known} for sighting in look.sightings],
        "read": bool(look.presented),
        "wait": look.wait_ms,
    }


class FrameReader:
    """Its methods import late and in another thread, because OpenCV is slow to load."""

    def __init__(self) -> None:
        self._watcher: Watcher | None = None
        self._teaching: TeachingCamera | None = None
        self._taught_at = -math.inf
        self._deaf_until: float | None = -math.inf  # None until the first frame after teaching
        self._turn = Semaphore()

    def look(self, frame: bytes, at: float, known: TaughtCards, follow: str | None = None) -> Look:
        look = self._in_turn(partial(self._look, frame, at, known, follow))
        if self._deaf_until is None:
            self._deaf_until = at + AFTER_TEACHING_MS
        return Look(look.sightings, wait_ms=look.wait_ms) if at < self._deaf_until else look

    def teach(self, frame: bytes, clock: Callable[[], float], known: TaughtCards) -> "Seen":
        self.pass_over_what_is_held()
        if clock() - self._taught_at > NEW_ROOM_MS:
            self._teaching = None
        seen = self._in_turn(partial(self._teach, frame, clock(), known))
        self._taught_at = clock()
        return seen

    def picture(self, frame: bytes, known: TaughtCards) -> ShownCard | None:
        return self._in_turn(partial(self._picture, frame, known))

    def pass_over_what_is_held(self) -> None:
        """The last card that was taught may still be in view when the game has the camera back."""
        self._deaf_until = None

    def _in_turn(self, work: Callable[[], Result]) -> Result:
        try:
            with self._turn:
                return offload(work)
        except BadFrame as bad:
            raise Refusal(bad.code) from bad

    def _look(self, frame: bytes, at: float, known: TaughtCards, follow: str | None) -> Look:
        from ..scanner.watcher import Watcher
        from ..teaching.faces import faces_of

        self._watcher = self._watcher or Watcher()
        return self._watcher.look(frame, at, known.codes, follow, faces_of(known))

    def _teach(self, frame: bytes, at: float, known: TaughtCards) -> "Seen":
        from ..teaching.camera import TeachingCamera

        self._teaching = self._teaching or TeachingCamera()
        return self._teaching.see(frame, at, known)

    def _picture(self, frame: bytes, known: TaughtCards) -> ShownCard | None:
        from ..scanner.faces.capture import capture_picture
        from ..teaching.faces import showing_of

        capture = capture_picture(frame)
        return showing_of(capture, known) if isinstance(capture, Capture) else None
