"""A bank's regions, on the stage, the host screen and phones."""

from ...bank.payments import needs_the_host
from .. import host, phone, stage
from ..history import told
from ..table import seating
from ..table_view import Data
from .scenes import actor, answering_at_the_laptop, asking, has_a_question, scene
from .view import BankView

MOST_APPROVALS_SHOWN = 2


def styles(view: BankView) -> Data:
    return Data()


def news(view: BankView) -> Data:
    return Data(lines=[told(line) for line in view.news], chores=[], turn_of=None)


def status(view: BankView) -> Data:
    return Data(over=view.over, pot=view.money(view.game.pot) if view.game.pot else None)


def facts(view: BankView) -> Data:
    return status(view)


def standings(view: BankView) -> Data:
    """With hidden balances they are in seating order, since a rank would tell."""
    if view.in_lobby:
        return seating(view)
    ranks = {} if view.hides_balances else {place.seat: place.rank for place in view.result}
    best = max([1, *(player.cash for player in view.seated)])
    rows = [
        Data(
            player=player,
            turn=None,
            rank=ranks.get(player.seat),
            share=round(100 * player.cash / best),
            climbed=0,
            away=player.seat in view.now.away,
            out=player.seat in view.game.out,
            deeds=None,
            total="",
            worth=player.cash,
        )
        for player in sorted(view.seated, key=lambda player: ranks.get(player.seat, 0))
    ]
    return Data(in_lobby=False, game=view.now.game_id, rows=rows)


def banker(view: BankView) -> Data:
    return stage.banker_at(view, scene(view), tense=view.scene == "auction")


def reading(view: BankView) -> Data:
    if (seat := _first_asked(view)) is None or not stage.needs_reading(view, seat):
        return Data(scene=None)
    return Data(scene=scene(view, seat), me=actor(view, seat), again=view.now.read_again)


def _first_asked(view: BankView) -> int | None:
    asked = [player.seat for player in view.playing if has_a_question(view, player.seat)]
    return min(asked, key=lambda seat: not stage.needs_reading(view, seat), default=None)


def their_line(view: BankView) -> Data:
    return Data(scene=scene(view))


def language_of_the_asked(view: BankView) -> str | None:
    seat = _first_asked(view)
    return None if seat is None else view.seat(seat).preferences.language


def host_controls(view: BankView) -> Data:
    """Those at the laptop bid side by side, and answer one at a time."""
    if view.scene == "auction":
        seats = [player.seat for player in view.playing if host.at_the_laptop(view, player.seat)]
    else:
        seats = [] if (seat := answering_at_the_laptop(view)) is None else [seat]
    actors = [actor(view, seat, with_parties=False) for seat in seats]
    for me in actors:
        if view.hides_balances and me.pad and me.pad["refused"] == "bid_above_cash":
            me.pad["refused"] = None  # a greyed button would tell the table what they have
    around = host.controls_around(view, scene(view), actors)
    return Data(**vars(around), players=view.playing if view.scene == "banking" else [])


def questions(view: BankView) -> Data:
    asks = [ask for ask in view.game.asks if needs_the_host(ask)][:MOST_APPROVALS_SHOWN]
    approvals = [Data(id=ask.id, cash=ask.cash, line=asking(view, ask)) for ask in asks]
    return Data(**vars(host.questions(view)), approvals=approvals)


def card(view: BankView, seat: int) -> Data:
    return Data(player=view.people[seat], my_turn=has_a_question(view, seat))


def phone_controls(view: BankView, seat: int) -> Data:
    watching = seat in view.game.out and not view.over
    return Data(
        scene=Data(name="paused") if watching else scene(view, seat),  # which has no buttons
        me=actor(view, seat),
        can_stop_practice=False,
        waiting=watching,
        reactions=phone.reactions_offered(view),
        has_deeds=False,
    )


def table(view: BankView, seat: int) -> Data:
    shown = view.scene in ("banking", "paused") and not (view.in_lobby or view.hides_balances)
    return Data(
        seating=seating(view) if view.scene == "lobby" else None,
        put_right=phone.put_right(view, seat, has_a_question(view, seat)) if view.scene == "banking" else [],
        others=[player for player in view.playing if shown and player.seat != seat],
    )
