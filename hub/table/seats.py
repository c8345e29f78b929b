"""Who sits where. A seat points to a person by id, and the person has the selfie and the preferences."""

from collections.abc import Callable, Container, Mapping

from msgspec.structs import asdict, replace

from ..game_kind import Seated
from ..refusal import Refusal
from ..storage.family import Member, Preferences
from ..storage.games import Seat
from ..storage.store import Store


class SeatDetails(Seat, frozen=True):
    """A seat with its person's preferences. It has no `member` once that person is forgotten."""

    preferences: Preferences = Preferences()


class Seats:
    def __init__(self, store: Store, game_id: int, seated: Callable[[], Mapping[int, Seated]]) -> None:
        self._store = store
        self._game_id = game_id
        self._seated = seated
        self.details: dict[int, SeatDetails] = {}
        self.reload()

    def __getitem__(self, seat: int) -> SeatDetails:
        return self.details.get(seat, SeatDetails())

    def reload(self) -> None:
        """The dictionaries are new, because a snapshot holds the old."""
        self._stored = self._store.games.seats(self._game_id)
        self.details = {seat: self._with_person(it) for seat, it in self._stored.items()}

    def held_by(self, phone: str | None) -> list[int]:
        """The seats of this phone, including those that it has left."""
        return [seat for seat, details in self.details.items() if phone and details.phone == phone]

    def of_member(self, member: int) -> int | None:
        return next((seat for seat in self._seated() if self[seat].member == member), None)

    def may_use_card(self, seat: int) -> bool:
        return self[seat].by_card or not self[seat].phone

    def remember(self, who: Seated, phone: str | None) -> int:
        return self._store.members.add(Member(who.name, who.token, phone))

    def take(self, seat: int, who: Seated, details: Seat, taken_tokens: Container[str]) -> None:
        """Someone who is not yet a member of the family becomes one."""
        members, id = self._store.members, details.member
        with self._store.database.writing():
            if id and (known := members.all.get(id)):
                if self.of_member(id) is not None:
                    raise Refusal("name_taken", name=known.name)
                token = known.token if known.token in taken_tokens else who.token
                members.change(id, token=token, phone=details.phone or known.phone)
            else:
                id = None if who.is_computer else self.remember(who, details.phone)
            self._save(seat, replace(details, member=id))

    def change(
        self,
        seat: int,
        selfie: bytes | None = None,
        preferences: Preferences | None = None,
        **changes: object,
    ) -> None:
        """A selfie and preferences need an owner, so with either a forgotten player is remembered afresh."""
        details, id = replace(self._stored.get(seat, Seat()), **changes), self[seat].member
        members = self._store.members
        with self._store.database.writing():
            if not id and (selfie or preferences) and not (who := self._seated()[seat]).is_computer:
                details = replace(details, member=(id := self.remember(who, details.phone)))
            if id and selfie:
                members.set_selfie(id, selfie)
            if id and preferences:
                members.change(id, preferences=preferences)
            if id and "phone" in changes:
                members.change(id, phone=details.phone)
            self._save(seat, details)

    def hand_over(self, seat: int, phone: str) -> None:
        """Moves the seat to a new phone. Saved games change too, so that none lets the old phone back in."""
        games, was = self._store.games, self._stored.get(seat, Seat())
        with self._store.database.writing():
            seats = games.all_seats()
            has_a_seat_in = {game for (game, _), it in seats.items() if it.phone == phone}
            for (game, other), it in seats.items():
                if was.phone and it.phone == was.phone:
                    follows = was.member and it.member == was.member and game not in has_a_seat_in
                    games.save_seat(game, other, replace(it, phone=phone if follows else None))
            self.change(seat, phone=phone)

    def _with_person(self, seat: Seat) -> SeatDetails:
        details = SeatDetails(**asdict(seat))
        person = self._store.members.all.get(seat.member or 0)
        return replace(details, preferences=person.preferences) if person else replace(details, member=None)

    def _save(self, seat: int, details: Seat) -> None:
        self._store.games.save_seat(self._game_id, seat, details)
        self._store.database.once_saved(self.reload)
