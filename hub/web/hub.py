"""What every route works with."""

from collections import defaultdict
from dataclasses import dataclass, field

from flask import current_app

from ..network.network import Network
from ..table.room import Room
from .lens import Lens
from .rates import Rate
from .screens import Screens


@dataclass(frozen=True)
class Hub:
    room: Room
    network: Network
    screens: Screens
    requests: Rate
    guesses: Rate
    lenses: defaultdict[str, Lens] = field(default_factory=lambda: defaultdict(Lens))


def hub() -> Hub:
    found: Hub = current_app.extensions["crownbank"]
    return found
