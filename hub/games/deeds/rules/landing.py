"""Showing the card of the space reached, then backing out of it or starting its mini-game."""

from ....refusal import Refusal
from .. import cards
from ..commands import BackOut, Land, Play
from ..events import Moved, RentDodged
from ..game import Game
from ..phases import (
    Auction,
    Crowning,
    Due,
    GoAgain,
    Offer,
    OwnDeed,
    Phase,
    Playing,
    Ready,
    Rolling,
    Scoreboard,
    WhichGo,
    WhoseGo,
)
from ..step import Bounds, Rules, Step, asked
from .deeds import settle_deed
from .go import ask_about_go, on_a_real_board
from .turns import free_to_move

rules = Rules()


def settle(step: Step, space: str, irreversible: bool) -> None:
    if kind := step.space_kinds.get(space):
        kind.land(step, irreversible)
    else:
        settle_deed(step, space, irreversible)


def _may_show_a_card(game: Game, seat: int) -> Refusal | None:
    return on_a_real_board(game) or asked(game, seat)


def _any_space(game: Game, seat: int) -> Bounds | None:
    """Not offered in Jail. The GO card is still accepted then, since it may be the previous player's."""
    return None if free_to_move(game, seat) else Bounds()


@rules.on(Land, Scoreboard, Rolling, guard=_may_show_a_card, bounds=_any_space)
def land(step: Step, command: Land, phase: Scoreboard | Rolling) -> None:
    if command.card not in step.game.edition.deed_codes + step.game.edition.action_cards:
        raise Refusal("no_such_card")
    if command.card == cards.GO:
        ask_about_go(step)
        return
    if refusal := free_to_move(step.game, command.seat):
        raise refusal
    if command.station is not None:
        if (command.station, command.card) not in enumerate(
            step.game.edition.board
        ) or command.card != cards.RAIL:
            raise Refusal("no_such_card")
        step.emit(Moved(command.seat, command.station))
    step.note("scanned" if command.scanned else "picked", command.seat, command.card)
    settle(step, command.card, irreversible=False)


def _may_back_out(game: Game, seat: int) -> Refusal | None:
    return asked(game, seat) or (
        Refusal("no_going_back") if getattr(game.phase, "irreversible", False) else None
    )


@rules.on(BackOut, Offer, OwnDeed, Due, Crowning, Ready, WhoseGo, WhichGo, GoAgain, guard=_may_back_out)
def back_out(step: Step, command: BackOut, phase: Phase) -> None:
    if isinstance(phase, WhoseGo):
        step.prompt(Scoreboard())
    elif isinstance(phase, WhichGo | GoAgain):
        step.prompt(phase.back)
    else:
        if isinstance(phase, Due):
            step.emit(RentDodged())
        step.note("backed_out", command.seat, getattr(phase, "deed", None))
        step.prompt(Rolling())


@rules.on(Play, Ready)
def play(step: Step, command: Play, ready: Ready) -> None:
    match ready:
        case Ready("auction", str(deed)):
            step.prompt(Auction(deed))
        case Ready(minigame):
            step.prompt(Playing(minigame, step.draw(minigame).getrandbits(32)))
