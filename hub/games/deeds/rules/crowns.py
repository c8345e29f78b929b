"""Placing a crown, and stealing one when none is in stock."""

from ....refusal import Refusal
from ....words import phrase
from .. import cards
from ..commands import Crown
from ..events import Move
from ..game import Game
from ..phases import Crowning
from ..step import Bounds, Rules, SpaceKind, Step
from .turns import end_turn

rules = Rules()


def must_steal(game: Game, crowning: Crowning) -> bool:
    return not game.crowns_in_stock and not crowning.stolen_from


def _choices(game: Game, crowning: Crowning) -> tuple[str, ...]:
    seat = game.turn.seat
    if must_steal(game, crowning):
        return tuple(
            code for code in game.edition.deed if code in game.crowned and game.owners.get(code) != seat
        )
    bare = tuple(code for code in game.edition.deed if code not in game.crowned)
    return tuple(code for code in bare if game.owners.get(code) == seat) or bare


def land_on_crown(step: Step, irreversible: bool) -> None:
    crowning = Crowning(irreversible=irreversible)
    if _choices(step.game, crowning):
        step.prompt(crowning)
    else:
        step.note("all_crowns", step.game.turn.seat)
        end_turn(step)


CROWN_SPACE = SpaceKind(
    cards.CROWN,
    land_on_crown,
    colour="#5b3fc4",
    on_board=phrase("Double a rent!"),
    on_card=phrase("Put a crown on a deed to double its rent!"),
)


def still_fits(game: Game, crowning: Crowning) -> bool:
    """Whether the prompt, and any crown picked for stealing, are still valid after a change."""
    afresh = _choices(game, Crowning())
    if crowning.stolen_from:
        return not game.crowns_in_stock and crowning.stolen_from in afresh
    return bool(afresh)


def _bounds(game: Game, seat: int) -> Bounds:
    assert isinstance(game.phase, Crowning)
    return Bounds(deeds=_choices(game, game.phase))


@rules.on(Crown, Crowning, bounds=_bounds)
def crown(step: Step, command: Crown, crowning: Crowning) -> None:
    game = step.game
    if command.deed not in game.edition.deed:
        raise Refusal("no_such_card")
    stealing = must_steal(game, crowning)
    if command.deed not in _choices(game, crowning):
        if stealing:
            raise Refusal("nothing_to_steal", card=command.deed)
        raise Refusal(
            "crowned_already" if command.deed in game.crowned else "crown_your_own", card=command.deed
        )
    if stealing:
        step.prompt(Crowning(command.deed, crowning.irreversible))
    else:
        step.enter("crown", [Move(crowning.stolen_from, command.deed, crown=True)], player=command.seat)
        end_turn(step)
