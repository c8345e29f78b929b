"""A trade between two players: an offer, an answer, then Deal or No deal."""

from msgspec.structs import replace

from ....refusal import Refusal
from ..commands import AnswerTrade, CancelTrade, Deal, NoDeal, OfferTrade
from ..events import Move, cash_move, deed_moves
from ..game import Game
from ..phases import Lot, Phase, Rolling, Scoreboard, Trade
from ..step import Bounds, Guard, Rules, Step, asked
from .sale import check_deeds, may_deal, own_deeds

rules = Rules()


def _lot(game: Game, command: OfferTrade | AnswerTrade, fewest: int) -> Lot:
    check_deeds(game, command.seat, command.deeds, fewest)
    cash = game.players[command.seat].cash
    if command.cash > cash:
        raise Refusal("more_than_you_have", cash=cash)
    return Lot(command.deeds, command.cash)


def trade_moves(game: Game, trade: Trade) -> list[Move]:
    seat, answer = game.turn.seat, trade.answer or Lot()
    sides = (trade.offer, seat, trade.partner), (answer, trade.partner, seat)
    return [
        move
        for lot, source, to in sides
        for move in deed_moves(lot.deeds, source, to) + cash_move(lot.cash, source, to)
    ]


def _offer_bounds(game: Game, seat: int) -> Bounds | None:
    partners = tuple(player.seat for player in game.seated if player.seat != seat)
    cash = game.player.cash if game.rules.cash_both_ways else 0
    return Bounds(deeds, partners, cash) if (deeds := own_deeds(game, seat)) else None


@rules.on(OfferTrade, Scoreboard, Rolling, guard=may_deal, bounds=_offer_bounds)
def offer_trade(step: Step, command: OfferTrade, _: Phase) -> None:
    game = step.game
    if command.partner == command.seat or not game.is_seated(command.partner):
        raise Refusal("no_such_player")
    if command.cash and not game.rules.cash_both_ways:
        raise Refusal("deeds_only")
    step.prompt(Trade(command.partner, _lot(game, command, fewest=1)))


def _when_answered(answered: bool) -> Guard:
    def guard(game: Game, seat: int) -> Refusal | None:
        assert isinstance(game.phase, Trade)
        return asked(game, seat) or (
            None if (game.phase.answer is not None) == answered else Refusal("not_now")
        )

    return guard


def _answer_bounds(game: Game, seat: int) -> Bounds:
    return Bounds(own_deeds(game, seat), cash=game.players[seat].cash)


@rules.on(AnswerTrade, Trade, guard=_when_answered(False), bounds=_answer_bounds)
def answer_trade(step: Step, command: AnswerTrade, trade: Trade) -> None:
    step.prompt(replace(trade, answer=_lot(step.game, command, fewest=0)))


@rules.on(Deal, Trade, guard=_when_answered(True))
def deal(step: Step, command: Deal, trade: Trade) -> None:
    step.enter("trade", trade_moves(step.game, trade), player=command.seat)
    step.prompt(Rolling())


def _asked_or_offering(game: Game, seat: int) -> Refusal | None:
    return None if seat == game.turn.seat else asked(game, seat)


@rules.on(NoDeal, Trade, guard=_asked_or_offering)
def no_deal(step: Step, command: NoDeal, _: Trade) -> None:
    step.note("no_deal", command.seat)
    step.prompt(Rolling())


@rules.on(CancelTrade, Trade)
def cancel_trade(step: Step, command: CancelTrade, _: Trade) -> None:
    step.note("trade_cancelled")
    step.prompt(Rolling())
