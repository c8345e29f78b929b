"""This game's statement, whose entries are numbered by turn, and what it adds to the family's records."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ...game_kind import Achievement, Result
from ..shared import kind as shared
from .events import Entry, Event, TurnPassed
from .game import Game
from .standings import result_of


def statement(game: Game, events: Iterable[Event], result: Result | None = None) -> dict[str, Any]:
    """`events` are those that led to `game`, with undone steps left out. A stored `result` is used as is."""
    return shared.statement(game, _by_turn(events), result or result_of(game))


def _by_turn(events: Iterable[Event]) -> Iterator[tuple[int, Entry]]:
    turn = 0
    for event in events:
        turn += isinstance(event, TurnPassed)
        if isinstance(event, Entry):
            yield turn, event


def feats(game: Game, events: Iterable[Event], result: Result) -> dict[int, dict[str, Achievement]] | None:
    if game.turn.number <= len(result) and game.unowned:
        return None  # the host ended it before everyone had had a turn

    def money(amount: int) -> Achievement:
        return Achievement(amount, amount / max(game.edition.start_cash, 1), game.edition.currency)

    rents: dict[object, int] = {}
    for entry in (event for event in events if isinstance(event, Entry) and event.kind == "rent"):
        for move in entry.moves:
            rents[move.to] = max(rents.get(move.to, 0), move.cash)
    deeds = Counter(game.owners.values())
    return {
        place.seat: {
            "total": money(place.total),
            "rent": money(rents.get(place.seat, 0)),
            "deeds": Achievement(deeds[place.seat], deeds[place.seat]),
        }
        for place in result
    }
