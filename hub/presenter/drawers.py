"""The host's drawers. Each gives the values for the template of its name in templates/host."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from datetime import datetime

from msgspec.structs import asdict

from ..bank.plain_bank import PLAIN_BANK
from ..scanner.look import FACE_TYPE
from ..storage.games import DAMAGED, Summary
from ..storage.taught import Showing
from ..words import locale
from .family import everyone, unseated
from .joining import token_choices
from .table_view import TableView
from .view import Data, View
from .wording import Wording, html_list, isolated

Query = Mapping[str, str]
Values = dict[str, object]

GAMES_PAGE = 20
TIME_LIMITS = 0, 15, 20, 30, 45, 60, 90, 120
EXTRA_ROUNDS = 0, 1, 2, 3, 5, 8, 12


def _in_use(view: TableView) -> bool:
    """Whether anyone would lose their place if another game took the table."""
    return bool(view.game.seated) and not view.over


def menu(view: TableView, _: Query) -> Values:
    return {
        "stage": view.now.journal.stage,
        "setup": view.setup,
        "hidden": view.hides_balances,
        "in_use": _in_use(view),
    }


def sound(view: TableView, _: Query) -> Values:
    return {"switched_off": sorted(view.now.switched_off)}


def language(view: TableView, _: Query) -> Values:
    return {}


def add_player(view: TableView, _: Query) -> Values:
    return {
        "tokens": token_choices(view, view.game.free_tokens, None),
        "family": unseated(view),
        "setup": view.setup,
    }


def players(view: TableView, _: Query) -> Values:
    rows = [
        Data(
            player=view.people[it.seat],
            computer=bool(it.computer),
            prefers=asdict(view.seat(it.seat).preferences),
            practises_here=view.in_lobby and not it.computer and not view.seat(it.seat).phone,
        )
        for it in view.game.seated
    ]
    return {"rows": rows, "minigames": view.setup.minigames}


def family(view: TableView, _: Query) -> Values:
    return {"family": everyone(view)}


def house_rules(view: View, _: Query) -> Values:
    return {
        "rules": asdict(view.game.rules),
        "time_limits": TIME_LIMITS,
        "extra_rounds": EXTRA_ROUNDS,
        "edition": view.edition.name,
    }


def corrections(view: View, query: Query) -> Values:
    deed = view.edition.deed.get(query.get("deed", ""))
    return {
        "in_lobby": view.in_lobby,
        "players": view.seated,
        "deeds": [*view.deeds.values()],
        "deed": deed and view.deeds[deed.code],
        "amounts": deed and Data(price=deed.price, base_rent=deed.base_rent),
    }


def picture_address(picture: bytes | None) -> str | None:
    return f"data:{FACE_TYPE};base64,{b64encode(picture).decode()}" if picture else None


def teach_unknown(view: TableView, query: Query) -> Values:
    about, box = query.get("about", ""), view.now.box.in_readers_words()
    showing = view.now.unknown_cards.get(about, Showing())
    return {
        "about": about,
        "taken": picture_address(showing.picture),
        "alike": showing.alike and html_list([Wording(box).card(code) for code in showing.alike]),
        "cards": [
            Data(code=code, name=box.card[code].name, picture=box.card[code].picture) for code in box.cards
        ],
    }


OF_ANY_GAME: dict[str, Callable[..., Values]] = {
    it.__name__: it for it in (menu, sound, language, add_player, players, family, teach_unknown)
}
DRAWERS = OF_ANY_GAME | {"house_rules": house_rules, "corrections": corrections}


def _day(at_ms: int) -> str:
    from babel.dates import format_date, format_time  # late: the first page needs no date

    at = datetime.fromtimestamp(at_ms / 1000)
    return f"{format_date(at, 'medium', locale())} {format_time(at, 'short', locale=locale())}"


def _winners(game: Summary) -> Data | None:
    names = [isolated(place.name) for place in game.places if place.rank == 1]
    return Data(names=html_list(names), count=len(names)) if names else None


def saved_games(view: TableView, saved: Mapping[int, Summary], before: int | None) -> Values:
    """A page of them, newest first."""
    ids = [id for id in saved if id != view.now.game_id and (before is None or id < before)]

    games = [
        Data(
            id=id,
            players=[*zip(game.names, game.pictures, strict=True)],
            day=_day(game.last_played),
            turn=game.turn,
            is_a_bank=game.kind == PLAIN_BANK.name,
            is_damaged=game == DAMAGED,
            finished=game.finished,
            winners=_winners(game),
        )
        for id, game in ((id, saved[id]) for id in ids[:GAMES_PAGE])
    ]
    earlier = games[-1].id if len(ids) > GAMES_PAGE else None
    return {"games": games, "first": before is None, "earlier": earlier, "in_use": _in_use(view)}
