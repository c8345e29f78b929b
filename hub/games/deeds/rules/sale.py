"""Selling deeds to the Bank, at exactly their price."""

from ....refusal import Refusal
from ..commands import Sell
from ..events import BANK, cash_move, deed_moves
from ..game import Game
from ..phases import Due, Phase, Rolling, Scoreboard
from ..step import Bounds, Rules, Step, asked
from .turns import free_to_move

rules = Rules()

MOST_DEEDS = 3


def may_deal(game: Game, seat: int) -> Refusal | None:
    """Guards Trade & Sell."""
    return free_to_move(game, seat) or (Refusal("dodged_rent") if game.turn.dodged_rent else None)


def check_deeds(game: Game, seat: int, deeds: tuple[str, ...], fewest: int) -> None:
    if not fewest <= len(deeds) <= MOST_DEEDS or len(set(deeds)) != len(deeds):
        raise Refusal("deed_count", fewest=fewest, most=MOST_DEEDS)
    if any(game.owners.get(code) != seat for code in deeds):
        raise Refusal("not_your_deed")


def own_deeds(game: Game, seat: int) -> tuple[str, ...]:
    return tuple(deed.code for deed in game.deeds_of(seat))


def _may_sell(game: Game, seat: int) -> Refusal | None:
    if not isinstance(game.phase, Due):
        return may_deal(game, seat)
    in_debt = game.phase.selling and game.player.cash < game.phase.amount
    return asked(game, seat) or (None if in_debt else Refusal("not_now"))


def _bounds(game: Game, seat: int) -> Bounds | None:
    return Bounds(deeds) if (deeds := own_deeds(game, seat)) else None


@rules.on(Sell, Scoreboard, Rolling, Due, guard=_may_sell, bounds=_bounds)
def sell(step: Step, command: Sell, phase: Phase) -> None:
    game, seat = step.game, command.seat
    check_deeds(game, seat, command.deeds, fewest=1)
    price = sum(game.edition.deed[code].price for code in command.deeds)
    step.enter("sale", deed_moves(command.deeds, seat, BANK) + cash_move(price, BANK, seat))
    step.prompt(phase if isinstance(phase, Due) else Rolling())
