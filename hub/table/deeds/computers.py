"""Computer players at the live table: the same commands as anyone, at a pace that people can follow."""

from collections.abc import Callable
from random import Random

from ...bots.choices import choose
from ...games.deeds.commands import Command
from ...games.deeds.events import Entry, Event, Jailed, Moved, Noted
from ...games.deeds.game import Game
from ...games.deeds.phases import Ready
from ...minigames.run import THINK_MS, ComputerInputs, Run
from ..luck import fresh_seed
from ..table import Table
from .referee import DeedsReferee

WALK_MS = 2200
GET_READY_MS = 1500
MOMENT_MS = 2000  # for the stage to show what happened
# Long enough for the host to undo the step before, too.
AFTER_UNDO_MS = 6000


class Computers:
    def __init__(self, table: Table[Game, Event], referee: DeedsReferee) -> None:
        self._table = table
        self._referee = referee
        self._rng = Random(fresh_seed())
        self._inputs: ComputerInputs | None = None
        self._thinking = 0, 0.0  # about that row, until then

    def tick(self, send: Callable[[Command], None]) -> None:
        journal, game, now = self._table.journal, self._table.game, self._table.clock()
        if run := self._referee.follow():
            inputs = self._inputs_for(run)
            if (move := inputs.next_move(now)) and now >= move.at:
                send(move.input)
                inputs.moved()
        elif journal.stage == "playing" and not (journal.paused or self._referee.practice):
            if self._thinking[0] != journal.head:
                self._thinking = journal.head, now + self._pause()
            ready = game.players[game.asked].computer and now >= self._thinking[1]
            if ready and (command := choose(game, game.asked, self._rng)):
                send(command)

    def _inputs_for(self, run: Run) -> ComputerInputs:
        seats = [player.seat for player in run.game.seated if player.computer]
        if not self._inputs or (self._inputs.run, self._inputs.seats) != (run, seats):
            self._inputs = ComputerInputs(run, seats, self._rng)
        return self._inputs

    def _pause(self) -> float:
        journal = self._table.journal
        if journal.undone:
            return AFTER_UNDO_MS
        events = journal.steps[-1].events
        walked = any(isinstance(event, Moved) for event in events)
        shown = any(isinstance(event, Entry | Jailed | Noted) for event in events)
        return (
            THINK_MS
            + WALK_MS * walked
            + MOMENT_MS * shown
            + GET_READY_MS * isinstance(journal.game.phase, Ready)
        )
