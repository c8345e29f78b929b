"""Going to Jail, and the way out through Item Drop."""

from ....words import phrase
from .. import cards
from ..commands import HubCommand
from ..events import BANK, Freed, Jailed, Moved
from ..phases import Due, Playing, Rolling
from ..step import Rules, SpaceKind, Step
from .turns import end_turn

rules = Rules()


class Catch(HubCommand, frozen=True, tag="catch"):
    glowing: bool


def go_to_jail(step: Step, irreversible: bool) -> None:
    game = step.game
    if game.rules.screen_board:
        step.emit(Moved(game.turn.seat, game.edition.jail))
    step.emit(Jailed(game.turn.seat))
    end_turn(step)


def visit_jail(step: Step, irreversible: bool) -> None:
    step.note("just_visiting", step.game.turn.seat)
    step.prompt(Rolling())


GO_TO_JAIL_SPACE = SpaceKind(
    cards.GO_TO_JAIL,
    go_to_jail,
    colour="#3d4a7a",
    on_board=phrase("No salary!"),
    on_card=phrase("Straight to Jail, with no salary. Play your way out!"),
)
JAIL_SPACE = SpaceKind(
    cards.JAIL,
    visit_jail,
    colour="#ffb46b",
    on_board=phrase("Roll again!"),
)


@rules.on(Catch, "drop")
def catch(step: Step, command: Catch, _: Playing) -> None:
    seat = step.game.turn.seat
    step.emit(Freed(seat))
    if command.glowing:
        step.note("caught_key", seat)
        step.prompt(Rolling())
    else:
        step.prompt(Due("fine", step.draw("fine").choice(step.game.edition.jail_fines), BANK))
