"""A bank's scene, and each player's buttons. No button shows a balance, so others' payments leave them be."""

from itertools import pairwise

from markupsafe import Markup

from ...bank import history
from ...bank.events import AskRefused
from ...bank.plain_bank import RULEBOOK
from ...bank.state import Ask, Bank, Party
from ...minigames import RUNS
from ...table.bank_steward import ask_of
from ...table.journal import HistoryLine
from ...words import phrase
from ..finale import finale
from ..history import told
from ..host import at_the_laptop
from ..phone import payments
from ..scenes import Details, actor_who_can, lobby, running
from ..table_view import Data
from .awards import feats_of
from .view import BankView

LATEST_LINES = 4


def scene(view: BankView, you: int | None = None) -> Data:
    return Data(
        name=view.scene,
        you=you,
        mine=False,
        variety=view.now.game_id,
        player=None,
        practising=None,
        card_would=None,
        **_details(view, you),
    )


def audience(view: BankView, seat: int | None) -> int | None:
    return seat if view.scene == "banking" else None


def _details(view: BankView, you: int | None) -> Details:
    match view.scene:
        case "lobby":
            return lobby(view)
        case "auction":
            return running(view, RUNS["auction"], [player.seat for player in view.playing]) | {"lot": None}
        case "over":
            return finale(view, feats_of(view))
        case "banking" if you is not None:
            return {"news": _own_news(view, you)}
        case "banking":
            lines = [told(line) for line in reversed(view.now.journal.history(-LATEST_LINES))]
            return {"ask": _open_question(view), "lines": lines}
    return {}


def asking(view: BankView, ask: Ask) -> Markup:
    return told(HistoryLine(0, "played", *history.asking(ask), view.game))


def answering_at_the_laptop(view: BankView) -> int | None:
    seats = (player.seat for player in view.playing if at_the_laptop(view, player.seat))
    return next((seat for seat in seats if has_a_question(view, seat)), None)


def _open_question(view: BankView) -> Data | None:
    """The one that the laptop's buttons answer, since they stand under it, or else the oldest."""
    seat = answering_at_the_laptop(view)
    if seat is not None and (draft := view.now.drafts.get(seat)):
        about_to = phrase("%(player)s is about to pay %(amount)s")
        if draft.change > 0:
            about_to = phrase("%(player)s is about to get %(amount)s")
        line = view.wording.html(about_to, {"player": seat, "amount": abs(draft.change)})
        return Data(line=line, asker=view.people[seat], players=[])
    if not (ask := next(iter(view.game.asks), None) if seat is None else ask_of(view.game, seat)):
        return None
    players = [
        Data(player=view.party(it), agreed=it in ask.agreed) for it in ask.payers if len(ask.payers) > 1
    ]
    return Data(line=asking(view, ask), asker=view.people[ask.asker], players=players)


def _own_news(view: BankView, seat: int) -> Data:
    """The one thing that its owner most needs to know."""

    def news(kind: str, party: Party, cash: int = 0) -> Data:
        return Data(kind=kind, party=view.party(party), amount=view.money(cash))

    bank = view.game
    if seat in bank.out:
        return news("out", seat)
    if draft := view.now.drafts.get(seat):
        return news(
            "paying" if draft.change < 0 else "collecting",
            getattr(draft.command, "party", "bank"),
            abs(draft.change),
        )
    if ask := ask_of(bank, seat):
        last = next(payments(view, seat, reversed(view.now.journal.steps)), None)
        same = ask.asker, view.money(ask.cash), False
        # A request can cross with the very payment that it asks for.
        is_repeat = last and (last.account, last.amount, last.incoming) == same
        return news("asked_again" if is_repeat else "asked", ask.asker, ask.cash)
    for ask in reversed(bank.asks):
        if seat == ask.asker:
            return news("waiting", _payer(ask), ask.cash)
        if seat in ask.agreed:
            return news("agreed", ask.asker)
    for step, before in pairwise(reversed(view.now.journal.steps)):
        if latest := next(payments(view, seat, [step]), None):
            kinds = ("paid_to", "paid_by") if latest.other else ("paid", "got")
            return Data(kind=kinds[latest.incoming], party=view.party(latest.account), amount=latest.amount)
        if ask := _dropped(before.game, step.game, seat):
            by = step.events[0].by if isinstance(step.events[0], AskRefused) else None
            if seat == ask.asker:
                return news("called_off" if by in (None, seat) else "refused", _payer(ask), ask.cash)
            return news("said_no" if by == seat else "called_off", ask.asker, ask.cash)
    return news("got", "bank", view.edition.start_cash)


def _payer(ask: Ask) -> Party:
    return "everyone" if len(ask.payers) > 1 else ask.payers[0]


def _dropped(before: Bank, after: Bank, seat: int) -> Ask | None:
    """A request of or to this seat that the step between them closed."""
    still_open = {ask.id for ask in after.asks}
    return next(
        (it for it in before.asks if it.id not in still_open and seat in (it.asker, *it.payers)), None
    )


def parties(view: BankView, seat: int) -> list[Data]:
    others: list[Party] = [player.seat for player in view.playing if player.seat != seat]
    everyone: list[Party] = ["everyone"] if len(others) > 1 else []
    return [Data(id=it, player=view.party(it)) for it in (*others, "bank", "pot", *everyone)]


def actor(view: BankView, seat: int, with_parties: bool = True) -> Data:
    bank, draft, ask = view.game, view.now.drafts.get(seat), ask_of(view.game, seat)
    actions = RULEBOOK.open_actions(bank, seat)
    return actor_who_can(
        view,
        seat,
        actions,
        hand=None,
        parties=parties(view, seat) if with_parties and "send" in actions else [],
        salary=view.money(view.edition.salary),
        ask=ask and Data(id=ask.id, cash=ask.cash, amount=view.money(ask.cash)),
        own_ask=next((it.id for it in reversed(bank.asks) if it.asker == seat), None),
        draft=draft and Data(change=draft.change, amount=view.money(abs(draft.change))),
    )


def has_a_question(view: BankView, seat: int) -> bool:
    return view.scene == "banking" and bool(seat in view.now.drafts or ask_of(view.game, seat))
