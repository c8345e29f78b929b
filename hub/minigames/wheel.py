"""The wheel. Angles are in turns, and the pointer reads slice `int(angle % 1 * slices)`."""

from ..engine.commands import SpinWheel
from ..engine.draws import luck
from ..engine.game import Game
from .fairness import unit

FEWEST_TURNS = 2
MOST_TURNS = 6
# No spin ends so near a peg that the eye could doubt the slice.
PEG_MARGIN = 0.12
ADMIRE_MS = 900


def spin(game: Game, strength: float) -> SpinWheel:
    """The start is secret until the wheel moves, so no strength has better odds than another."""
    start = luck(game, "wheel").random()
    slices = len(game.edition.wheel)
    passed, within = divmod((start + FEWEST_TURNS + (MOST_TURNS - FEWEST_TURNS) * unit(strength)) * slices, 1)
    end = (passed + PEG_MARGIN + within * (1 - 2 * PEG_MARGIN)) / slices
    return SpinWheel(start, end - start, int(passed) % slices)


def spin_ms(travel: float) -> float:
    return 2600 + 450 * travel
