"""Which bids are valid. The timer that closes an auction is in `minigames/auction.py`."""

from typing import TypeVar

from msgspec.structs import replace

from ...refusal import Refusal
from .apply import AnyGame
from .commands import Bid
from .events import BidPlaced
from .rulebook import Bounds
from .state import Bidding, GameState, PlacedBid
from .step import Step

Lot = TypeVar("Lot", bound=Bidding)


def standing_bids(game: GameState, auction: Lot) -> Lot:
    """Without the bids of those who have left, or can no longer pay."""
    good = (
        bid for bid in auction.bids if game.is_seated(bid.seat) and bid.amount <= game.players[bid.seat].cash
    )
    return replace(auction, bids=tuple(good))


def why_not_bid(game: GameState, auction: Bidding, seat: int, amount: int) -> Refusal | None:
    lower = [bid for bid in auction.bids if bid.amount < amount]
    if lower and lower[-1].seat == seat:
        return Refusal("already_leading")
    if amount > game.players[seat].cash:
        return Refusal("bid_above_cash", amount=amount)
    return None


def next_amount(game: GameState, seat: int) -> Bounds | None:
    assert isinstance(game.phase, Bidding)
    amount = game.next_bid(game.phase)
    return None if why_not_bid(game, game.phase, seat, amount) else Bounds(cash=amount)


def bid(step: Step[AnyGame], command: Bid, auction: Bidding) -> None:
    top = auction.bids[-1] if auction.bids else None
    if top and command.amount <= top.amount:
        if top.seat == command.seat:
            raise Refusal("already_leading")
        # A slow phone's bid displaces an equal one that was tapped later.
        if command.amount < top.amount or command.at >= top.at:
            raise Refusal("outbid", player=top.seat, amount=top.amount)
    elif command.amount != step.game.next_bid(auction):
        raise Refusal("wrong_bid", amount=step.game.next_bid(auction))
    if refusal := why_not_bid(step.game, auction, command.seat, command.amount):
        raise refusal
    step.emit(BidPlaced(PlacedBid(command.seat, command.amount, command.at)))
