"""High-Speed Rail: where the train stopped, and the salary on the way."""

from ....refusal import Refusal
from ....words import phrase
from .. import cards
from ..commands import HubCommand, MissGo
from ..phases import Playing, Ready, TrainStopped
from ..step import Rules, SpaceKind, Step
from .deeds import settle_deed
from .go import walk_to

rules = Rules()


class StopTrain(HubCommand, frozen=True, tag="stop_train"):
    deed: str


def land_on_rail(step: Step, irreversible: bool) -> None:
    step.prompt(Ready("rail", irreversible=irreversible))


RAIL_SPACE = SpaceKind(
    cards.RAIL,
    land_on_rail,
    colour="#6fd3e8",
    on_board=phrase("All aboard!"),
    on_card=phrase("Stop the train and ride to that deed!"),
)


@rules.on(StopTrain, "rail")
def stop_train(step: Step, command: StopTrain, _: Playing) -> None:
    game = step.game
    if command.deed not in game.edition.deed:
        raise Refusal("no_such_card")
    step.note("train_stopped", game.turn.seat, command.deed)
    if game.rules.screen_board or game.turn.placed:
        walk_to(step, game.edition.board.index(command.deed))
        settle_deed(step, command.deed, irreversible=True)
    else:
        step.prompt(TrainStopped(command.deed))


@rules.on(MissGo, TrainStopped)
def miss_go(step: Step, command: MissGo, stop: TrainStopped) -> None:
    settle_deed(step, stop.deed, irreversible=True)
