"""Keeps one run going for the mini-game that is played or practised, and holds it while it is unseen."""

import math
from typing import Literal

from ..engine.commands import Command, Play, PlayerCommand
from ..engine.events import Event
from ..engine.game import Game
from ..engine.phases import Ready
from ..minigames import RUNS, run_for
from ..minigames.run import Hands, Run, Wave
from ..refusal import Refusal
from .practice import Practice
from .presence import HOST, TV, Presence
from .table import Table

STALL_MS = 1500
SLEEP_MS = 10_000
GENTLE_WAVE = 0.3


class Referee:
    def __init__(self, table: Table[Game, Event], presence: Presence) -> None:
        self.run: Run | None = None
        self.unseen = False
        self._table = table
        self._presence = presence
        self._practice: Practice | None = None
        self._running: object = None
        self._ticked = 0.0
        self._asked: str | None = None  # the prompt that was last followed
        self._played_on: Literal["phone", "laptop", "nothing"] = "phone"
        self._ready_since: tuple[int, float] | None = None  # a prompt, and when it was first seen

    @property
    def practice(self) -> Practice | None:
        table, it = self._table, self._practice
        return it if it and it.prompt == table.journal.prompt and table.game.is_seated(it.seat) else None

    @property
    def shown(self) -> Game:
        """What the screens play: the game, or the copy that is being practised on."""
        return practice.copy_of(self._table.game) if (practice := self.practice) else self._table.game

    @property
    def prompt(self) -> str:
        asked = str(self._table.journal.prompt)
        return f"{asked}-{practice.id}" if (practice := self.practice) else asked

    def practise(self, seat: int, minigame: str) -> None:
        if minigame not in RUNS:
            raise Refusal("malformed")
        if self.practice and not self.practice.verdict:
            raise Refusal("practising")
        self._practice = Practice(self._table.game, seat, minigame, self._table.journal.prompt)

    def end_practice(self, seat: int) -> None:
        if not self.practice or seat != self.practice.seat:
            raise Refusal("not_now")
        self._practice = None

    def follow(self) -> Run | None:
        """Brings the run in line with the game. One that was held starts its clock again."""
        game, now, practice = self.shown, self._table.clock(), self.practice
        kind = None if practice and practice.verdict else run_for(game.phase)
        if self.prompt != self._asked:
            self._played_on = "laptop" if kind and self._began_at_the_laptop(kind, game) else "phone"
            self._asked = self.prompt
        self.unseen = kind is not None and not self._is_seen(kind, game)
        if self.unseen or self._table.journal.paused:
            kind = None
        if (running := (kind, type(game.phase), self.prompt)) != self._running:
            self._running, self._ticked, self.run = running, now, None
            self.run = kind(game, now, self._hands) if kind else None
        elif self.run:
            self.run.follow(game, now)
        return self.run

    def take(self, input: PlayerCommand, command_id: str | None, by_card: bool) -> None:
        if isinstance(input, Wave) and self._ready_for_a_wave():
            self._table.play(Play(input.seat))
        self._note_who_plays(input, by_card)
        if not (run := self.follow()):
            raise Refusal("unseen" if self.unseen else "not_now")
        if not isinstance(input, run.inputs):
            raise Refusal("not_now")
        if not run.admits(input.seat):
            raise Refusal("not_your_turn", player=run.game.turn.seat)
        if command := run.take(input, self._table.clock(), by_card):
            self.play(command, command_id)

    def play(self, command: Command, command_id: str | None = None) -> None:
        """What a run has to tell the rules."""
        if self.practice:
            self.practice.play(self._table.game, command, self._table.clock())
        else:
            self._table.play(command, command_id)

    def tick(self) -> None:
        run, now = self.follow(), self._table.clock()
        gap, self._ticked = now - self._ticked, now
        if self._practice and self._practice.is_stale(now):
            self._practice = None
        elif run and gap > STALL_MS:
            # The laptop slept or stalled, and nobody saw that time go by.
            self._running = None
            if gap > SLEEP_MS:
                self._table.pause(True)
        elif run and now >= run.due() and run.is_abandoned:
            self._played_on = "nothing"
        elif run and now >= run.due() and (verdict := run.verdict(now)):
            self.play(verdict)
        elif now >= self._starts_itself_at(now):
            self.take(Wave(self._table.game.turn.seat, GENTLE_WAVE), None, by_card=False)

    def _ready_for_a_wave(self) -> type[Run] | None:
        phase = self._table.game.phase
        kind = RUNS[phase.minigame] if isinstance(phase, Ready) and not self.practice else None
        return kind if kind and Wave in kind.inputs else None

    def _starts_itself_at(self, now: float) -> float:
        """Never after an undo, so that the host can go further back."""
        journal, run = self._table.journal, self.run
        # A pause or a restart leaves the train at the platform again, past its ready screen.
        kind = type(run) if run and run.awaits_wave and not self.practice else self._ready_for_a_wave()
        if not (kind and kind.starts_itself_ms) or journal.paused or journal.undone:
            self._ready_since = None
            return math.inf
        if not self._ready_since or self._ready_since[0] != journal.prompt:
            self._ready_since = journal.prompt, now
        patience = 2 if self._hands(journal.game.turn.seat).relaxed else 1
        return self._ready_since[1] + kind.starts_itself_ms * patience

    def _hands(self, seat: int) -> Hands:
        details = self._table.seats[seat]
        phone = details.phone if details.phone in self._presence else None
        return Hands(
            details.preferences.relaxed, details.by_card, self._presence.round_trips(phone) if phone else None
        )

    def _has_phone_here(self, game: Game) -> bool:
        return self._table.seats[game.turn.seat].phone in self._presence

    def _began_at_the_laptop(self, kind: type[Run], game: Game) -> bool:
        """After a redo or a restart nobody has pressed Start, and so the phone is waited for."""
        if kind.needs_screen != "phone" or self._has_phone_here(game):
            return False
        was_started = self._asked is not None and (self._table.journal.just_played or self.practice)
        return bool(was_started) or self._table.seats.card_counts(game.turn.seat)

    def _note_who_plays(self, input: PlayerCommand, by_card: bool) -> None:
        """Whoever takes the controls carries on a mini-game that was waiting for its phone."""
        game = self.shown
        if (kind := run_for(game.phase)) and kind.needs_screen == "phone" and input.seat == game.turn.seat:
            self._played_on = "phone" if self._has_phone_here(game) and not by_card else "laptop"

    def _is_seen(self, kind: type[Run], game: Game) -> bool:
        if kind.needs_screen == "tv":
            return HOST in self._presence or TV in self._presence
        if not kind.needs_screen or game.player.computer:
            return True
        if self._played_on == "laptop" and HOST in self._presence:
            return True
        return self._played_on != "nothing" and self._has_phone_here(game)
