"""Which crown to steal, and where to put one."""

from random import Random

from ..engine.game import Game
from ..engine.phases import Crowning
from ..engine.rules.crowns import must_steal
from .levels import skill


def deed_for_crown(game: Game, seat: int, crowning: Crowning, choices: tuple[str, ...], luck: Random) -> str:
    def rent(code: str) -> int:
        return game.rent(game.edition.deed[code])

    shrewd = skill(game, seat).shrewd
    if must_steal(game, crowning):
        from_rivals = [code for code in choices if code in game.owners] or choices
        return max(from_rivals, key=rent) if shrewd else luck.choice(from_rivals)
    if game.owners.get(choices[0]) == seat:
        return max(choices, key=rent) if shrewd else luck.choice(choices)
    # It has to be given away: a deed that nobody owns yet helps no rival today.
    harmless = [code for code in choices if code not in game.owners] or choices
    return min(harmless, key=rent) if shrewd else luck.choice(harmless)
