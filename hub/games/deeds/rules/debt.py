"""Paying rent or a fine: in full, after selling deeds, or with everything one has."""

from msgspec.structs import replace

from ....refusal import Refusal
from ..commands import Pay
from ..events import BANK, Entry, cash_move, deed_moves
from ..game import Game
from ..phases import Due, Rolling
from ..step import Rules, Step, asked
from .prizes import feed_pot
from .sale import own_deeds
from .turns import end_turn

rules = Rules()


def can_raise(game: Game, amount: int) -> bool:
    return game.player.cash + sum(deed.price for deed in game.deeds_of(game.turn.seat)) >= amount


def _may_pay(game: Game, seat: int) -> Refusal | None:
    due = game.phase
    assert isinstance(due, Due)
    short = due.amount - game.player.cash
    must_sell = due.selling and short > 0 and can_raise(game, due.amount)
    return asked(game, seat) or (Refusal("sell_first", amount=short) if must_sell else None)


@rules.on(Pay, Due, guard=_may_pay)
def pay(step: Step, command: Pay, due: Due) -> None:
    game, seat = step.game, command.seat
    paid = min(game.player.cash, due.amount)
    moves = cash_move(paid, seat, due.creditor)
    if paid == due.amount:
        step.enter(due.kind, moves, due.deed, player=seat)
    elif can_raise(game, due.amount):
        step.prompt(replace(due, selling=True, irreversible=True))
        return
    else:
        moves += deed_moves(own_deeds(game, seat), seat, due.creditor)
        step.emit(Entry("bankruptcy", tuple(moves), due.deed, seat, owed=due.amount))
    if due.creditor == BANK:
        feed_pot(step, paid)
    if due.kind == "fine":
        step.prompt(Rolling())
    else:
        end_turn(step)
