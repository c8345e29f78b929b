"""Computer players at the live table: the same commands as anyone, at a pace that people can follow."""

from random import Random

from ..bots.choices import bid_limit, choose
from ..bots.hands import hat_for, reaction_ms, stop_time, wave_strength
from ..engine.commands import Bid
from ..engine.decide import open_actions
from ..engine.events import Moved
from ..engine.game import Game
from ..engine.phases import MINIGAMES, Auction, Lobby, Over, Ready, Waiting
from .runs.auction import AuctionRun
from .runs.drop import DropRun
from .runs.rail import RailRun
from .runs.run import Run
from .runs.wheel import WheelRun
from .table import Table

THINK_MS = 1500
WALK_MS = 2200
GET_READY_MS = 1500
# Long enough for the host to undo the step before, too.
AFTER_UNDO_MS = 6000
GLIDE = 0.12


class Computers:
    def __init__(self, luck: Random) -> None:
        self._luck = luck
        self._moment: object = None
        self._plans: dict[object, float] = {}

    def tick(self, table: Table, run: Run | None) -> None:
        game, now = table.shown, table.clock()
        if table.journal.paused or isinstance(game.phase, Lobby | Over | Waiting):
            return
        moment = table.journal.head, run, game.phase
        if moment != self._moment:
            self._moment, self._plans = moment, {"act": now + self._pause(table)}
        if isinstance(run, AuctionRun):
            self._bid(game, run, now)
        elif not game.players[game.asked].computer:
            return
        elif isinstance(run, DropRun):
            self._steer(game, run, now)
        elif isinstance(run, RailRun) and run.train:
            if now >= (at := self._plans.setdefault("stop", stop_time(game, run.train, self._luck))):
                run.stop(at)
        elif now < self._plans["act"]:
            return
        elif isinstance(run, RailRun | WheelRun):
            run.wave(wave_strength(self._luck))
        elif not isinstance(game.phase, MINIGAMES) and (command := choose(game, game.asked, self._luck)):
            table.play(command)

    def _pause(self, table: Table) -> float:
        if table.journal.undone:
            return AFTER_UNDO_MS
        walked = any(isinstance(event, Moved) for event in table.journal.steps[-1].events)
        return THINK_MS + WALK_MS * walked + GET_READY_MS * isinstance(table.game.phase, Ready)

    def _bid(self, game: Game, run: AuctionRun, now: float) -> None:
        assert isinstance(game.phase, Auction)
        for seat in (player.seat for player in game.seated if player.computer):
            if now < self._plans.setdefault(seat, now + reaction_ms(self._luck)):
                continue
            bounds = open_actions(game, seat).get("bid")
            if bounds and bounds.cash <= bid_limit(game, seat):
                run.bid(Bid(seat, bounds.cash, int(now)))
                return
            self._plans[seat] = float("inf")

    def _steer(self, game: Game, run: DropRun, now: float) -> None:
        aim = self._plans.setdefault(
            ("hat", run.next_item), hat_for(game, run.shower, run.next_item, self._luck)
        )
        run.steer(run.hat + (aim - run.hat) * GLIDE, now)
