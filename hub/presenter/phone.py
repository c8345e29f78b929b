"""A phone's own regions."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice, takewhile
from typing import Any, get_args

from markupsafe import Markup

from ..engine.decide import open_actions
from ..engine.events import Entry
from ..table.journal import Taken
from ..table.requests import Picture
from .history import CHANGES, Line, told
from .scenes import actor, audience, scene
from .stage import status
from .table import seating
from .table_view import TableView
from .view import Data, View
from .wording import PLAYERS

LATEST_PAYMENTS = 3
LATEST_UNDOS = 12


def card(view: View, seat: int) -> Data:
    return Data(player=view.people[seat], my_turn=_is_asked(view, seat))


def _is_asked(view: View, seat: int) -> bool:
    return audience(view, seat) == view.game.asked


def _has_a_say(view: View, seat: int) -> bool:
    return view.scene in ("trade", "whose_go") and set(open_actions(view.game, seat)) != {"leave"}


def facts(view: View, seat: int) -> Data:
    """What a player would otherwise have to look up at the TV for."""
    game, playing = view.game, view.now.journal.stage == "playing"
    space = view.edition.card[view.edition.board[game.players[seat].place]]
    where = Data(name=space.name, picture=space.picture) if view.board_on_stage else None
    return Data(status=status(view) if playing else None, where=where, dice=game.turn.dice if where else None)


def helps(view: TableView, seat: int) -> Data:
    prefers = view.seat(seat).preferences
    return Data(seat=seat, large_print=prefers.large_print, read_aloud=prefers.read_aloud)


def balance(view: TableView, seat: int) -> Data:
    cash = view.game.players[seat].cash
    return Data(cash=cash, money=view.money(cash), in_lobby=view.in_lobby, game=view.now.game_id)


def deeds(view: View, seat: int) -> Data:
    own = sorted(view.game.deeds_of(seat), key=lambda deed: deed.set)
    sets = [[view.deed(deed.code) for deed in mates] for _, mates in groupby(own, lambda deed: deed.set)]
    return Data(count=len(own), sets=sets)


def controls(view: View, seat: int) -> Data:
    practice = view.now.practice
    can_stop = practice and practice.seat == seat and not practice.verdict and not view.paused
    waiting = view.now.journal.stage == "playing" and not (
        view.paused
        or practice
        or _is_asked(view, seat)
        or _has_a_say(view, seat)
        or view.scene in ("auction", "waiting")
    )
    return Data(
        scene=scene(view),
        me=actor(view, seat),
        can_stop_practice=bool(can_stop),
        waiting=waiting,
        reactions=reactions_offered(view),
        has_deeds=True,
    )


def reactions_offered(view: TableView) -> tuple[str, ...]:
    return () if "reactions" in view.now.switched_off else get_args(Picture)


def table(view: View, seat: int) -> Data:
    if view.scene == "lobby":
        return Data(seating=seating(view), account=None)
    if view.now.timing is not None or view.in_lobby or view.over:
        return Data(seating=None, account=None)
    row = next(row for row in view.standings if row.player.seat == seat)
    latest = [*islice(payments(view, seat, reversed(view.now.journal.steps)), LATEST_PAYMENTS)]

    account = Data(rank=row.rank, of=len(view.standings), total=view.money(row.total), latest=latest)
    return Data(seating=None, account=account, put_right=put_right(view, seat, _is_asked(view, seat)))


def put_right(view: TableView, seat: int, is_asked: bool) -> list[Markup]:
    """Nothing else on a phone would say why its balance has changed.

    Of several in a row, the latest about their own money is told. Whoever is asked has room for no other.
    """
    if not any(map(_puts_right, view.news)):
        return []
    row, latest = view.news[0].row, reversed(view.now.journal.history(-LATEST_UNDOS))
    lines = [*filter(_puts_right, takewhile(lambda line: _puts_right(line) or line.row == row, latest))]
    own = [line for line in lines if _is_about_their_money(line, seat)]
    return [told(line) for line in (own if own or is_asked else lines)[:1]]


def _puts_right(line: Line) -> bool:
    return line.change in CHANGES or line.kind == "correction"


def _is_about_their_money(line: Line, seat: int) -> bool:
    named = any(line.values.get(role) == seat for role in PLAYERS) or "everyone" in line.kind
    return named and not {"amount", "pot", "things"}.isdisjoint(line.values)


def payments(view: TableView, seat: int, steps: Iterable[Taken[Any, Any]]) -> Iterator[Data]:
    """In and out of this Bank card. They come newest first, as the steps do."""
    for step in steps:
        for entry in (event for event in reversed(step.events) if isinstance(event, Entry)):
            ours = [move for move in entry.moves if move.cash and seat in (move.source, move.to)]
            if change := sum(move.cash if move.to == seat else -move.cash for move in ours):
                other = ours[0].source if ours[0].to == seat else ours[0].to
                deed = entry.deed or next((move.deed for move in entry.moves if move.deed), None)
                yield Data(
                    kind=entry.kind,
                    incoming=change > 0,
                    amount=view.money(abs(change)),
                    other=view.people[other].name if isinstance(other, int) else None,
                    deed=deed and view.edition.name_of(deed),
                    account=other if len(ours) == 1 else "everyone",
                )
