"""A step of this game, which can also draw on its luck and land a player on a space."""

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct

from ..tabletop import step
from .apply import apply
from .draws import luck
from .events import Drew
from .game import Game


class SpaceKind(Struct, frozen=True):
    """A kind of space that is not a deed. An edition gives it a name, a picture and its places."""

    code: str
    land: Callable[["Step", bool], None]  # the flag is true when the player may not back out
    colour: str
    # Both are printed, with the values that `printing.wording.fill_in` gives.
    on_board: str
    on_card: str = ""


class Step(step.Step[Game]):
    def __init__(self, game: Game, space_kinds: Mapping[str, SpaceKind]) -> None:
        super().__init__(game, apply)
        self.space_kinds = space_kinds

    def draw(self, kind: str) -> Random:
        source = luck(self.game, kind)
        self.emit(Drew(kind))
        return source
