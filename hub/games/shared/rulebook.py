"""Registers and runs rules. A rule has a command, the phases that allow it, a guard and bounds.

The guard says why a seat may not use the command now, and the bounds say what values it may have.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct

from ...refusal import Refusal
from .apply import AnyGame
from .commands import Command, PlayerCommand, name_of
from .state import GameState
from .step import Step


class Bounds(Struct, frozen=True):
    """The values that a player may choose for a command."""

    deeds: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()
    cash: int = 0  # the amount of a bid, or the most that may go into a trade


Guard = Callable[[Any, int], Refusal | None]
Choices = Callable[[Any, int], Bounds | None]
Play = TypeVar("Play", bound=Callable[[Any, Any, Any], None])


def anyone(game: GameState, seat: int) -> None:
    return None


def unbounded(game: GameState, seat: int) -> Bounds:
    return Bounds()


@dataclass(frozen=True)
class Rule:
    command: type[Command]
    during: tuple[type | str, ...]  # phases, or mini-games by name; empty for any
    guard: Guard
    bounds: Choices
    play: Callable[[Any, Any, Any], None]


class Rules(list[Rule]):
    def __init__(self, guard: Guard) -> None:
        self._usual_guard = guard

    def on(
        self,
        command: type[Command],
        *during: type | str,
        guard: Guard | None = None,
        bounds: Choices = unbounded,
    ) -> Callable[[Play], Play]:
        """Registers `play(step, command, phase)`. Guard and bounds are for players' commands only."""

        def register(play: Play) -> Play:
            self.append(Rule(command, during, guard or self._usual_guard, bounds, play))
            return play

        return register


class Rulebook:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = {rule.command: rule for rule in rules}
        self._players_rules = cache(self._find_players_rules)

    def play(self, step: Step[AnyGame], command: Command) -> None:
        """Raises Refusal."""
        game, rule = step.game, self.rules.get(type(command))
        if not rule or (rule.during and game.question not in rule.during):
            raise Refusal("not_now")
        if isinstance(command, PlayerCommand):
            if not game.is_seated(command.seat):
                raise Refusal("no_such_player")
            if refusal := rule.guard(game, command.seat):
                raise refusal
        rule.play(step, command, game.phase)

    def open_actions(self, game: GameState, seat: int) -> dict[str, Bounds]:
        """What this seat may do now, by command name."""
        if not game.is_seated(seat):
            return {}
        return {
            name: bounds
            for name, rule in self._players_rules(game.question)
            if not rule.guard(game, seat) and (bounds := rule.bounds(game, seat))
        }

    def _find_players_rules(self, question: type | str) -> list[tuple[str, Rule]]:
        return [
            (name_of(rule.command), rule)
            for rule in self.rules.values()
            if issubclass(rule.command, PlayerCommand) and (question in rule.during or not rule.during)
        ]
