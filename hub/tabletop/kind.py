"""The part of a GameKind that is the same for any Company."""

from typing import ClassVar

from ..game_kind import Event, GameKind, Seated, Weight
from .apply import AnyGame
from .events import Joined


class TabletopKind(GameKind[AnyGame, Event]):
    weights: ClassVar[dict[type, Weight]]

    def seated(self, game: AnyGame) -> dict[int, Seated]:
        tokens = game.edition.token
        return {
            it.seat: Seated(it.name, tokens[it.token].picture, it.token, bool(it.computer))
            for it in game.seated
        }

    def weight(self, event: Event) -> Weight:
        return self.weights.get(type(event), Weight.DETAIL)

    def seated_again(self, last: AnyGame) -> list[Joined]:
        return [Joined(seat, it.name, it.token, it.computer) for seat, it in enumerate(last.seated)]
