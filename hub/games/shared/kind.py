"""What every kind of game does in the same way: listing its players, and writing its statement."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import to_builtins

from ...game_kind import Event, GameKind, Result, Seated, Weight
from .apply import AnyGame
from .events import Entry, Joined
from .state import GameState, Over

STATEMENT_FORMAT = 1


class TabletopKind(GameKind[AnyGame, Event]):
    weights: ClassVar[dict[type, Weight]]

    def seated(self, game: AnyGame) -> dict[int, Seated]:
        tokens = game.edition.token
        return {
            it.seat: Seated(it.name, tokens[it.token].picture, it.token, bool(it.computer))
            for it in game.seated
        }

    def weight(self, event: Event) -> Weight:
        return self.weights.get(type(event), Weight.DETAIL)

    def rejoin_events(self, last: AnyGame) -> list[Joined]:
        return [Joined(seat, it.name, it.token, it.computer) for seat, it in enumerate(last.seated)]


def statement(game: GameState, entries: Iterable[tuple[int, Entry]], result: Result) -> dict[str, Any]:
    """Each entry comes with its turn. The format is in docs/architecture.md."""
    number: dict[object, int] = {seat: index for index, seat in enumerate(game.order)}

    def line(turn: int, event: Entry) -> dict[str, Any]:
        entry = {"turn": turn, **to_builtins(event)}
        del entry["event"]
        if "player" in entry:
            entry["player"] = number[entry["player"]]
        entry["moves"] = [
            move | {side: number.get(move[side], move[side]) for side in ("from", "to")}
            for move in entry["moves"]
        ]
        return entry

    totals = {place.seat: place.total for place in result}
    players = [game.players[seat] for seat in game.order]
    return {
        "format": STATEMENT_FORMAT,
        "finished": isinstance(game.phase, Over),
        "players": [{"seat": number[player.seat], "name": player.name} for player in players],
        "entries": [line(*entry) for entry in entries],
        "standings": [
            {"seat": number[player.seat], "cash": player.cash, "total": totals.get(player.seat, 0)}
            for player in players
        ],
    }
