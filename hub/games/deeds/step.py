"""What this game's rules are written with: `Rules`, `Step`, kinds of space and random draws.

A draw is seeded by the game's secret seed and a counter for that kind of draw, so undoing or cancelling
brings up the same card again.
"""

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct

from ...refusal import Refusal
from ..shared import rulebook, step
from ..shared.rulebook import Bounds as Bounds, Guard as Guard, anyone as anyone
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
        source = next_rng(self.game, kind)
        self.emit(Drew(kind))
        return source


def next_rng(game: Game, kind: str) -> Random:
    """The random generator for the next draw of this kind."""
    return Random(f"{game.seed}:{kind}:{game.draws.get(kind, 0)}")


def top_of_deck(game: Game, kind: str, size: int) -> int:
    """The index of the next card in a deck that is shuffled each time it runs out."""
    shuffles, dealt = divmod(game.draws.get(kind, 0), size)
    return Random(f"{game.seed}:{kind}:{shuffles}").sample(range(size), size)[dealt]


def asked(game: Game, seat: int) -> Refusal | None:
    return None if seat == game.asked else Refusal("not_your_turn", player=game.asked)


class Rules(rulebook.Rules):
    """Unless a rule has its own guard, only the player who is being asked may use it."""

    def __init__(self) -> None:
        super().__init__(asked)
