"""Who sits where: each seat's phone, selfie and preferences."""

import secrets

from msgspec.structs import replace

from ..engine.game import Game
from ..storage.games import Games, Seat


class Seats:
    def __init__(self, games: Games, game_id: int) -> None:
        self._games = games
        self._game_id = game_id
        self._details: dict[int, Seat] = {}
        self.reload()

    def __getitem__(self, seat: int) -> Seat:
        return self._details.get(seat, Seat())

    def reload(self) -> None:
        self._details = self._games.seats(self._game_id)

    def of_phone(self, game: Game, phone: str | None) -> int | None:
        seats = (seat for seat, details in self._details.items() if phone and details.phone == phone)
        return next((seat for seat in seats if game.is_seated(seat)), None)

    def card_counts(self, seat: int) -> bool:
        return self[seat].by_card or not self[seat].phone

    def any_by_card(self, game: Game) -> bool:
        return any(self[player.seat].by_card for player in game.seated)

    def change(self, seat: int, photo: bytes | None = None, **changes: object) -> None:
        details = replace(self[seat], **changes)
        if photo:
            details = replace(details, selfie=secrets.token_hex(6))
        self._games.save_seat(self._game_id, seat, details, photo)
        self._details[seat] = details

    def selfie(self, seat: int) -> bytes | None:
        return self._games.selfie(self._game_id, seat)
