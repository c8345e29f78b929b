"""Item Drop: where the hat was when each thing landed."""

from ...engine.commands import Catch
from ...engine.phases import Drop
from ...minigames.drop import REACH, catches, shower
from ...minigames.fairness import MOST_CREDIT_MS, credited, unit
from ..table import Table
from .run import Run


class DropRun(Run):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        phase = table.shown.phase
        assert isinstance(phase, Drop)
        self.shower = shower(phase.seed, table.clock(), self.relaxed)
        self.hat = 0.5
        self.next_item = 0
        self._hat_at_landing = self.hat
        self._latest = 0.0
        self._verdict: Catch | None = None

    def timing(self) -> dict[str, object]:
        shower = self.shower
        return {"first": shower.first, "gap": shower.gap_ms, "fall": shower.fall_ms, "reach": REACH}

    def steer(self, x: float, at: float) -> None:
        at = credited(at, self.table.clock())
        if at < self._latest:  # polling phones' requests can overtake each other
            return
        self.hat, self._latest = unit(x), at
        if at <= self.shower.lands(self.next_item):
            self._hat_at_landing = self.hat

    def tick(self) -> None:
        lands = self.shower.lands(self.next_item)
        # Once the phone has reported a later moment there is nothing more to wait for.
        if not self._verdict and (self._latest > lands or self.table.clock() >= lands + MOST_CREDIT_MS):
            item = self.shower.item(self.next_item)
            if catches(self._hat_at_landing, item):
                self._verdict = Catch(item.glowing)
            self.next_item += 1
            self._hat_at_landing = self.hat
        if self._verdict:  # kept, in case the disk refuses it the first time
            self.table.play(self._verdict)
