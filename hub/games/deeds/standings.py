"""The scoreboard: everyone by total value."""

from msgspec import Struct

from ...game_kind import Place, Result
from .game import Game, Player


class Standing(Struct, frozen=True):
    player: Player
    deeds: int
    prices: int
    rents: int
    total: int
    rank: int  # equal totals share a rank
    climbed: int  # places gained since the last scoreboard; negative when lost


def standings(game: Game) -> list[Standing]:
    held = {player.seat: [0, 0, 0] for player in game.seated}
    for code, seat in game.owners.items():
        deed, sums = game.edition.deed[code], held[seat]
        sums[0] += 1
        sums[1] += deed.price
        sums[2] += game.rent(deed)
    totals = {seat: game.players[seat].cash + prices + rents for seat, (_, prices, rents) in held.items()}
    best_first = sorted(totals.values(), reverse=True)
    rows = []
    for seat, (deeds, prices, rents) in held.items():
        rank = best_first.index(totals[seat]) + 1
        climbed = game.turn.ranks_before.get(seat, rank) - rank
        rows.append(Standing(game.players[seat], deeds, prices, rents, totals[seat], rank, climbed))
    return sorted(rows, key=lambda row: row.rank)


def result_of(game: Game) -> Result:
    return tuple(
        Place(
            row.player.seat,
            row.rank,
            row.total,
            {"cash": row.player.cash, "prices": row.prices, "rents": row.rents},
        )
        for row in standings(game)
    )


def winners(game: Game) -> list[Player]:
    return [row.player for row in standings(game) if row.rank == 1]
