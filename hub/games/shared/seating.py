"""Joining, leaving and starting, and the host's corrections of names and cash."""

from collections.abc import Iterable

from ...refusal import Refusal
from .apply import AnyGame
from .commands import CorrectCash, Join, Rename, Reorder
from .events import BANK, Joined, Left, Move, Ordered, Renamed, cash_move
from .names import LONGEST_PLAYER_NAME, numbered, same_name, tidy_name
from .rulebook import Rules, anyone
from .state import AnyPhase, GameState, Lobby, Over
from .step import Step

FEWEST_PLAYERS = 2

rules = Rules(anyone)


def _free_name(game: GameState, typed: str, seat: int | None = None) -> str:
    name = tidy_name(typed, LONGEST_PLAYER_NAME)
    if any(same_name(name, player.name) for player in game.seated if player.seat != seat):
        raise Refusal("name_taken", name=name)
    return name


def _computer_name(game: GameState, token: str) -> str:
    return numbered(game.edition.token[token].name, [player.name for player in game.seated])


def add_player(step: Step[AnyGame], command: Join) -> None:
    game = step.game
    if isinstance(game.phase, Over):
        raise Refusal("game_over")
    if not game.free_tokens:
        raise Refusal("table_full")
    token = command.token or game.free_tokens[0]
    if token not in game.edition.token:
        raise Refusal("no_such_card")
    name = _free_name(game, command.name or (_computer_name(game, token) if command.computer else ""))
    if token not in game.free_tokens:
        raise Refusal("token_taken", card=token)
    seat = len(game.players)
    step.emit(Joined(seat, name, token, command.computer))
    if not isinstance(game.phase, Lobby):
        step.enter("start", cash_move(game.edition.start_cash, BANK, seat), player=seat)


def unless_over(game: GameState, seat: int) -> Refusal | None:
    return Refusal("game_over") if isinstance(game.phase, Over) else None


def remove_player(step: Step[AnyGame], seat: int, belongings: Iterable[Move] = ()) -> None:
    game = step.game
    if not isinstance(game.phase, Lobby):
        step.enter("leave", [*cash_move(game.players[seat].cash, seat, BANK), *belongings], player=seat)
    step.emit(Left(seat))
    if isinstance(game.phase, Lobby):
        step.emit(Ordered(tuple(other for other in game.order if other != seat)))


def deal_cash(step: Step[AnyGame], amounts: Iterable[int]) -> None:
    """In order of play."""
    if len(step.game.order) < FEWEST_PLAYERS:
        raise Refusal("too_few_players")
    cash = zip(step.game.order, amounts, strict=True)
    step.enter("start", [move for seat, amount in cash for move in cash_move(amount, BANK, seat)])


def correct(step: Step[AnyGame], moves: list[Move]) -> None:
    if isinstance(step.game.phase, Lobby):
        raise Refusal("not_now")
    if not moves:
        raise Refusal("no_change")
    step.enter("correction", moves)


def cash_correction(game: GameState, command: CorrectCash) -> list[Move]:
    if not game.is_seated(command.seat):
        raise Refusal("no_such_player")
    more = command.cash - game.players[command.seat].cash
    return cash_move(more, BANK, command.seat) if more > 0 else cash_move(-more, command.seat, BANK)


@rules.on(Rename)
def rename(step: Step[AnyGame], command: Rename, _: AnyPhase) -> None:
    if not step.game.is_seated(command.seat):
        raise Refusal("no_such_player")
    step.emit(Renamed(command.seat, _free_name(step.game, command.name, command.seat)))


@rules.on(Reorder, Lobby)
def reorder(step: Step[AnyGame], command: Reorder, _: Lobby) -> None:
    if sorted(command.order) != sorted(step.game.order):
        raise Refusal("late")
    step.emit(Ordered(command.order))
