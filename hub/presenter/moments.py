"""What the stage plays for the latest step. Each moment names its macro in templates/show/moments.html."""

from collections.abc import Callable, Iterator, Mapping

from ..engine.events import Move, TurnPassed
from ..words import with_currency
from .awards import Feats, feats_of
from .coins import pile, size_of
from .finale import places
from .history import Line, told
from .table_view import TableView
from .view import Data, View

# These have no scene of their own on the stage: a picture, and the line itself.
_BANNERS = {
    "just_visiting": "eyes",
    "own_deed": "house-with-garden",
    "all_crowns": "crown",
    "no_deal": "balance-scale",
    "trade_cancelled": "balance-scale",
    "skipped": "running-shoe",
    "last_round": "show/hourglass-not-done",
    "countdown": "show/hourglass-not-done",
    "deed_corrected": "magic-wand",
}
_BANNERS_OF_ANY_GAME = {
    "ended_early": "chequered-flag",
    "joined": "party-popper",
    "leave": "balloon",
    "correction": "magic-wand",
}
# The dice or the next scene show these.
_SHOWN_ELSEWHERE = {"rolled", "scanned", "picked", "backed_out"}


def moments(view: View) -> Data:
    return moments_from(view, lambda lines: _of_step(view, lines), feats_of(view))


def moments_from(view: TableView, of_step: Callable[[list[Line]], list[Data]], feats: Feats) -> Data:
    journal = view.now.journal
    lines = [line for line in view.news if line.row == journal.head] if journal.just_played else []
    shown = [] if view.in_lobby else of_step(lines)
    if view.over:
        just_ended = journal.just_played and not journal.steps[-2].result
        shown = [*shown[:1], *_last_to_first(view, feats)] if just_ended else []
    return Data(row=journal.head if shown else 0, moments=shown, variety=journal.head)


def _of_step(view: View, lines: list[Line]) -> list[Data]:
    if shown := [moment for line in lines for moment in _of_line(view, line)]:
        moves = [move for line in lines for move in line.values.get("moves", ()) if move.deed]
        shown += _sets(view, moves)
        if view.last_deeds and any(move.source == "bank" for move in moves):
            deeds = [view.deed(code) for code in view.last_deeds]
            shown.append(Data(kind="last_deeds", deeds=deeds, longer=bool(view.game.rules.extra_rounds)))
        if any(isinstance(event, TurnPassed) for event in view.now.journal.steps[-1].events):
            shown += _new_leader(view)
    return shown


def _of_line(view: View, line: Line) -> Iterator[Data]:
    values, kind = line.values, line.kind
    player = view.unbarred(values["player"]) if "player" in values else None
    deed = view.deed(values["deed"]) if "deed" in values else None
    match kind:
        case "rent":
            yield payment(view, kind, values["amount"], player, view.unbarred(values["owner"]))
        case "salary" | "sale":
            yield payment(view, kind, values["amount"], None, player)
        case "chance" if "amount" in values:
            yield payment(view, "chance_fine", values["amount"], player, None)
        case "chance" | "wheel":
            for move in values["moves"]:
                if move.deed:
                    yield Data(
                        kind="bought", how="gift", player=player, deed=view.deed(move.deed), amount=None
                    )
                else:
                    yield payment(view, "pot" if "pot" in values else "prize", move.cash, None, player)
        case "buy" | "auction":
            yield Data(kind="bought", how=kind, player=player, deed=deed, amount=view.money(values["amount"]))
        case "no_bids":
            yield Data(kind="bought", how=kind, player=None, deed=view.deed(values["card"]), amount=None)
        case "crown":
            loser = view.deed(values["from_deed"]) if "from_deed" in values else None
            yield Data(kind=kind, player=player, deed=deed, loser=loser)
        case "jailed":
            yield Data(kind=kind, player=player)
        case "caught_key" | "fine":
            yield Data(
                kind="freed", player=player, fine=view.money(values["amount"]) if kind == "fine" else None
            )
        case "train_stopped":
            yield Data(kind="arrival", player=player, deed=view.deed(values["card"]))
        case "trade":
            seats = values["player"], values["partner"]
            yield Data(kind=kind, sides=[_side(view, seat, values["moves"]) for seat in seats])
        case "bankruptcy":
            yield Data(kind="fresh_start", player=player)
        case _ if kind not in _SHOWN_ELSEWHERE:
            yield of_any_game(view, line, _BANNERS)


def of_any_game(view: TableView, line: Line, banners: Mapping[str, str]) -> Data:
    player = view.unbarred(line.values["player"]) if "player" in line.values else None
    if line.kind != "start":
        picture = _BANNERS_OF_ANY_GAME.get(line.kind) or banners[line.kind]
        return Data(kind="banner", about=line.kind, picture=picture, player=player, line=told(line))
    if player:
        return payment(view, line.kind, line.values["amount"], None, player)
    return Data(kind="opening", players=view.seated)


def payment(
    view: TableView, why: str, amount: int, payer: object, payee: object, line: object = None
) -> Data:
    """The Bank is None."""
    game = view.game
    return Data(
        kind="payment",
        why=why,
        payer=payer,
        payee=payee,
        line=line,
        amount=view.money(amount),
        size=size_of(game, amount),
        coins=pile(game, amount),
    )


def _side(view: View, seat: int, moves: list[Move]) -> Data:
    gets = [view.picture(move.deed) if move.deed else "money-bag" for move in moves if move.to == seat]
    return Data(player=view.unbarred(seat), gets=gets)


def _sets(view: View, moves: list[Move]) -> list[Data]:
    whole = {view.edition.set_mates[str(move.deed)] for move in moves if view.deed(str(move.deed)).whole_set}
    sets = ([view.deed(code) for code in mates] for mates in sorted(whole))
    return [Data(kind="whole_set", player=deeds[0].owner, deeds=deeds) for deeds in sets]


def _new_leader(view: View) -> list[Data]:
    """Not in the first round, when whoever moved last leads."""
    turn = view.game.turn
    now, before = (
        [seat for seat, rank in ranks.items() if rank == 1] for ranks in (turn.ranks, turn.ranks_before)
    )
    if len(now) != 1 or not before or now[0] in before or turn.number <= len(turn.ranks) + 1:
        return []
    return [Data(kind="lead", player=view.unbarred(now[0]), passed=view.unbarred(before[0]))]


def _last_to_first(view: TableView, feats: Feats) -> list[Data]:
    is_a_tie = sum(place.rank == 1 for place in view.result) > 1
    return [
        Data(
            kind="place",
            is_a_tie=is_a_tie,
            pattern=with_currency(view.edition.currency, "\N{HORIZONTAL ELLIPSIS}"),
            **vars(place),
        )
        for place in reversed(places(view, feats))
    ]
