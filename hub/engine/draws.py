"""Luck. It comes from the game's secret seed and a counter for each kind of draw, so undoing or
cancelling brings up the same card again."""

from random import Random

from .game import Game


def luck(game: Game, kind: str) -> Random:
    """The source of the next draw of this kind."""
    return Random(f"{game.seed}:{kind}:{game.draws.get(kind, 0)}")


def top_of_deck(game: Game, kind: str, size: int) -> int:
    """The index of the next card in a deck that is shuffled each time it runs out."""
    shuffles, dealt = divmod(game.draws.get(kind, 0), size)
    return Random(f"{game.seed}:{kind}:{shuffles}").sample(range(size), size)[dealt]
