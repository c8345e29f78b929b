"""A step of this game, which can also land a player on a space and draw on its luck.

Luck comes from the game's secret seed and a counter for each kind of draw, so undoing or cancelling brings
up the same card again.
"""

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct

from ..tabletop import step
from .apply import apply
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


def luck(game: Game, kind: str) -> Random:
    """The source of the next draw of this kind."""
    return Random(f"{game.seed}:{kind}:{game.draws.get(kind, 0)}")


def top_of_deck(game: Game, kind: str, size: int) -> int:
    """The index of the next card in a deck that is shuffled each time it runs out."""
    shuffles, dealt = divmod(game.draws.get(kind, 0), size)
    return Random(f"{game.seed}:{kind}:{shuffles}").sample(range(size), size)[dealt]
