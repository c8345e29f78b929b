"""The table, its journal and undo carry a game that has nothing in common with ours."""

from contextlib import closing

import pytest
from msgspec import Struct

from hub.game_kind import GameKind, Place, Progress, Seated, Weight
from hub.refusal import Refusal
from hub.storage.database import Database
from hub.storage.errors import StorageError
from hub.storage.games import Seat
from hub.storage.records import Played
from hub.storage.store import Store
from hub.table.controller import TableKind
from hub.table.kinds import KINDS
from hub.table.saved_games import archive_game, open_table, start_game


class Joined(Struct, tag="joined", tag_field="event"):
    name: str


class Scored(Struct, tag="scored", tag_field="event"):
    name: str


class FirstToThree(GameKind):
    """The state is the points by name."""

    name = "first to three"
    event_type = Joined | Scored
    messages = dict.fromkeys(["Joined", "Scored"], ("%(name)s",))

    def opening(self, seed, last, rematch):
        return [Joined(name) for name in last]

    def decide(self, game, command):
        if self.progress(game).stage == "over":
            raise Refusal("game_over")
        return [command]

    def apply(self, game, events):
        points = dict(game or {})
        for event in events:
            points[event.name] = points.get(event.name, -1) + 1
        return points

    def due(self, game, played_ms):
        return None

    def seated(self, game):
        return {seat: Seated(name, "star") for seat, name in enumerate(game)}

    def progress(self, game):
        return Progress({0: "lobby", 3: "over"}.get(max(game.values()), "playing"), sum(game.values()))

    def changes_prompt(self, events):
        return False

    def undone_with_previous(self, before, last, events):
        return False

    def weight(self, event):
        return Weight.NEWS

    def describe(self, event, game):
        return type(event).__name__, {"name": event.name}

    def result(self, game):
        return tuple(
            Place(seat, 1 if total == 3 else 2, total, {}) for seat, total in enumerate(game.values())
        )

    def statement(self, game, events, result):
        return {"events": len([*events]), "totals": [place.total for place in result]}


@pytest.fixture
def store(tmp_path):
    with closing(Database.open(tmp_path)) as database:
        store = Store(database)
        store.games.append(
            store.games.create(FirstToThree.name), FirstToThree.event_type, 0, None, Played((Joined("Ada"),))
        )
        yield store


def test_another_kind_of_game_is_played_undone_saved_and_rematched(store, monkeypatch):
    monkeypatch.setitem(KINDS, FirstToThree.name, TableKind(FirstToThree(), controller=None))
    table = open_table(store, 1, lambda: 0)
    table.seat(Joined("Ben"), Seat("bens"))
    for name in "Ben", "Ada", "Ben", "Ada", "Ada":
        table.play(Scored(name))
    table.undo()
    table.play(Scored("Ben"))
    archive_game(store, table)

    again = open_table(store, 1, lambda: 0)
    assert ([place.rank for place in again.journal.result], again.seat_of("bens")) == ([2, 1], 1)
    assert again.journal.statement() == {"events": 7, "totals": [2, 3]}
    assert [(line.change, line.values["name"]) for line in again.journal.history(-2)] == [
        ("undid", "Ada"),
        ("played", "Ben"),
    ]
    assert (store.games.saved()[1].names, store.games.saved()[1].finished) == (("Ada", "Ben"), True)
    rematch = open_table(store, start_game(store, 0, again, rematch=True), lambda: 0)
    assert (rematch.game, rematch.seat_of("bens")) == ({"Ada": 0, "Ben": 0}, 1)


def test_a_game_of_an_unknown_kind_is_not_opened_as_ours(store):
    with pytest.raises(StorageError):
        open_table(store, 1, lambda: 0)
