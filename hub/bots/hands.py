"""A computer player's hands in the mini-games: as slow and unsteady as a person's."""

from itertools import count
from random import Random

from ..engine.game import Game
from ..minigames.drop import Shower
from ..minigames.fairness import unit
from ..minigames.rail import PULLING_OUT_MS, Train
from .levels import skill
from .spaces import train_stop

# People watch the train go by for a moment before they pick a stop.
WATCHING_MS = 1500


def wave_strength(luck: Random) -> float:
    return luck.triangular(0.1, 1.0, 0.6)


def reaction_ms(luck: Random) -> float:
    """The wait before a bid."""
    return luck.triangular(700, 2600, 1200)


def stop_time(game: Game, train: Train, luck: Random) -> float:
    """When the player whose turn it is taps to stop the train, on the hub's clock."""
    seat, deeds = game.turn.seat, list(game.edition.deed)
    wanted = deeds.index(train_stop(game, seat, luck).code)
    aim = train.reaches(wanted, len(deeds), after=train.started + WATCHING_MS)
    return max(luck.gauss(aim, skill(game, seat).train_error_ms), train.started + PULLING_OUT_MS + 1)


def hat_for(game: Game, shower: Shower, number: int, luck: Random) -> float:
    """Where the hat is as that item lands: roughly under the next glowing one."""
    glowing = next(item for item in map(shower.item, count(number)) if item.glowing)
    return unit(luck.gauss(glowing.x, skill(game, game.turn.seat).hat_error))
