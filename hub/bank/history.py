"""A bank's events as lines of the history. None tells a balance, which may be hidden."""

from ..game_kind import Weight
from ..tabletop import history as tabletop
from ..tabletop.events import Entry, Prompted
from ..tabletop.history import Line, line, player_of
from . import events as e
from .state import Ask

WEIGHTS = tabletop.WEIGHTS | dict.fromkeys((e.Asked, e.AskRefused), Weight.NEWS)


def describe(event: e.Event) -> Line:
    match event:
        case Entry("payment"):
            return _payment(event)
        case Entry("salary" | "auction", moves):
            return line(
                "wages" if event.kind == "salary" else "sold", player=event.player, amount=moves[0].cash
            )
        case Entry("bankruptcy", moves):
            return line(
                "dropped_out", player=event.player, receiver=player_of(moves[0].to) if moves else None
            )
        case Entry("leave"):
            return line("leave", player=event.player)
        case e.Asked(ask):
            return asking(ask)
        case e.AskRefused(ask, by) if by == ask.asker:
            return line("ask_withdrawn", player=by)
        case e.AskRefused(ask, by):
            return line("ask_refused", player=ask.asker, giver=player_of(by), amount=ask.cash)
        case e.AskChanged():
            return line("ask_agreed")
        case e.TermsSet():
            return line("terms")
        case Prompted():  # it calls off an auction, and goes with a bid
            return line("bid")
    return tabletop.describe(event)


def asking(ask: Ask) -> Line:
    payer = ask.payers[0]
    kind = (
        "asked_everyone" if len(ask.payers) > 1 else "asked" if isinstance(payer, int) else f"asked_{payer}"
    )
    return line(kind, player=ask.asker, giver=player_of(payer) if kind == "asked" else None, amount=ask.cash)


def _payment(entry: Entry) -> Line:
    move = entry.moves[0]
    if len(entry.moves) > 1:
        kind = "paid_everyone" if move.source == entry.player else "everyone_paid"
        return line(kind, player=entry.player, amount=move.cash)
    if isinstance(move.source, str):
        return line(f"took_from_{move.source}", player=move.to, amount=move.cash)
    if isinstance(move.to, str):
        return line(f"paid_{move.to}", player=move.source, amount=move.cash)
    return line("paid", player=move.source, receiver=move.to, amount=move.cash)
