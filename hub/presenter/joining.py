"""The join form, on a phone and at the laptop."""

from ..minigames import RUNS
from .family import everyone, unseated
from .table_view import Data, TableView


def token_choices(view: TableView, free: list[str], wanted: str | None) -> list[Data]:
    """Empty at a full table."""
    chosen = wanted if wanted in free else next(iter(free), None)
    return [
        Data(
            code=it.code,
            name=it.name,
            picture=it.picture,
            colour=it.colour,
            free=it.code in free,
            chosen=it.code == chosen,
        )
        for it in (view.edition.tokens if free else ())
    ]


def join_form(view: TableView, free: list[str], token: str | None, phone: str) -> dict[str, object]:
    """At a finished game it is the form for the next one, where nobody sits yet."""
    family, seated = (everyone(view), ()) if view.over else (unseated(view), view.game.seated)
    members = view.now.members
    return {
        "own": [it for it in family if members[it.id].phone == phone],
        "family": [it for it in family if members[it.id].phone != phone],
        "people": [view.people[player.seat] for player in seated if not player.computer],
        "in_lobby": view.in_lobby or view.over,
        "minigames": [*RUNS],
        "pictures": [it.picture for it in (*view.seated, *view.setup.minigames)] if view.in_lobby else [],
        "room_code": view.reach.room_code,
        "tokens": token_choices(view, free, token),
    }
