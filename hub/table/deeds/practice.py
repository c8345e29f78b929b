"""Practice plays a mini-game through the real rules on a copy of the game, and stores nothing."""

import math
from random import Random

from msgspec.structs import replace

from ...games.deeds.commands import Command, Play
from ...games.deeds.decide import decide
from ...games.deeds.game import Game
from ...games.deeds.phases import MINIGAMES, Auction, Lobby, Phase, Ready
from ...games.shared.bidding import standing_bids
from ...refusal import Refusal
from ..luck import fresh_seed

# How long the result is shown if the player does not press **Done**.
RESULT_MS = 15_000


class Practice:
    def __init__(self, game: Game, seat: int, minigame: str, prompt: int) -> None:
        self.id = fresh_seed(4)  # its own seed: practice must not reveal the game's next draw
        ready = game.phase
        if isinstance(ready, Lobby):
            ready = Ready(minigame, Random(self.id).choice(game.edition.deeds).code)
        elif not (isinstance(ready, Ready) and ready.minigame == minigame):
            raise Refusal("not_now")
        elif seat != game.asked:
            raise Refusal("not_your_turn", player=game.asked)
        self.seat = seat
        self.minigame = minigame
        self.prompt = prompt  # the practice ends when the real game's prompt changes
        self.verdict: Command | None = None
        self._phase: Phase = ready
        self._ended = math.inf
        self.play(game, Play(seat), 0)

    def copy_of(self, game: Game) -> Game:
        players = game.players
        if isinstance(game.phase, Lobby):
            players = {
                seat: replace(player, cash=game.edition.start_cash) for seat, player in players.items()
            }
        copy = replace(game, players=players, seed=self.id, turn=replace(game.turn, seat=self.seat))
        phase = standing_bids(copy, self._phase) if isinstance(self._phase, Auction) else self._phase
        return replace(copy, phase=phase)

    def is_stale(self, now: float) -> bool:
        return now - self._ended > RESULT_MS

    def play(self, game: Game, command: Command, now: float) -> None:
        if self.verdict:
            raise Refusal("not_now")
        phase = decide(self.copy_of(game), command).game.phase
        if isinstance(phase, MINIGAMES):
            self._phase = phase
        else:
            self.verdict, self._ended = command, now
