"""Runs the mini-game that is being played, and holds it while no screen shows it."""

from typing import ClassVar, NamedTuple

from ..games.shared.commands import Command, PlayerCommand
from ..games.shared.state import Bidding, GameState
from ..minigames.auction import AuctionRun
from ..minigames.run import PlayStyle, Run
from ..refusal import Refusal
from .presence import HOST, TV, Presence
from .table import AnyTable

STALL_MS = 1500
SLEEP_MS = 10_000


class Practising(NamedTuple):
    seat: int
    minigame: str
    verdict: Command | None


class Referee:
    """Runs auctions, which any kind of game may have. A kind with more mini-games extends it."""

    inputs: ClassVar[tuple[type[PlayerCommand], ...]] = AuctionRun.inputs

    def __init__(self, table: AnyTable, presence: Presence) -> None:
        self.run: Run | None = None
        self.unseen = False  # the mini-game is held, because the screen that it needs is away
        self._table = table
        self._presence = presence
        self._running: object = None  # what `run` was started for
        self._ticked = 0.0

    @property
    def practice(self) -> Practising | None:
        return None

    @property
    def shown(self) -> GameState:
        """The game that the screens show."""
        return self._table.game

    @property
    def prompt(self) -> str:
        return str(self._table.journal.prompt)

    def end_practice(self, seat: int) -> None:
        raise Refusal("not_now")

    def follow(self) -> Run | None:
        """Starts, updates or stops the run to match the game. A run that was held starts afresh."""
        game, now, run_type = self.shown, self._table.clock(), self._run_type()
        self.unseen = run_type is not None and not self._is_seen(run_type)
        if self.unseen or self._table.journal.paused:
            run_type = None
        if (running := (run_type, type(game.phase), self.prompt)) != self._running:
            self._running, self._ticked, self.run = running, now, None
            self.run = run_type(game, now, self._style_of) if run_type else None
        elif self.run:
            self.run.follow(game, now)
        return self.run

    def take(self, input: PlayerCommand, command_id: str | None, by_card: bool) -> None:
        if not (run := self.follow()):
            raise Refusal("unseen" if self.unseen else "not_now")
        if not isinstance(input, run.inputs):
            raise Refusal("not_now")
        if not run.admits(input.seat):
            raise Refusal("not_your_turn", player=run.seat)
        if command := run.take(input, self._table.clock(), by_card):
            self.play(command, command_id)

    def play(self, command: Command, command_id: str | None = None) -> None:
        """Passes a run's command to the rules."""
        self._table.play(command, command_id)

    def tick(self) -> None:
        run, now = self.follow(), self._table.clock()
        gap, self._ticked = now - self._ticked, now
        if run and gap > STALL_MS:
            # The laptop slept or stalled, and nobody saw that time go by.
            self._running = None
            if gap > SLEEP_MS:
                self._table.pause(True)
        elif run and now >= run.due():
            self._judge(run, now)

    def _judge(self, run: Run, now: float) -> None:
        if verdict := run.verdict(now):
            self.play(verdict)

    def _run_type(self) -> type[Run] | None:
        return AuctionRun if isinstance(self.shown.phase, Bidding) else None

    def _is_seen(self, run_type: type[Run]) -> bool:
        return run_type.needs_screen != "tv" or HOST in self._presence or TV in self._presence

    def _style_of(self, seat: int) -> PlayStyle:
        details = self._table.seats[seat]
        phone = details.phone if details.phone in self._presence else None
        return PlayStyle(
            details.preferences.relaxed, details.by_card, self._presence.round_trips(phone) if phone else None
        )
