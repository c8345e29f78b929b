"""The scene: what everyone sees of the open question, and what each player can do about it."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import asdict

from ..engine import cards, phases as p
from ..engine.decide import open_actions
from ..engine.rules.crowns import must_steal
from ..engine.rules.debt import can_raise
from ..engine.rules.trade import trade_moves
from ..minigames import RUNS, run_for
from ..minigames.run import Run, Wave
from . import helps
from .awards import feats_of
from .coins import size_of
from .effects import effects_of
from .finale import finale
from .table_view import TableView
from .view import Data, DeedShown, View

Details = dict[str, object]


def scene(view: View, you: int | None = None) -> Data:
    """For the stage and whoever only watches, or else for a seat that it speaks to."""
    if you is not None:
        return Data(**vars(scene(view)) | {"you": you, "mine": you == view.game.turn.seat})
    if view.scene_shown is None:
        game, practice = view.game, view.now.practice
        if view.paused:
            details: Details = {}
        elif practice and practice.verdict:
            details = _minigame(view, RUNS[practice.minigame]) | {"verdict": asdict(practice.verdict)}
        else:
            details = _details(view)
        view.scene_shown = Data(
            name=view.scene,
            you=None,
            mine=False,
            variety=game.turn.number + view.now.game_id,
            player=view.people.get(game.turn.seat),
            asked=view.people.get(game.asked),
            practising=practice.seat if practice else None,
            screen_board=game.rules.screen_board,
            card_would=view.card_would,
            **details,
        )
    return view.scene_shown


def audience(view: View, seat: int | None) -> int | None:
    """The seat if the scene speaks to it. All others share one."""
    game = view.game
    if view.in_lobby or view.over or view.paused or isinstance(game.phase, p.Auction):
        return None
    concerned = game.turn.seat, *(getattr(game.phase, role, None) for role in ("creditor", "partner", "seat"))
    return seat if seat in concerned else None


def actor(view: View, seat: int) -> Data:
    """The player whom a set of controls acts for."""
    return actor_who_can(view, seat, open_actions(view.game, seat), hand=helps.hand(view, seat))


def actor_who_can(view: TableView, seat: int, actions: Iterable[str], **more: object) -> Data:
    person, kind = view.people[seat], run_for(view.game.phase)
    return Data(
        seat=seat,
        name=person.name,
        has_selfie=bool(person.selfie),
        can=tuple(actions),
        pad=kind and kind.pad(view.game, seat),
        aids=helps.aids(view, seat),
        sum=helps.sum_shown(view, seat),
        **more,
    )


def lobby(view: TableView) -> Details:
    return {"invitation": view.invitation, "setup": view.setup, "lesson": bool(view.now.lesson_since)}


def choices(view: View, seat: int, action: str) -> Data | None:
    """What that action leaves to pick, if it is open."""
    if not (bounds := open_actions(view.game, seat).get(action)):
        return None
    return Data(
        deeds=[view.deed(code) for code in bounds.deeds], cash=bounds.cash, money=view.money(bounds.cash)
    )


def _deed(view: View, code: str | None) -> DeedShown | None:
    return view.deed(code) if code else None


def _details(view: View) -> Details:
    game, money = view.game, view.money
    match phase := game.phase:
        case p.Lobby():
            return lobby(view)
        case p.Scoreboard() | p.Waiting():
            return {}
        case p.Rolling() | p.Jumping():
            return {"dice": game.turn.dice}
        case p.Offer(deed):
            return {"deed": view.deed(deed), "left": money(game.player.cash - game.edition.deed[deed].price)}
        case p.OwnDeed(deed) | p.TrainStopped(deed):
            return {"deed": view.deed(deed)}
        case p.Due():
            return _due(view, phase)
        case p.Reward(kind, cash, prize, text):
            pot = game.pot if kind == "wheel" else 0
            return {
                "kind": kind,
                "amount": money(cash),
                "deed": _deed(view, prize),
                "picture": view.picture(cards.CHANCE),
                "text": _chance_text(view, text),
                "pot": money(pot) if pot else None,
                "left": money(game.player.cash + cash + pot),
            }
        case p.Crowning(stolen_from):
            return {
                "picture": view.picture(cards.CROWN),
                "stealing": must_steal(game, phase),
                "stolen_from": _deed(view, stolen_from),
                "choices": _crown_choices(view),
            }
        case p.Ready(minigame, lot):
            return _about(view, RUNS[minigame]) | {"deed": _deed(view, lot)}
        case p.Auction() | p.Playing() | p.Spinning():
            run = run_for(phase)
            assert run
            return _minigame(view, run)
        case p.Trade():
            return _trade(view, phase)
        case p.WhoseGo() | p.WhichGo() | p.GoAgain():
            last = None if game.turn.last_seat is None else view.people[game.turn.last_seat]
            return {"picture": view.picture(cards.GO), "salary": money(game.edition.salary), "last": last}
        case p.Over():
            return finale(view, feats_of(view))
    assert_never(phase)


def _chance_text(view: View, stored: str) -> str:
    cards = zip(view.now.box.chance, view.edition.chance, strict=True)
    return next((read.text for card, read in cards if card.text == stored), stored)


def _due(view: View, due: p.Due) -> Details:
    game = view.game
    short = due.amount - game.player.cash
    return {
        "kind": due.kind,
        "amount": None if view.rent_to_work_out else view.money(due.amount),
        "owner": view.people[due.creditor] if isinstance(due.creditor, int) else None,
        "deed": _deed(view, due.deed),
        "picture": view.picture(cards.CHANCE) if due.kind == "chance" else "locked",
        "text": _chance_text(view, due.text),
        "left": view.money(max(-short, 0)),
        "steep": size_of(game, due.amount) == "huge",
        "short": view.money(short) if short > 0 else None,
        "bankrupt": not can_raise(game, due.amount),
        "penniless": short > 0 and not can_raise(game, 1),
        "choices": choices(view, game.asked, "sell") if due.selling else None,
    }


def _crown_choices(view: View) -> list[Data]:
    """Each deed with the rent that it would have, so that one tap is enough."""
    offered = choices(view, view.game.asked, "crown")
    return [
        Data(
            deed=it,
            after=view.money(view.edition.deed[it.code].rent(whole_set=it.whole_set, crowned=not it.crowned)),
        )
        for it in (offered.deeds if offered else ())
    ]


def _trade(view: View, trade: p.Trade) -> Details:
    def side(seat: int, lot: p.Lot | None) -> Data:
        deeds = [view.deed(code) for code in lot.deeds] if lot else []
        cash = view.money(lot.cash) if lot and lot.cash else None
        return Data(player=view.people[seat], thinking=not lot, deeds=deeds, cash=cash)

    return {
        "sides": [side(view.game.turn.seat, trade.offer), side(trade.partner, trade.answer)],
        "effects": trade.answer and effects_of(view, trade_moves(view.game, trade)),
        "choices": choices(view, trade.partner, "answer_trade"),
    }


def _about(view: View, run: type[Run]) -> Details:
    picture = view.picture(run.space) if run.space else run.picture
    return {"minigame": run.name, "picture": picture, "by_motion": run.by_motion, "waved": Wave in run.inputs}


def _minigame(view: View, run: type[Run]) -> Details:
    game = view.game
    playing = [player.seat for player in game.seated] if run.for_everyone else [game.turn.seat]
    lot = view.deed(game.phase.deed) if isinstance(game.phase, p.Auction) else None
    return _about(view, run) | running(view, run, playing) | {"deeds": view.deeds, "lot": lot}


def running(view: TableView, run: type[Run], playing: Iterable[int]) -> Details:
    return {
        "minigame": run.name,
        "timing": view.now.timing,
        "unseen": view.now.unseen,
        "by_card": any(view.seat(seat).by_card for seat in playing),
        "people": view.people,
        **run.scenery(view.game),
    }
