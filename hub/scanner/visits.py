"""Each code's stay before the camera, and whether it came by being presented."""

from dataclasses import dataclass

from .pictures import Grey
from .quads import Quad, agree, covers
from .reader import Read
from .scenery import Scenery

AWAY_MS = 1000
BLINK_MS = 100  # the most that a gap between frames adds to being away
REST_MS = 1000  # motionless for this long, a card is lying on something
SAME_PLACE = 0.05  # of the code's side
MOST_VISITS = 100


@dataclass
class Visit:
    read: Read  # the latest
    since: float
    seen_at: float
    scene: Grey  # at the latest read
    still_since: float
    still_quad: Quad
    still_scene: Grey
    there_since: float  # before `since` when it lay unread for a while; -inf when it always has
    frames: int = 1
    judged: bool = False  # presented or passed over, so done with until it has been away
    away_since: float | None = None
    taken_away: bool = False  # as opposed to covered

    @property
    def is_lying(self) -> bool:
        return not self.taken_away and self.seen_at - self.still_since >= REST_MS


class Visits:
    def __init__(self, scenery: Scenery, counted: set[str]) -> None:
        """Codes in `counted` do not count again if the first frame shows them."""
        self._scenery = scenery
        self._counted = counted
        self.current: dict[str, Visit] = {}
        self._covered: dict[str, Visit] = {}

    def judged(self) -> set[str]:
        return {code for code, visit in self.current.items() if visit.judged}

    def note(self, reads: list[Read], tracked: str | None, at: float) -> None:
        for read in reads:
            if read.code in self.current:
                self._stay(self.current[read.code], read, at)
            elif len(self.current) < MOST_VISITS:
                self.current[read.code] = self._arrive(read, at)
        self._counted = set()
        in_view = {read.code for read in reads}
        for code, visit in list(self.current.items()):
            if code in in_view:
                continue
            if code == tracked:
                visit.seen_at, visit.still_since, visit.away_since = at, at, None
            else:
                self._miss(visit, reads, at)
        for code, visit in list(self._covered.items()):
            if self._is_bare(visit, reads):
                del self._covered[code]

    def _arrive(self, read: Read, at: float) -> Visit:
        covered = self._covered.pop(read.code, None)
        if covered and agree(covered.still_quad, read.quad, SAME_PLACE):
            self._stay(covered, read, at)
            return covered
        # One card swapped for another can look unchanged in a small copy of the frame.
        swapped = any(covers(other.read.quad, read.quad) for other in self.current.values())
        unchanged = None if swapped else self._scenery.unchanged_since(read.quad)
        there_since = at if unchanged is None else unchanged
        scene = self._scenery.now
        # Being taught or forgotten while in view changes a card's code, but does not present it again.
        counted = read.code in self._counted or any(
            other.judged and other.read.text == read.text for other in self.current.values()
        )
        return Visit(read, at, at, scene, there_since, read.quad, scene, there_since, judged=counted)

    def _stay(self, visit: Visit, read: Read, at: float) -> None:
        visit.read, visit.seen_at, visit.scene = read, at, self._scenery.now
        visit.away_since, visit.taken_away = None, False
        visit.frames += 1
        if not agree(visit.still_quad, read.quad, SAME_PLACE):
            visit.still_since, visit.still_quad, visit.still_scene = at, read.quad, visit.scene

    def _miss(self, visit: Visit, reads: list[Read], at: float) -> None:
        if not _is_under(visit, reads) and self._scenery.looks_as(visit.scene, visit.read.quad):
            visit.seen_at, visit.away_since = at, None  # unreadable, but plainly still there
            return
        if visit.away_since is None:
            visit.away_since = max(visit.seen_at, at - BLINK_MS)
        visit.taken_away = visit.taken_away or self._is_bare(visit, reads)
        if at - visit.away_since >= AWAY_MS:
            del self.current[visit.read.code]
            if visit.is_lying and visit.read.known:
                self._covered[visit.read.code] = visit

    def _is_bare(self, visit: Visit, reads: list[Read]) -> bool:
        return (
            not _is_under(visit, reads)
            and not self._scenery.looks_as(visit.still_scene, visit.still_quad)
            and self._scenery.is_clear_around(visit.still_scene, visit.still_quad)
        )


def _is_under(visit: Visit, reads: list[Read]) -> bool:
    return any(covers(read.quad, visit.read.quad) for read in reads)
