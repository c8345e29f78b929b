"""Data folders that hold a game of a given length."""

from random import Random

from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from tests.table.room_driver import RoomDriver

from .taps import NAMES


def folder_with_game(bench, turns):
    """Six players who buy 20 deeds and then go on paying rent."""
    driver, luck = RoomDriver(bench.folder()).seats(*NAMES).do(c.StartGame()), Random(turns)
    while driver.game.turn.number < turns:
        seat = driver.game.turn.seat
        driver.do(
            c.StartTurn(seat), c.PassGo(seat), c.Land(seat, luck.choice(DEFAULT_EDITION.deed_codes[:20]))
        )
        while driver.game.turn.seat == seat:
            answers = {"offer": c.Buy(seat), "own_deed": c.Done(seat), "due": c.Pay(seat)}
            short = getattr(driver.game.phase, "selling", False)
            driver.do(c.SkipTurn() if short else answers.get(driver.phase, c.SkipTurn()))
    turn = driver.game.turn.seat
    driver.close()
    return driver.folder, turn
