"""How far Use my box has got. It is kept in the host's cookie, and what was typed is in the edition."""

from collections.abc import Mapping

import msgspec
from flask import session
from msgspec import Struct

from ...editions.checks import CODES
from ...editions.fields import folded
from ...editions.form import edition_from_form, edition_to_form
from ...games.deeds.default_edition import DEFAULT_EDITION
from ...games.deeds.edition import Edition
from ..hub import hub


class BoxProgress(Struct):
    edition: int
    stickers: bool  # the family's codes do not read
    at: int = 0  # an index into the edition's cards, or past their end
    lost: set[str] = set()
    finished_at: int = 0  # where Back leads from the end

    @classmethod
    def resume(cls) -> "BoxProgress | None":
        progress = msgspec.convert(session.get("box"), cls) if "box" in session else None
        return progress if progress and progress.edition in hub().room.store.editions.all() else None

    def remember(self) -> None:
        session["box"] = msgspec.to_builtins(self)

    @staticmethod
    def forget() -> None:
        session.pop("box", None)

    def move(self, press: str) -> None:
        if self.card:
            self.finished_at = self.at
        if press == "finish":
            self.at = len(self.cards)
        elif press == "back":
            self.at = max(self.at - 1, 0) if self.card else min(self.finished_at, len(self.cards) - 1)
        elif press in ("next", "lost") and self.card:
            self.at += 1

    @property
    def cards(self) -> tuple[str, ...]:
        return hub().room.store.editions.all()[self.edition].cards

    @property
    def card(self) -> str | None:
        return self.cards[self.at] if self.at < len(self.cards) else None


def with_currency(edition: Edition, typed: Mapping[str, str]) -> Edition:
    """Raises EditionError."""
    return edition_from_form(edition_to_form(edition) | {"currency": typed.get("currency", edition.currency)})


def with_card(edition: Edition, code: str, typed: Mapping[str, str]) -> Edition:
    """Raises EditionError. A placeholder card with the typed name swaps names with this card."""
    form = edition_to_form(with_currency(edition, typed))
    section = next(section for section, codes in CODES.items() if code in codes)
    index = [row["code"] for row in form[section]].index(code)
    card = form[section][index]
    for later in form[section][index + 1 :]:
        is_stand_in = later["name"] == DEFAULT_EDITION.translated().name_of(later["code"])
        if is_stand_in and folded(later["name"]) == folded(typed.get("name", "")):
            later["name"] = card["name"]
    card.update({field: typed[field] for field in ("name", "price", "base_rent") if field in typed})
    return edition_from_form(form)
