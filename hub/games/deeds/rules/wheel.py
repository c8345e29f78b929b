"""Free Parking: the spin is stored first, and its prize revealed when the wheel rests."""

from ....refusal import Refusal
from ....words import phrase
from .. import cards
from ..commands import HubCommand
from ..events import Drew
from ..phases import Playing, Ready, Spinning
from ..step import Rules, SpaceKind, Step
from .prizes import reveal

rules = Rules()


class SpinWheel(HubCommand, frozen=True, tag="spin_wheel"):
    start: float
    travel: float
    slice: int


class RestWheel(HubCommand, frozen=True, tag="rest_wheel"):
    pass


def land_on_free_parking(step: Step, irreversible: bool) -> None:
    step.prompt(Ready("wheel", irreversible=irreversible))


FREE_PARKING_SPACE = SpaceKind(
    cards.FREE_PARKING,
    land_on_free_parking,
    colour="#ffd75e",
    on_board=phrase("Spin the wheel!"),
    on_card=phrase("Spin the wheel for cash or a free deed!"),
)


@rules.on(SpinWheel, "wheel")
def spin_wheel(step: Step, command: SpinWheel, _: Playing) -> None:
    if command.slice not in range(len(step.game.edition.wheel)):
        raise Refusal("no_such_card")
    step.emit(Drew("wheel"))
    step.prompt(Spinning(command.start, command.travel, command.slice))


@rules.on(RestWheel, Spinning)
def rest_wheel(step: Step, command: RestWheel, spin: Spinning) -> None:
    reveal(step, "wheel", step.game.edition.wheel[spin.slice])
