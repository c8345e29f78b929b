"""One moment of any kind of game, for one language: the people whom every region shows, worked out once."""

from abc import ABC, abstractmethod
from functools import cached_property
from types import SimpleNamespace as Data
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from ..game_kind import Result
from ..network.join_code import qr_svg
from ..table.seats import SeatDetails
from ..table.snapshot import Snapshot
from ..tabletop.company import Company
from .history import Line
from .wording import Wording, name_of

__all__ = ["Data", "Person", "Reach", "TableView"]

MOST_NEWS = 6


class Reach(NamedTuple):
    """How phones find the hub."""

    link: str
    typed_address: str
    room_code: str
    online: bool
    moved: bool


class Person(Struct, frozen=True):
    seat: int
    name: str
    colour: str
    picture: str
    selfie: str | None  # its address
    jailed: bool
    cash: int
    money: str


class TableView(ABC):
    hides_balances = False
    takes_turns = False

    def __init__(self, now: Snapshot, reach: Reach) -> None:
        self.now = now
        self.reach = reach
        self.edition = now.game.edition.in_readers_words()
        self.game: Company = now.game
        if self.edition is not now.game.edition:
            players = {
                seat: replace(it, name=name_of(it, now.game.edition)) for seat, it in now.game.players.items()
            }
            self.game = replace(now.game, edition=self.edition, players=players)
        self.money = self.edition.money
        self.wording = Wording(now.game.edition, now.game.players)
        self.in_lobby = now.journal.stage == "lobby"
        self.over = now.journal.stage == "over"
        self.paused = now.journal.paused

    @property
    @abstractmethod
    def setup(self) -> Data:
        """For its `kind`'s macros in templates/kinds."""

    @abstractmethod
    def how_far(self) -> str:
        """At the right end of the finale's chart."""

    def seat(self, seat: int) -> SeatDetails:
        return self.now.seats.get(seat) or SeatDetails()

    def selfie_of(self, member: int | None) -> str | None:
        """Its address."""
        tag = self.now.members[member].selfie if member else None
        return tag and f"/selfie/{member}/{tag}"

    @cached_property
    def people(self) -> dict[int, Person]:
        """By seat, with those who have left."""
        return {seat: self.person(player) for seat, player in self.game.players.items()}

    def person(self, player: Any) -> Person:
        token, selfie = self.edition.token[player.token], self.selfie_of(self.seat(player.seat).member)
        cash, money = (0, "") if self.hides_balances else (player.cash, self.money(player.cash))
        return Person(player.seat, player.name, token.colour, token.picture, selfie, False, cash, money)

    @property
    def seated(self) -> list[Person]:
        return [self.people[player.seat] for player in self.game.seated]

    def unbarred(self, seat: int) -> Person:
        """Only the player is in Jail, and not their deeds or their prizes."""
        person = self.people[seat]
        return replace(person, jailed=False) if person.jailed else person

    @cached_property
    def result(self) -> Result:
        """A finished game keeps the places and totals that it ended with."""
        return self.now.journal.result or self.now.journal.kind.result(self.game)

    @property
    def invitation(self) -> Data:
        reach = self.reach
        return Data(code=Markup(qr_svg(reach.link)), room_code=reach.room_code, address=reach.typed_address)

    @cached_property
    def news(self) -> list[Line]:
        """The lines of the latest step that had any."""
        latest = self.now.journal.history(-MOST_NEWS)
        return [line for line in latest if line.row == latest[-1].row]
