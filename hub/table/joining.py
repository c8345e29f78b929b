"""Phones that ask to come in. In the lobby they sit down; later, or for a taken seat, the host decides.

At a finished game they wait for the next.
"""

import secrets
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..engine.commands import Join
from ..engine.phases import Lobby
from ..refusal import Refusal
from ..storage.family import Preferences
from ..storage.games import Seat
from ..storage.store import Store
from ..tabletop.names import LONGEST_PLAYER_NAME, same_name, tidy_name
from .handover import hand_over_seat
from .presence import Presence
from .saved_games import AnyTable

MOST_KNOCKS = 12


class Tongue(NamedTuple):
    """A phone's language. A person's own stands, unless another was chosen at the door."""

    language: str | None = None
    chosen: bool = False


UNKNOWN = Tongue()


class Knock(Struct, frozen=True):
    id: str
    wish: Join | int  # a new seat, or the number of one that is theirs
    tongue: Tongue


class Joining:
    def __init__(self, table: AnyTable, store: Store) -> None:
        # All by phone.
        self.knocks: dict[str, Knock] = {}
        self.news: dict[str, Literal["turned_down", "seat_moved"]] = {}  # why it has no seat
        self._offers: dict[str, str] = {}
        self._table = table
        self._store = store

    @property
    def is_for_the_next_game(self) -> bool:
        return self._table.journal.stage == "over"

    @property
    def free_tokens(self) -> list[str]:
        game = self._table.game
        return [*game.edition.token] if self.is_for_the_next_game else game.free_tokens

    def offer_token(self, phone: str) -> str | None:
        """Phones that fill in the form at the same time are each offered another."""
        free = self.free_tokens
        offered = self._offers.pop(phone, None)
        if offered not in free:
            offered = min(free, key=[*self._offers.values()].count, default=None)
        if offered:
            self._offers = dict([*self._offers.items(), (phone, offered)][-MOST_KNOCKS:])
        return offered

    def join(self, phone: str, join: Join, tongue: Tongue = UNKNOWN) -> None:
        """A token that was only offered gives way to any other."""
        game = self._table.game
        join = self._with_a_free_token(join) if join.token == self._offers.get(phone) else join
        if isinstance(game.phase, Lobby):
            self._table.seat(join, Seat(phone, preferences=Preferences(language=tongue.language)))
            self._speak(phone, tongue)
        elif self.is_for_the_next_game:
            name = tidy_name(join.name, LONGEST_PLAYER_NAME)
            # If the ending is undone, their old seat is the one that they need.
            seat = self._seat_called(name)
            self._knock(phone, Join(name, join.token) if seat is None else seat, tongue)
        else:
            kind = self._table.kind
            joined = kind.apply(game, kind.decide(game, join)).seated[-1]
            waiting = (knock.wish for other, knock in self.knocks.items() if other != phone)
            if any(isinstance(wish, Join) and same_name(wish.name, joined.name) for wish in waiting):
                raise Refusal("name_taken", name=joined.name)
            self._knock(phone, Join(joined.name, joined.token), tongue)
        self._offers.pop(phone, None)
        self.news.pop(phone, None)

    def wish_of(self, member: int) -> Join:
        if not (known := self._store.members.all.get(member)):
            raise Refusal("no_such_member")
        return self._with_a_free_token(Join(known.name, known.token))

    def join_as(self, phone: str, member: int, tongue: Tongue) -> None:
        self._come_back(phone, self.wish_of(member), tongue)

    def take_over(self, last: "Joining", presence: Presence) -> None:
        """Whoever was waiting when another game took the table sits down in it, or waits on."""
        is_next = last.is_for_the_next_game and self._table.journal.stage == "lobby"
        for phone, knock in last.knocks.items():
            who = last._table.game.players[knock.wish] if isinstance(knock.wish, int) else knock.wish
            seat = self._seat_called(who.name)
            # A rematch has kept their seat, for a phone that may have forgotten it since last week.
            is_theirs = is_next and seat is not None and self._table.seats[seat].phone not in presence
            with suppress(Refusal):  # their form tells them of a full table
                if self._table.seat_of(phone) is None:
                    self._come_back(phone, self._with_a_free_token(Join(who.name, who.token)), knock.tongue)
                    if is_theirs:
                        self.answer(self.knocks[phone].id, admit=True)

    def reclaim(self, phone: str, seat: int, tongue: Tongue = UNKNOWN) -> None:
        game = self._table.game
        if not game.is_seated(seat) or game.players[seat].computer:
            raise Refusal("no_such_player")
        self._knock(phone, seat, tongue)

    def answer(self, knock_id: str, admit: bool) -> None:
        phone = next((phone for phone, knock in self.knocks.items() if knock.id == knock_id), None)
        if phone is None:
            raise Refusal("late")
        wish = self.knocks[phone].wish
        if not admit:
            self.news[phone] = "turned_down"
        elif isinstance(wish, Join):
            self._table.seat(self._with_a_free_token(wish), Seat(phone))
        elif not self._table.game.is_seated(wish):
            raise Refusal("no_such_player")
        elif old_phone := hand_over_seat(self._store, self._table, wish, phone):
            self.news[old_phone] = "seat_moved"
        self._speak(phone, self.knocks.pop(phone).tongue)

    def _seat_called(self, name: str) -> int | None:
        people = (player for player in self._table.game.seated if not player.computer)
        return next((player.seat for player in people if same_name(player.name, name)), None)

    def _come_back(self, phone: str, wish: Join, tongue: Tongue) -> None:
        if (seat := self._seat_called(wish.name)) is None:
            self.join(phone, wish, tongue)
        else:
            self.reclaim(phone, seat, tongue)

    def _speak(self, phone: str, tongue: Tongue) -> None:
        if (seat := self._table.seat_of(phone)) is None or not tongue.language:
            return
        prefers = self._table.seats[seat].preferences
        if prefers.language != tongue.language and (tongue.chosen or not prefers.language):
            self._table.seats.change(seat, preferences=replace(prefers, language=tongue.language))

    def _with_a_free_token(self, join: Join) -> Join:
        return join if join.token in self.free_tokens else replace(join, token="")

    def _knock(self, phone: str, wish: Join | int, tongue: Tongue) -> None:
        if phone not in self.knocks and len(self.knocks) == MOST_KNOCKS:
            raise Refusal("too_many_knocks")
        self.knocks[phone] = Knock(secrets.token_hex(4), wish, tongue)
        self.news.pop(phone, None)
