"""The Free Parking pot, a house rule. The Bank holds it, so the statement needs no third account."""

from ..events import BANK, Entry, PotSet, cash_move
from ..step import Step


def seed_pot(step: Step) -> None:
    if step.game.rules.pot:
        step.emit(PotSet(step.game.rules.pot_seed))


def feed_pot(step: Step, fine: int) -> None:
    if step.game.rules.pot:
        step.emit(PotSet(step.game.pot + fine))


def win_pot(step: Step, seat: int) -> None:
    if step.game.pot:
        step.emit(Entry("wheel", tuple(cash_move(step.game.pot, BANK, seat)), player=seat, pot=True))
        seed_pot(step)
