"""An auction of anything. The Bank gets the money, and the players hand the thing over themselves."""

from ...refusal import Refusal
from ..shared.bidding import bid, next_amount
from ..shared.commands import Bid, CloseAuction
from ..shared.events import BANK, cash_move
from ..shared.rulebook import Rules
from ..shared.step import Step
from .commands import StartAuction
from .payments import unless_dropped_out
from .state import Bank, Banking, OpenAuction

rules = Rules(unless_dropped_out)
rules.on(Bid, OpenAuction, bounds=next_amount)(bid)


@rules.on(StartAuction, Banking)
def start_auction(step: Step[Bank], command: StartAuction, _: Banking) -> None:
    if not command.cash:
        raise Refusal("amount_missing")
    step.note("auction_called", command.seat)
    step.prompt(OpenAuction(command.cash))


@rules.on(CloseAuction, OpenAuction)
def close_auction(step: Step[Bank], command: CloseAuction, auction: OpenAuction) -> None:
    if auction.bids:
        top = auction.bids[-1]
        step.enter("auction", cash_move(top.amount, top.seat, BANK), player=top.seat)
    else:
        step.note("unsold")
    step.prompt(Banking())
