"""How each kind of game is shown."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..bank.plain_bank import PLAIN_BANK
from ..engine.crownbank import CROWNBANK
from ..table.snapshot import Snapshot
from ..tabletop.commands import Command
from . import awards, drawers, sheets
from .bank import awards as bank_awards, sheets as bank_sheets
from .bank.view import BankView
from .regions import BANKS_REGIONS, REGIONS, Region, Screen
from .table_view import Reach, TableView
from .view import View


class Presenting(NamedTuple):
    view: Callable[[Snapshot, Reach], TableView]
    regions: Mapping[Screen, Mapping[str, Region]]
    sheets: Mapping[str, Callable[..., sheets.Values]]
    drawers: Mapping[str, Callable[..., sheets.Values]]
    feats: Callable[[Any], awards.Feats]
    lesson: str
    preview: Callable[[Any, Command], sheets.Values]  # of what a form would do
    preview_template: str


PRESENTING = {
    CROWNBANK.name: Presenting(
        View,
        REGIONS,
        sheets.SHEETS,
        drawers.DRAWERS,
        awards.feats_of,
        "show/lesson.html",
        sheets.preview,
        "sheets/preview.html",
    ),
    PLAIN_BANK.name: Presenting(
        BankView,
        BANKS_REGIONS,
        bank_sheets.SHEETS,
        bank_sheets.DRAWERS,
        bank_awards.feats_of,
        "bank/lesson.html",
        bank_sheets.preview,
        "bank/preview.html",
    ),
}
SHEET_NAMES = sorted({name for kind in PRESENTING.values() for name in kind.sheets})
DRAWER_NAMES = sorted({name for kind in PRESENTING.values() for name in kind.drawers})
