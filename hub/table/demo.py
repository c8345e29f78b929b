"""The demo: four computer players on the screen board, game after game."""

from ..engine.commands import Join, SetRules, StartGame
from ..engine.game import HouseRules, Level
from ..engine.phases import Lobby, Over
from ..storage.games import Seat
from .room import Room

LEVELS: tuple[Level, ...] = ("easy", "hard", "easy", "hard")
FINALE_MS = 35_000


def keep_demo_going(room: Room) -> None:
    table = room.table
    if isinstance(table.game.phase, Lobby):
        table.play(SetRules(HouseRules(screen_board=True)))
        for level in LEVELS[len(table.game.seated) :]:
            table.seat(Join(computer=level), Seat())
        table.play(StartGame())
    elif isinstance(table.game.phase, Over) and room.clock() > table.journal.last_at + FINALE_MS:
        room.rematch(table.id)
