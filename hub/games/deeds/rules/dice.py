"""The hub's own dice, and tokens that it moves on the screen board."""

from ....refusal import Refusal
from ..commands import Jump, Roll
from ..events import Moved, Rolled
from ..phases import Jumping, Rolling, Scoreboard
from ..step import Rules, Step
from .go import walk_to
from .landing import settle
from .turns import free_to_move

rules = Rules()


@rules.on(Roll, Scoreboard, Rolling, guard=free_to_move)
def roll(step: Step, command: Roll, _: Scoreboard | Rolling) -> None:
    rng = step.draw("dice")
    dice = rng.randint(1, 6), rng.randint(1, 6)
    step.emit(Rolled(command.seat, dice))
    game = step.game
    if not game.rules.screen_board:
        step.prompt(Rolling())
    elif dice[0] == dice[1]:
        step.prompt(Jumping())
    else:
        walk_to(step, (game.player.place + sum(dice)) % len(game.edition.board))
        _arrive(step)


@rules.on(Jump, Jumping)
def jump(step: Step, command: Jump, _: Jumping) -> None:
    if command.place not in range(len(step.game.edition.board)):
        raise Refusal("no_such_card")
    step.emit(Moved(command.seat, command.place))
    _arrive(step)


def _arrive(step: Step) -> None:
    game = step.game
    settle(step, game.edition.board[game.player.place], irreversible=True)
