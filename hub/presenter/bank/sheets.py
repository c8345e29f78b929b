"""A bank's sheets and drawers. Each gives the values for the template of its name."""

from collections.abc import Callable

from msgspec.structs import asdict

from ...bank.commands import AskFor, Send, StartAuction
from ...bank.payments import accounts_of
from ...refusal import Refusal
from ...tabletop.amounts import MILLION, THOUSAND
from ...tabletop.commands import Command
from ...tabletop.events import BANK, Entry
from ...words import say
from .. import drawers, sheets
from ..sheets import Query, Values
from ..table_view import Data
from . import scenes
from .scenes import actor
from .view import BankView

RECENT_AMOUNTS = 3
STEPS_BACK = 200


def _recent(view: BankView, seat: int) -> list[Data]:
    """The seat's own come first."""
    steps = reversed(view.now.journal.steps[-STEPS_BACK:])
    moves = [
        it.moves[0] for step in steps for it in step.events if isinstance(it, Entry) and it.kind == "payment"
    ]
    moves.sort(key=lambda move: seat not in (move.source, move.to))
    return _amounts(view, [*dict.fromkeys(move.cash for move in moves)][:RECENT_AMOUNTS])


def _amounts(view: BankView, amounts: list[int]) -> list[Data]:
    return [Data(cash=cash, money=view.money(cash)) for cash in amounts]


def _typing(view: BankView, seat: int, query: Query) -> Values:
    units = {
        unit.sign: Data(sign=say(unit.sign), name=say(unit.name), typed=unit.as_typed(view.edition.currency))
        for unit in (THOUSAND, MILLION)
    }
    return {"me": actor(view, seat), "at_the_laptop": query.get("screen") == "host", "units": units}


def preview(view: BankView, command: Command) -> Values:
    """The sum on a keypad's buttons."""
    if not isinstance(command, Send | AskFor | StartAuction):
        raise Refusal("malformed")
    accounts = [BANK] if isinstance(command, StartAuction) else accounts_of(view.game, command)
    return {
        "amount": command.cash and view.money(command.cash * len(accounts)),
        "of_several": len(accounts) > 1,
    }


def parties(view: BankView, seat: int, _: Query) -> Values:
    """A player with no phone has nowhere else to see a hidden balance."""
    needs_telling = view.hides_balances and not view.seat(seat).phone
    return {
        "me": actor(view, seat),
        "balance": view.money(view.game.players[seat].cash) if needs_telling else None,
    }


def amount(view: BankView, seat: int, query: Query) -> Values:
    party = next((it for it in scenes.parties(view, seat) if str(it.id) == query.get("party")), None)
    if not party:
        raise Refusal("no_such_player")
    all = view.game.pot if party.id == "pot" else None
    return _typing(view, seat, query) | {
        "party": party,
        "recent": _recent(view, seat)[: RECENT_AMOUNTS - bool(all)],
        "all": all,
    }


def auction(view: BankView, seat: int, query: Query) -> Values:
    coin = view.edition.small_coin
    return _typing(view, seat, query) | {"recent": _amounts(view, [coin, 5 * coin, 10 * coin])}


def drop_out(view: BankView, seat: int, _: Query) -> Values:
    heirs = [it for it in scenes.parties(view, seat) if it.id not in ("pot", "everyone")]
    return {"me": actor(view, seat), "heirs": heirs}


def options(view: BankView, seat: int, _: Query) -> Values:
    return sheets.options_of(view, actor(view, seat))


def terms(view: BankView, _: Query) -> Values:
    till = view.edition
    return {
        "start_cash": till.start_cash,
        "salary": till.salary,
        "currency": till.currency,
        **asdict(view.game.terms),
    }


def corrections(view: BankView, _: Query) -> Values:
    return {"in_lobby": view.in_lobby, "players": view.playing, "deeds": [], "deed": None}


SHEETS: dict[str, Callable[..., Values]] = {
    it.__name__: it for it in (parties, amount, auction, drop_out, options, sheets.helps, sheets.language)
}
DRAWERS = drawers.OF_ANY_GAME | {"terms": terms, "corrections": corrections}
