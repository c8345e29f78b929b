"""Data folders that hold a game of a given length."""

from random import Random

from hub.engine import cards
from hub.engine import commands as c
from tests.table.evening import Evening

from .taps import NAMES


def folder_with_game(bench, turns):
    """Six players who buy 20 deeds and then go on paying rent."""
    evening, luck = Evening(bench.folder()).seats(*NAMES).do(c.StartGame()), Random(turns)
    while evening.game.turn.number < turns:
        seat = evening.game.turn.seat
        evening.do(c.StartTurn(seat), c.PassGo(seat), c.Land(seat, luck.choice(cards.DEEDS[:20])))
        while evening.game.turn.seat == seat:
            answers = {"offer": c.Buy(seat), "own_deed": c.Done(seat), "due": c.Pay(seat)}
            short = getattr(evening.game.phase, "selling", False)
            evening.do(c.SkipTurn() if short else answers.get(evening.phase, c.SkipTurn()))
    turn = evening.game.turn.seat
    evening.close()
    return evening.folder, turn
