"""Salary: passing GO, landing on it, and the questions that keep it from being forgotten or doubled."""

from ....refusal import Refusal
from ....words import phrase
from .. import cards
from ..commands import ConfirmGo, LandOnGo, PassGo, ShowGo
from ..events import BANK, Moved, cash_move
from ..game import Game
from ..phases import (
    SETTLING,
    Due,
    GoAgain,
    Offer,
    Phase,
    Ready,
    Rolling,
    Scoreboard,
    TrainStopped,
    WhichGo,
    WhoseGo,
)
from ..step import Rules, SpaceKind, Step, asked
from .deeds import became_affordable, settle_deed
from .turns import end_turn, free_to_move

rules = Rules()


def on_a_real_board(game: Game) -> Refusal | None:
    return Refusal("board_on_screen") if game.rules.screen_board else None


def pay_salary(step: Step, seat: int, landed: bool) -> None:
    _pay(step, seat, step.game.edition.salary_for(landed))


def _pay(step: Step, seat: int, salary: int) -> None:
    step.enter("salary", cash_move(salary, BANK, seat), player=seat)


def walk_to(step: Step, place: int) -> None:
    """Moves the token clockwise on the screen board. Landing on GO is paid on arrival instead."""
    player = step.game.player
    step.emit(Moved(player.seat, place))
    if 0 < place < player.place:
        pay_salary(step, player.seat, landed=False)


def land_on_go_space(step: Step, irreversible: bool) -> None:
    """On the screen board. The GO card can also mean passing, so showing it leads to `ask_about_go`."""
    pay_salary(step, step.game.turn.seat, landed=True)
    end_turn(step)


GO_SPACE = SpaceKind(
    cards.GO,
    land_on_go_space,
    colour="#5fd68b",
    on_board=phrase("Pass: %(salary)s · Land: %(landing)s"),
    on_card=phrase("Collect %(salary)s as you pass, or %(landing)s if you land here!"),
)


def ask_about_go(step: Step) -> None:
    game = step.game
    if isinstance(game.phase, Scoreboard) and game.is_seated(game.turn.last_seat):
        step.prompt(WhoseGo())
    elif game.player.jailed:
        raise Refusal("in_jail", player=game.turn.seat)
    else:
        step.prompt(WhichGo(Rolling()))


def _may_pass_go(game: Game, seat: int) -> Refusal | None:
    if refusal := on_a_real_board(game):
        return refusal
    if isinstance(game.phase, Scoreboard | WhoseGo):
        starts_turn = isinstance(game.phase, Scoreboard) and seat == game.turn.seat
        if not (starts_turn or seat == game.turn.last_seat):
            return Refusal("not_now")
    elif refusal := asked(game, seat):
        return refusal
    in_jail = game.players[seat].jailed or (isinstance(game.phase, Due) and game.phase.kind == "fine")
    return Refusal("no_salary_in_jail") if in_jail else None


@rules.on(ShowGo, *SETTLING, guard=_may_pass_go)
def show_go(step: Step, command: ShowGo, phase: Phase) -> None:
    step.prompt(WhichGo(phase))


@rules.on(PassGo, Scoreboard, WhoseGo, WhichGo, Rolling, TrainStopped, *SETTLING, guard=_may_pass_go)
def pass_go(step: Step, command: PassGo, phase: Phase) -> None:
    back = phase.back if isinstance(phase, WhichGo) else phase
    if isinstance(phase, Scoreboard | WhoseGo):
        back = Rolling() if command.seat == step.game.turn.seat else Scoreboard()
    _claim(step, GoAgain(command.seat, landed=False, back=back))


def _may_land_on_go(game: Game, seat: int) -> Refusal | None:
    match game.phase:
        case WhichGo(back):
            return asked(game, seat) or (None if isinstance(back, Rolling) else Refusal("not_now"))
        case GoAgain(landed=landed):
            return asked(game, seat) or (None if landed else Refusal("not_now"))
    return on_a_real_board(game) or free_to_move(game, seat)


@rules.on(LandOnGo, Scoreboard, Rolling, WhichGo, GoAgain, guard=_may_land_on_go)
def land_on_go(step: Step, command: LandOnGo, phase: Phase) -> None:
    """After **Passed GO** this pays only the difference, unless the GO card was shown a second time."""
    if step.game.player.had_salary and not isinstance(phase, WhichGo):
        edition = step.game.edition
        _pay(step, command.seat, edition.salary_for(landed=True) - edition.salary_for(landed=False))
        end_turn(step)
    else:
        _claim(step, GoAgain(command.seat, landed=True, back=Rolling()))


def _claim(step: Step, claim: GoAgain) -> None:
    if step.game.players[claim.seat].had_salary:
        step.prompt(claim)
    else:
        _grant(step, claim)


@rules.on(ConfirmGo, GoAgain)
def confirm_go(step: Step, command: ConfirmGo, claim: GoAgain) -> None:
    _grant(step, claim)


def _grant(step: Step, claim: GoAgain) -> None:
    pay_salary(step, claim.seat, claim.landed)
    match claim.back:
        case _ if claim.landed:
            end_turn(step)
        case TrainStopped(deed):
            settle_deed(step, deed, irreversible=True)
        case Ready("auction", str(deed), irreversible) if became_affordable(step, deed):
            step.prompt(Offer(deed, irreversible))
        case back:
            step.prompt(back)
