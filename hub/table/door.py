"""Phones that ask to come in. In the lobby they sit down; later, or for a taken seat, the host decides."""

import secrets

from msgspec import Struct

from ..engine.commands import Join
from ..engine.decide import play
from ..engine.phases import Lobby
from ..engine.refusal import Refusal
from ..storage.games import Seat
from .table import Table

MOST_KNOCKS = 12


class Knock(Struct, frozen=True):
    id: str
    wish: Join | int  # a new seat, or the number of one that is theirs


class Door:
    def __init__(self, table: Table) -> None:
        self.knocks: dict[str, Knock] = {}  # by phone
        self._table = table

    def join(self, phone: str, join: Join) -> None:
        game = self._table.game
        if isinstance(game.phase, Lobby):
            self._table.seat(join, Seat(phone))
        else:
            joined = play(game, join).game.seated[-1]
            self._knock(phone, Join(joined.name, joined.token))

    def reclaim(self, phone: str, seat: int) -> None:
        game = self._table.game
        if not game.is_seated(seat) or game.players[seat].computer:
            raise Refusal("no_such_player")
        self._knock(phone, seat)

    def answer(self, knock_id: str, admit: bool) -> None:
        phone = next((phone for phone, knock in self.knocks.items() if knock.id == knock_id), None)
        if phone is None:
            raise Refusal("late")
        wish = self.knocks[phone].wish
        if admit and isinstance(wish, Join):
            self._table.seat(wish, Seat(phone))
        elif admit and isinstance(wish, int):
            self._table.seats.change(wish, phone=phone)  # which signs the old phone out
        del self.knocks[phone]
        self._table.on_change()

    def _knock(self, phone: str, wish: Join | int) -> None:
        if phone not in self.knocks and len(self.knocks) == MOST_KNOCKS:
            raise Refusal("too_many_knocks")
        self.knocks[phone] = Knock(secrets.token_hex(4), wish)
        self._table.on_change()
