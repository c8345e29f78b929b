"""Applies the events that every kind of game has."""

from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from . import events as e
from .state import Bidding, GameState

AnyGame = TypeVar("AnyGame", bound=GameState)


def apply(game: AnyGame, event: e.AnyEvent) -> AnyGame:
    match event:
        case e.Prompted(phase):
            return replace(game, phase=phase)
        case e.Entry():
            return reduce(_transfer, event.moves, game)
        case e.BidPlaced(bid):
            assert isinstance(game.phase, Bidding)
            return replace(game, phase=replace(game.phase, bids=(*game.phase.bids, bid)))
        case e.Noted():
            return game
        case e.Joined(seat, name, token, computer):
            players = {**game.players, seat: game.player_type(seat, name, token, computer)}
            return replace(game, players=players, order=(*game.order, seat))
        case e.Renamed(seat, name):
            return changed(game, seat, name=name)
        case e.Left(seat):
            return changed(game, seat, left=True)
        case e.Ordered(order):
            return replace(game, order=order)
    raise TypeError(event)


def changed(game: AnyGame, seat: int, **changes: object) -> AnyGame:
    return replace(game, players={**game.players, seat: replace(game.players[seat], **changes)})


def _transfer(game: AnyGame, move: e.Move) -> AnyGame:
    for account, cash in (move.source, -move.cash), (move.to, move.cash):
        if cash and isinstance(account, int):
            game = changed(game, account, cash=game.players[account].cash + cash)
    return game
