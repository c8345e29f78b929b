"""A bank's scene, and each player's buttons. No button shows a balance, so others' payments leave them be."""

from itertools import pairwise

from markupsafe import Markup

from ...bank import history
from ...bank.events import AskRefused
from ...bank.plain_bank import RULEBOOK
from ...bank.state import Ask, Party
from ...minigames import RUNS
from ...table.bank_steward import ask_of
from ...table.journal import HistoryLine
from ..finale import finale
from ..history import told
from ..phone import payments
from ..scenes import Details, actor_who_can, lobby, running
from ..table_view import Data
from .awards import feats_of
from .view import BankView

LATEST_LINES = 4
STEPS_BACK = 20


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
            ask = next(iter(view.game.asks), None)
            lines = [told(line) for line in reversed(view.now.journal.history(-LATEST_LINES))]
            return {"ask": ask and _ask_shown(view, ask), "lines": lines}
    return {}


def asking(view: BankView, ask: Ask) -> Markup:
    return told(HistoryLine(0, "played", *history.asking(ask), view.game))


def _ask_shown(view: BankView, ask: Ask) -> Data:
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
        return news("asked", ask.asker, ask.cash)
    for ask in reversed(bank.asks):
        if seat == ask.asker:
            return news("waiting", _payer(ask), ask.cash)
        if seat in ask.agreed:
            return news("agreed", ask.asker)
    if refused := _just_refused(view, seat):
        return news("refused", _payer(refused), refused.cash)
    if not (latest := next(payments(view, seat), None)):
        return news("got", "bank", view.edition.start_cash)
    kinds = ("paid_to", "paid_by") if latest.other else ("paid", "got")
    return Data(kind=kinds[latest.incoming], party=view.party(latest.account), amount=latest.amount)


def _payer(ask: Ask) -> Party:
    return "everyone" if len(ask.payers) > 1 else ask.payers[0]


def _just_refused(view: BankView, seat: int) -> Ask | None:
    """Since their cash last changed."""
    steps = view.now.journal.steps[-STEPS_BACK:]
    for before, step in reversed([*pairwise(steps)]):
        if seat not in before.game.players or before.game.players[seat].cash != step.game.players[seat].cash:
            return None
        if isinstance(event := step.events[0], AskRefused) and event.ask.asker == seat:
            return None if event.by == seat else event.ask
    return None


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
