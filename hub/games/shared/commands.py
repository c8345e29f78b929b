"""What a player, the host or the hub itself may ask of any game."""

from typing import Annotated

from msgspec import Meta, Struct

from ...game_kind import Command as Command
from .edition import Cash
from .state import Level

Text = Annotated[str, Meta(max_length=200)]


class PlayerCommand(Command, frozen=True):
    """A phone sends these for its own seat, and the host for any."""

    answers_prompt = True

    seat: int


class HostCommand(Command, frozen=True):
    pass


class HubCommand(Command, frozen=True):
    """Sent by the hub itself, such as a mini-game's verdict. No screen may send one.

    A mini-game defines its own in its rules file.
    """


class Bid(PlayerCommand, frozen=True, tag="bid"):
    amount: int
    at: int


class Leave(PlayerCommand, frozen=True, tag="leave"):
    answers_prompt = False


class Join(HostCommand, frozen=True, tag="join"):
    name: Text = ""
    token: Text = ""
    computer: Level | None = None


class Rename(HostCommand, frozen=True, tag="rename"):
    seat: int
    name: Text


class Reorder(HostCommand, frozen=True, tag="reorder"):
    order: Annotated[tuple[int, ...], Meta(max_length=8)]


class StartGame(HostCommand, frozen=True, tag="start_game"):
    pass


class EndGame(HostCommand, frozen=True, tag="end_game"):
    pass


class CorrectCash(HostCommand, frozen=True, tag="correct_cash"):
    seat: int
    cash: Cash


class CloseAuction(HubCommand, frozen=True, tag="close_auction"):
    pass


def name_of(kind: type[Struct]) -> str:
    """The tag by which a command, phase or event is known to pages and to the disk."""
    return str(kind.__struct_config__.tag)
