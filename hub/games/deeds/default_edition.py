"""Crownbank's own edition. The names and amounts of the boxed game are not public."""

from ..shared.edition import TOKENS
from .board import board_for
from .default_cards import CHANCE, DEEDS, SETS, SPACES
from .edition import Edition, Prize

DEFAULT_EDITION = Edition(
    name="Crownbank",
    currency="$",
    start_cash=1500,
    salary=200,
    sets=tuple(SETS),
    deeds=DEEDS,
    tokens=TOKENS,
    spaces=tuple(SPACES),
    board=board_for([deed.code for deed in DEEDS]),
    chance=CHANCE,
    wheel=(
        Prize(50),
        Prize(200),
        Prize(100),
        Prize(deed=True),
        Prize(250),
        Prize(50),
        Prize(150),
        Prize(300),
        Prize(deed=True),
        Prize(100),
    ),
    jail_fines=(50, 75, 100, 125, 150),
)
