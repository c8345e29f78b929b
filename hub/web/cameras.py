"""Every page that sends frames. Each has a reader of its own, and a card that two of them see counts once."""

from dataclasses import replace

from ..scanner.look import Look
from .frames import FrameReader

MOST_CAMERAS = 4
IDLE_MS = 3000  # without a frame, after which another camera may have its place
SAME_SHOWING_MS = 700  # longer than one camera lags behind another


class Cameras:
    def __init__(self) -> None:
        self._readers: dict[str, tuple[FrameReader, float]] = {}  # with the time of its latest frame
        self._counted: dict[str, tuple[str, float]] = {}  # by card: the camera, and when it last saw it
        self._following: tuple[str, float] | None = None

    def reader(self, camera: str, now: float) -> FrameReader | None:
        """None while too many others are sending."""
        if camera not in self._readers and len(self._readers) >= MOST_CAMERAS:
            stalest = min(self._readers, key=lambda other: self._readers[other][1])
            if now - self._readers[stalest][1] < IDLE_MS:
                return None
            del self._readers[stalest]
        reader = self._readers[camera][0] if camera in self._readers else FrameReader()
        self._readers[camera] = reader, now
        return reader

    def news(self, camera: str, look: Look, now: float) -> Look | None:
        """Drops cards that another camera has reported. None if it could only interrupt another's wave."""
        presented = tuple(
            card for card in look.presented if _is_free(self._counted.get(card.code), camera, now)
        )
        still_seen = [it.code for it in look.sightings if self._counted.get(it.code, ("",))[0] == camera]
        for code in *still_seen, *(card.code for card in presented):
            self._counted[code] = camera, now
        if not _is_free(self._following, camera, now):
            return replace(look, presented=presented, followed=None) if presented else None
        if look.followed:
            self._following = camera, now
        return replace(look, presented=presented)


def _is_free(holder: tuple[str, float] | None, camera: str, now: float) -> bool:
    return holder is None or holder[0] == camera or now - holder[1] >= SAME_SHOWING_MS
