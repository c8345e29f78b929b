"""One camera, frame after frame."""

from collections.abc import Mapping

from .look import Followed, Look, Presented
from .pictures import open_frame
from .reader import sight


class Watcher:
    def __init__(self) -> None:
        self._seen: dict[str, tuple[float, float, int]] = {}

    def look(self, jpeg: bytes, at: float, taught: Mapping[str, str], follow: str | None = None) -> Look:
        sightings = sight(open_frame(jpeg), taught)
        self._seen = {code: seen for code, seen in self._seen.items() if at - seen[1] < 1000}
        presented, unknown, followed = [], [], None
        for sighting in sightings:
            since, _, frames = self._seen.get(sighting.code, (at, at, 0))
            self._seen[sighting.code] = since, at, frames + 1
            if frames == 1 and sighting.known:
                presented.append(Presented(sighting.code, since))
            elif frames == 1:
                unknown.append(sighting.code)
            if sighting.code == follow:
                followed = Followed(*sighting.centre, 0)
        return Look(tuple(sightings), tuple(presented), (), tuple(unknown), followed, 0 if sightings else 40)
