"""One camera while cards are taught. It takes a card's picture, or failing that only its code."""

import math
from typing import NamedTuple

import cv2
from zxingcpp import BarcodeFormat

from ..scanner.effort import SEARCH
from ..scanner.faces.capture import LEAST_LENGTH
from ..scanner.faces.capturer import Capturer
from ..scanner.look import Capture, NoCapture, Point
from ..scanner.pictures import Grey, Picture, open_frame, open_photo
from ..scanner.quads import side
from ..scanner.reader import Read, read
from ..scanner.scenery import DARKNESS
from ..storage.taught import ShownCard, TaughtCards
from .faces import showing_of

CODE_ALONE_MS = 3000  # time to follow a hint, such as to bring the card nearer
BETWEEN_READS_MS = 300
GONE_MS = 1000  # longer than a hand or a blur hides a card that is still there
GONE_FRAMES = 3
UNCHANGED = 0.7  # correlation
_EFFORT = SEARCH._replace(every_format=True)
_SHOP_BARCODES = (
    BarcodeFormat.EAN13,
    BarcodeFormat.EAN8,
    BarcodeFormat.UPCA,
    BarcodeFormat.UPCE,
    BarcodeFormat.ISBN,
)


class Seen(NamedTuple):
    hint: str  # a reason of NoCapture's, or "already_taken"
    corners: tuple[Point, ...]
    showing: ShownCard | None = None
    again: bool = False  # the look of the card whose code alone was just taken


class _Room(NamedTuple):
    """The first frame with any light in it."""

    jpeg: bytes
    grey: Grey


class TeachingCamera:
    """Not thread-safe: a camera has one frame in flight at a time."""

    def __init__(self) -> None:
        self._capturer = Capturer()
        self._room: _Room | None = None
        self._near_at: float | None = None
        self._frames_without = 0
        self._read_at = -math.inf
        self._held: dict[str, tuple[float, float]] = {}  # each code's first and latest sighting
        self._taken: tuple[str, ...] = ()
        self._taken_alone = False
        self._taken_seen = -math.inf

    def see(self, jpeg: bytes, at: float, known: TaughtCards) -> Seen:
        """Raises BadFrame."""
        result = self._capture(jpeg, at)
        if isinstance(result, Capture):
            again = self._taken_alone and bool(set(self._taken) & set(result.texts))
            self._take(result.texts, at, alone=False)
            return Seen("already_taken", result.corners, showing_of(result, known), again)
        if result.reason == "already_taken":
            self._taken_seen = at
        elif at - self._read_at >= BETWEEN_READS_MS and (text := self._code_held(jpeg, at)):
            self._take((text,), at, alone=True)
            return Seen("already_taken", result.corners, ShownCard((text,)))
        return Seen("already_taken" if self._taken and not result.corners else result.reason, result.corners)

    def _capture(self, jpeg: bytes, at: float) -> Capture | NoCapture:
        """Small shapes in a busy room come and go. They are not the last card, still in view."""
        result = self._capturer.see(jpeg, at)
        if self._room and _length(result.corners, self._room.grey) >= LEAST_LENGTH:
            self._near_at, self._frames_without = at, 0
            return result
        self._frames_without += 1
        if (
            self._room
            and self._near_at
            and at - self._near_at >= GONE_MS
            and self._frames_without >= GONE_FRAMES
        ):
            self._capturer, self._near_at = Capturer(), None
            self._capturer.see(self._room.jpeg, at)
        return NoCapture("no_card") if isinstance(result, NoCapture) and result.reason == "moving" else result

    def _take(self, texts: tuple[str, ...], at: float, alone: bool) -> None:
        self._taken, self._taken_alone, self._taken_seen, self._held = texts, alone, at, {}

    def _code_held(self, jpeg: bytes, at: float) -> str | None:
        """Nothing is offered until the last card has gone: a second code on it must not mean the next."""
        since, self._read_at = self._read_at, at
        shown = self._codes_shown(jpeg)
        if any(found.text in self._taken for found in shown):
            self._taken_seen = at
        if since - self._taken_seen >= GONE_MS - BETWEEN_READS_MS:
            self._taken = ()
        if self._taken:
            return None
        held = {text: times for text, times in self._held.items() if since - times[1] < GONE_MS}
        self._held = held | {found.text: (held.get(found.text, (at,))[0], at) for found in shown}
        if not shown:
            return None
        nearest = max(shown, key=lambda found: side(found.quad))
        wait_ms = BETWEEN_READS_MS if nearest.known else CODE_ALONE_MS  # one of ours needs no look
        return nearest.text if at - self._held[nearest.text][0] >= wait_ms else None

    def _codes_shown(self, jpeg: bytes) -> list[Read]:
        picture = open_frame(jpeg)
        grey = picture.grey
        if self._room is None or self._room.grey.shape != grey.shape:
            self._room = _Room(jpeg, grey) if grey.mean() > DARKNESS else None
            return []
        return [found for found in card_codes(picture) if not _was_there(grey, self._room.grey, found)]


def _length(corners: tuple[Point, ...], frame: Grey) -> float:
    pixels = [(x * frame.shape[1], y * frame.shape[0]) for x, y in corners]
    return max(map(math.dist, pixels, pixels[1:]), default=0)


def _was_there(grey: Grey, room: Grey, code: Read) -> bool:
    left, top, width, height = cv2.boundingRect(
        code.quad.clip(0, [grey.shape[1] - 1, grey.shape[0] - 1]).astype(int)
    )
    place = slice(top, top + height), slice(left, left + width)
    return bool(cv2.matchTemplate(grey[place], room[place], cv2.TM_CCOEFF_NORMED)[0, 0] >= UNCHANGED)


def card_codes(picture: Picture) -> list[Read]:
    """The codes in a picture that could be a card's, for when no picture of the card can be taken."""
    return [found for found in read(picture, {}, _EFFORT) if found.format not in _SHOP_BARCODES]


def only_code(photo: bytes) -> str | None:
    """None if there are several, because any of them might be the card's."""
    found = card_codes(open_photo(photo))
    return found[0].text if len(found) == 1 else None
