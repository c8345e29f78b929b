"""An edition: every name, picture and amount that a family can change to match their box."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..tabletop.till import (
    LONGEST_NAME as LONGEST_NAME,
    MOST_CASH as MOST_CASH,
    Cash as Cash,
    Colour as Colour,
    Name as Name,
    Picture as Picture,
    Price as Price,
    Reword,
    Till,
    Token as Token,
    renamed,
)
from . import cards


class ColourSet(Struct, frozen=True):
    name: Name
    colour: Colour
    symbol: Annotated[str, Meta(min_length=1, max_length=1)]  # colour is never the only cue


class Deed(Struct, frozen=True):
    code: str
    name: Name
    picture: Picture
    set: int  # index into Edition.sets
    price: Price
    base_rent: Cash

    def rent(self, *, whole_set: bool, crowned: bool) -> int:
        return self.base_rent * (2 if whole_set else 1) * (2 if crowned else 1)


class Prize(Struct, frozen=True):
    """A Chance card or a slice of the wheel: a free deed, cash, or a fine when the cash is negative."""

    cash: Annotated[int, Meta(ge=-MOST_CASH, le=MOST_CASH)] = 0
    deed: bool = False
    text: Annotated[str, Meta(max_length=120)] = ""


class Space(Struct, frozen=True):
    """A space that is not a deed."""

    code: str
    name: Name
    picture: Picture


class Edition(Till, frozen=True, dict=True):
    name: Name

    sets: tuple[ColourSet, ...]
    deeds: tuple[Deed, ...]  # in the order of their codes

    spaces: tuple[Space, ...]  # the six action cards and Jail
    board: tuple[str, ...]  # 40 codes, clockwise from GO
    chance: tuple[Prize, ...]
    wheel: tuple[Prize, ...]
    jail_fines: tuple[Cash, ...]

    # Which saved edition this is, and after how many edits. A game's copy keeps both. Ours has 0.
    id: int = 0
    revision: int = 0

    @cached_property
    def deed(self) -> dict[str, Deed]:
        """Deeds by code, in board order."""
        by_code = {deed.code: deed for deed in self.deeds}
        return {code: by_code[code] for code in self.board if code in by_code}

    @cached_property
    def card(self) -> dict[str, Deed | Token | Space]:
        """Anything with a name and a picture, by code."""
        return {**self.deed, **self.token, **{space.code: space for space in self.spaces}}

    @cached_property
    def set_mates(self) -> dict[str, tuple[str, ...]]:
        """For each deed, the codes of its whole colour set."""
        return {
            deed.code: tuple(mate.code for mate in self.deed.values() if mate.set == deed.set)
            for deed in self.deeds
        }

    @cached_property
    def jail(self) -> int:
        return self.board.index(cards.JAIL)

    def reworded(self, word: Reword) -> Self:
        from .default_edition import DEFAULT_EDITION as OURS  # which is itself an Edition

        def among(text: str, ours: Iterable[str]) -> str:
            return next((new for one in ours if (new := word(text, one)) != text), text)

        return replace(
            Till.reworded(self, word),
            deeds=renamed(self.deeds, OURS.deeds, word),
            spaces=renamed(self.spaces, OURS.spaces, word),
            sets=tuple(replace(it, name=among(it.name, (one.name for one in OURS.sets))) for it in self.sets),
            chance=tuple(
                replace(it, text=among(it.text, (one.text for one in OURS.chance))) for it in self.chance
            ),
        )

    def salary_for(self, landed: bool) -> int:
        return self.salary * (2 if landed else 1)

    def name_of(self, code: str) -> str:
        return self.card[code].name
