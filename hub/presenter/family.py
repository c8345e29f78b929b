"""The people whom the hub remembers, and their hall of fame."""

from ..game_kind import Feat
from ..table.hall_of_fame import Hall
from ..words import figures, phrase, say, with_currency
from .table_view import Data, Person, TableView

RECORDS = {
    "total": ("gem-stone", phrase("Richest finish")),
    "rent": ("money-bag", phrase("Biggest rent")),
    "deeds": ("house", phrase("Most deeds")),
    "streak": ("rocket", phrase("Most wins in a row")),
    "sums": ("show/abacus", phrase("Most sums in a game")),
}


def member(view: TableView, id: int) -> Data:
    it = view.now.members[id]
    token = view.edition.token.get(it.token) or view.edition.tokens[0]
    player = Person(-1, it.name, token.colour, token.picture, view.selfie_of(id), False, 0, "")
    return Data(id=id, player=player, champion=id in view.now.champions)


def everyone(view: TableView) -> list[Data]:
    members = view.now.members
    return [member(view, id) for id in sorted(members, key=lambda id: members[id].name.casefold())]


def unseated(view: TableView) -> list[Data]:
    seated = {view.seat(player.seat).member for player in view.game.seated}
    return [it for it in everyone(view) if it.id not in seated]


def _figure(feat: Feat) -> str:
    return with_currency(feat.currency or "", figures(feat.amount))


def hall_shown(view: TableView, hall: Hall) -> dict[str, object]:
    return {
        "careers": [
            Data(**vars(member(view, id)), **career._asdict()) for id, career in hall.careers.items()
        ],
        "records": [
            Data(
                picture=picture,
                title=say(title),
                figure=_figure(it.feat),
                holder=view.now.members[it.member].name,
            )
            for name, (picture, title) in RECORDS.items()
            if (it := hall.records.get(name))
        ],
    }
