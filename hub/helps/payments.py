"""Which questions of the game come with a sum."""

from ..engine.game import Game
from ..engine.phases import Due, Offer, Reward
from .sums import Payment


def payment_asked(game: Game) -> Payment | None:
    """None against the clock, and none for a player who is short of money."""
    if game.rules.minutes or not isinstance(game.phase, Offer | Due | Reward):
        return None
    cash, doubled = game.player.cash, False
    match game.phase:
        case Offer(deed):
            change = -game.edition.deed[deed].price
        case Due(_, amount, _, deed):
            change, doubled = -amount, deed is not None and amount > game.edition.deed[deed].base_rent
        case Reward(kind, prize):
            change = prize + (game.pot if kind == "wheel" else 0)
    if not change or cash + change < 0:
        return None
    return Payment(f"{game.turn.number}:{change}", cash, change, doubled, follows_cash=True)
