"""Starting games, opening saved ones, and archiving them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ..game_kind import GameKind
from ..games.shared.apply import changed
from ..games.shared.commands import Join
from ..games.shared.events import AnyEvent
from ..games.shared.names import numbered
from ..games.shared.state import GameState
from ..refusal import Refusal
from ..storage.errors import StorageError
from ..storage.games import DAMAGED, Finish, Seat, Summary
from ..storage.records import Played
from ..storage.store import Store
from .kinds import DEFAULT_KIND, KINDS, latest_game
from .luck import fresh_seed
from .table import AnyTable, Table

AnyKind = GameKind[GameState, AnyEvent]


def open_table(store: Store, id: int, clock: Callable[[], float]) -> AnyTable:
    with store.database.reading():
        kind = KINDS[store.games.kind_of(id)].rules
    return Table(kind, store, id, clock)


def start_game(store: Store, now: float, last: AnyTable | None = None, rematch: bool = False) -> int:
    """A new lobby like the last game's. A rematch keeps its people and their phones too."""
    kind = last.kind if last else DEFAULT_KIND.rules
    game = store.editions.as_last_saved(_with_todays_names(store, last)) if last else None
    events = kind.opening(fresh_seed(), game, rematch)
    return _create(store, now, kind, events, last if rematch else None)


def change_kind(store: Store, now: float, table: AnyTable, kind: AnyKind) -> int:
    """A lobby like the last of that kind, with the players of this table."""
    last = store.editions.as_last_saved(latest_game(store, kind))
    # A lobby that was only switched away from comes back as a rematch does, with its house rules.
    comes_back = last is not None and kind.progress(last).stage == "lobby"
    events = [*kind.opening(fresh_seed(), last and replace(last, order=()), comes_back)]
    players = _with_todays_names(store, table).seated
    for player in players:
        game = kind.apply(None, events)
        if not game.free_tokens:
            raise Refusal("too_many_players", most=len(game.seated))
        spare = next((it for it in game.free_tokens if all(it != other.token for other in players)), "")
        token = player.token if player.token in game.free_tokens else spare
        events += kind.decide(game, Join(player.name, token, player.computer))
    return _create(store, now, kind, events, table)


def _with_todays_names(store: Store, table: AnyTable) -> GameState:
    """Its game, as the next one should seat it. A saved game keeps the names that it was played under."""
    game, names = table.game, {seat: it.name for seat, it in table.seated.items()}
    todays = {seat: store.members.all[id].name for seat in names if (id := table.seats[seat].member)}
    taken = [name for seat, name in names.items() if todays.get(seat, name) == name]
    for seat, name in todays.items():
        if name != names[seat]:
            taken.append(numbered(name, taken))
            game = changed(game, seat, name=taken[-1])
    return game


def _create(
    store: Store, now: float, kind: AnyKind, events: Sequence[AnyEvent], last: AnyTable | None
) -> int:
    """With the people of `last`. Anyone who was forgotten there and plays on is remembered afresh."""
    with store.database.writing():
        id = store.games.create(kind.name)
        if last:
            for seat, (was, who) in enumerate(last.seated.items()):
                it = last.seats[was]
                member = None if who.is_computer else it.member or last.seats.remember(who, it.phone)
                store.games.save_seat(id, seat, Seat(it.phone, it.by_card, member))
        store.games.append(id, kind.event_type, int(now), None, Played(tuple(events)))
    return id


def archive_game(store: Store, table: AnyTable) -> None:
    """Adds it to Saved games. A lobby with nobody in it is deleted instead."""
    if table.seated or table.journal.stage != "lobby":
        store.games.save_summary(table.id, summary_of(table))
    else:
        store.games.delete(table.id)


def summarize_old_games(store: Store) -> None:
    """Format 1's summaries have no kind, places or feats, and working those out takes the rules."""
    if old := [id for id, summary in store.games.saved().items() if not summary.kind and summary != DAMAGED]:
        with suppress(Refusal), store.database.writing():  # with a full disk, the next start does it
            for id in old:
                with suppress(StorageError):  # a damaged game says so when it is opened
                    store.games.save_summary(id, summary_of(open_table(store, id, lambda: 0)))


def summary_of(table: AnyTable) -> Summary:
    kind, game, journal = table.kind, table.game, table.journal
    seated, result = kind.seated(game), journal.result or ()
    feats = kind.feats(game, journal.events(), result) if len(result) > 1 else None
    return Summary(
        names=tuple(player.name for player in seated.values()),
        pictures=tuple(player.picture for player in seated.values()),
        turn=kind.progress(game).turn,
        finished=journal.stage == "over",
        last_played=journal.last_at,
        kind=kind.name,
        places=tuple(
            Finish(it.seat, seated[it.seat].name, it.rank, (feats or {}).get(it.seat, {})) for it in result
        ),
        ended=None if feats is None else journal.ended_at,
    )
