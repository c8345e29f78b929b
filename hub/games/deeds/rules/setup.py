"""The lobby's choices, and the start."""

from ....refusal import Refusal
from ...shared.seating import deal_cash
from ..commands import SetEdition, SetRules, StartGame
from ..events import EditionSet, RulesSet, TurnPassed
from ..game import Game
from ..phases import Lobby, Scoreboard
from ..step import Rules, Step
from .prizes import seed_pot

rules = Rules()

# Even start: extra cash for each seat in order of play, for every 1500 of starting cash.
# Found by simulation, so a change to the rules or the bots calls for tests.benchmarks.bots again.
HEAD_STARTS = {
    2: (0, 80),
    3: (0, 90, 180),
    4: (0, 60, 130, 190),
    5: (0, 70, 130, 190, 250),
    6: (0, 60, 120, 170, 230, 280),
}


@rules.on(SetRules, Lobby)
def set_rules(step: Step, command: SetRules, _: Lobby) -> None:
    step.emit(RulesSet(command.rules))


@rules.on(SetEdition, Lobby)
def set_edition(step: Step, command: SetEdition, _: Lobby) -> None:
    step.emit(EditionSet(command.edition))


@rules.on(StartGame, Lobby)
def start_game(step: Step, command: StartGame, _: Lobby) -> None:
    game = step.game
    deal_cash(step, starting_cash(game))
    if not game.rules.screen_board and any(player.computer for player in game.seated):
        raise Refusal("computer_needs_board")

    seed_pot(step)
    step.emit(TurnPassed(game.order[0]))
    step.prompt(Scoreboard())


def starting_cash(game: Game) -> list[int]:
    cash = game.edition.start_cash
    if not game.rules.even_start:
        return [cash for _ in game.order]
    return [cash + extra * cash // 1500 for extra in HEAD_STARTS.get(len(game.order), ())]
