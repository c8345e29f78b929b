"""The game of deeds at the live table: its computer players, its practice and its cards."""

from collections.abc import Callable

from ..engine.card_meanings import bank_card_means, space_card_means
from ..engine.commands import Command, Play, PlayerCommand
from ..helps.payments import payment_asked
from ..helps.sums import Payment
from ..refusal import Refusal
from . import requests as r
from .computers import Computers
from .presence import Presence
from .saved_games import AnyTable
from .stewards import Steward


class DeedsSteward(Steward):
    def __init__(self, table: AnyTable, presence: Presence) -> None:
        super().__init__(table, presence)
        self._computers = Computers(table, self.referee)

    def tick(self, send: Callable[[Command], None]) -> None:
        super().tick(send)
        self._computers.tick(send)

    def play(self, command: PlayerCommand, id: str | None) -> None:
        if isinstance(command, r.Practise):
            self.referee.practise(command.seat, command.minigame)
        elif self.referee.practice and not isinstance(command, Play):
            raise Refusal("practising")
        else:
            super().play(command, id)

    def bank_card_means(self, seat: int) -> PlayerCommand:
        return bank_card_means(self.referee.shown, seat)

    def other_card_means(self, card: str) -> PlayerCommand:
        return space_card_means(self.referee.shown, card)

    def payment_of(self, seat: int) -> Payment | None:
        game = self.table.game
        return payment_asked(game) if seat == game.turn.seat and not self.referee.practice else None
