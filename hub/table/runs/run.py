"""What every running mini-game answers to."""

from ...engine.refusal import Refusal
from ..table import Table


class Run:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.relaxed = table.seats[table.shown.turn.seat].relaxed

    def timing(self) -> dict[str, object]:
        """What a screen needs to draw it from the hub's clock."""
        return {}

    def tick(self) -> None:
        """Gives the verdict if it is due."""

    def wave(self, strength: float) -> None:
        raise Refusal("not_now")

    def stop(self, at: float) -> None:
        raise Refusal("not_now")

    def steer(self, x: float, at: float) -> None:
        raise Refusal("not_now")
