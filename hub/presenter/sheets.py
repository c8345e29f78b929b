"""A seat's sheets. Each gives the values for the template of its name in templates/sheets."""

from collections.abc import Callable, Mapping

from msgspec.structs import asdict

from ..engine import cards
from ..engine.board import side_of
from ..engine.commands import AnswerTrade, Command, OfferTrade, Sell
from ..engine.decide import open_actions
from ..engine.phases import Due
from ..refusal import Refusal
from .effects import effects_of, moves_of
from .helps import good_offer, good_space, warns_of
from .history import told
from .scenes import actor, choices
from .stage import spaces
from .table import scoreboard
from .table_view import TableView
from .view import Data, View

Query = Mapping[str, str]
Values = dict[str, object]

HISTORY_PAGE = 60


def landed(view: View, seat: int, _: Query) -> Values:
    shown = spaces(view)
    for space in shown:
        space.has_card = space.code != cards.JAIL
        space.is_go, space.is_station = space.code == cards.GO, space.code == cards.RAIL
        space.repeated = view.edition.board.index(space.code) < space.place and not space.is_station
        # A station is told from the others by the deed before it.
        before = (it.name for it in reversed(shown[: space.place]) if it.deed)
        space.after = next(before, None) if space.is_station else None
    return {
        "seat": seat,
        "me": actor(view, seat),
        "advised": good_space(view, seat),
        "jumping": "jump" in open_actions(view.game, seat),
        "spaces": shown,
        "side": side_of(view.edition.board),
    }


def trade(view: View, seat: int, query: Query) -> Values:
    offer = open_actions(view.game, seat).get("offer_trade")
    partners = {str(other): view.people[other] for other in (offer.seats if offer else ())}
    return {
        "me": actor(view, seat),
        "advised": good_offer(view, seat),
        "choices": choices(view, seat, "offer_trade"),
        "to_bank": query.get("with") == "bank",
        "partner": partners.get(query.get("with", "")),
        "partners": [*partners.values()],
    }


def deeds(view: View, seat: int, _: Query) -> Values:
    return {"deeds": [view.deed(deed.code) for deed in view.game.deeds_of(seat)]}


def owners(view: View, seat: int, _: Query) -> Values:
    deeds = view.deeds.values()
    rows = [
        Data(**vars(row), owned=[it for it in deeds if it.owner and it.owner.seat == row.player.seat])
        for row in scoreboard(view).rows
    ]
    return {"rows": rows, "for_sale": [deed for deed in deeds if not deed.owner]}


def options(view: View, seat: int, _: Query) -> Values:
    return options_of(view, actor(view, seat))


def options_of(view: TableView, me: Data) -> Values:
    return {"me": me, "by_card": view.seat(me.seat).by_card, "setup": view.setup}


def helps(view: TableView, seat: int, _: Query) -> Values:
    return {"player": view.people[seat], "prefers": asdict(view.seat(seat).preferences)}


def language(view: TableView, seat: int, _: Query) -> Values:
    return {"seat": seat, "chosen": view.seat(seat).preferences.language}


SHEETS: dict[str, Callable[..., Values]] = {
    it.__name__: it for it in (helps, language, landed, trade, deeds, owners, options)
}


def preview(view: View, command: Command) -> Values:
    """Raises the refusal that the command itself would get."""
    if not isinstance(command, Sell | OfferTrade | AnswerTrade):
        raise Refusal("malformed")
    moves = moves_of(view.game, command)
    return {
        "effects": effects_of(view, moves),
        "sale": _sale(view, sum(move.cash for move in moves)) if isinstance(command, Sell) else None,
        "bad_deal": warns_of(view, command),
    }


def _sale(view: View, brings: int) -> Data:
    game = view.game
    short = game.phase.amount - game.player.cash - brings if isinstance(game.phase, Due) else None
    return Data(
        brings=view.money(brings),
        for_a_debt=short is not None,
        short=view.money(short) if short and short > 0 else None,
    )


def history(view: TableView, before: int | None) -> Values:
    """A page of it, newest first."""
    journal = view.now.journal
    end = journal.history_length if before is None else min(max(before, 0), journal.history_length)
    start = max(end - HISTORY_PAGE, 0)
    return {
        "lines": [told(line) for line in reversed(journal.history(start, end))],
        "earlier": start,
        "first": before is None,
    }
