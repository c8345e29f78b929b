"""From a mini-game's ready screen into the mini-game."""

from ..commands import Play
from ..phases import Auction, Drop, Rail, Ready, Wheel
from ..rulebook import Rules
from ..step import Step

rules = Rules()


@rules.on(Play, Ready)
def play(step: Step, command: Play, ready: Ready) -> None:
    match ready:
        case Ready("auction", str(deed)):
            step.prompt(Auction(deed))
        case Ready("rail"):
            step.prompt(Rail())
        case Ready("wheel"):
            step.prompt(Wheel())
        case Ready("drop"):
            step.prompt(Drop(step.draw("drop").getrandbits(32)))
