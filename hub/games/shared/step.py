"""The events of one command, and the game as they leave it, so that a rule can build on another."""

from collections.abc import Callable
from typing import Any, Generic

from .apply import AnyGame
from .events import Entry, Kind, Move, Noted, Prompted
from .state import AnyPhase


class Step(Generic[AnyGame]):
    def __init__(self, game: AnyGame, apply: Callable[[AnyGame, Any], AnyGame]) -> None:
        self.before = game
        self.game = game
        self.events: list[Any] = []
        self._apply = apply

    def emit(self, event: object) -> None:
        self.events.append(event)
        self.game = self._apply(self.game, event)

    def prompt(self, phase: AnyPhase) -> None:
        self.emit(Prompted(phase))

    def enter(
        self, kind: Kind, moves: list[Move], deed: str | None = None, player: int | None = None
    ) -> None:
        self.emit(Entry(kind, tuple(moves), deed, player))

    def note(self, code: str, seat: int | None = None, card: str | None = None) -> None:
        self.emit(Noted(code, seat, card))
