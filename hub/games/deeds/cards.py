"""What an edition is made of, and the codes on its cards. Cards outlive releases, so a code never changes."""

from typing import Annotated

from msgspec import Meta, Struct

from ..shared.edition import BANK_CARDS as BANK_CARDS, MOST_CASH, Cash, Colour, Name, Picture, Price

FEWEST_DEEDS, MOST_DEEDS = 8, 30
DEED_CODES = tuple(f"CB-D{number:02}" for number in range(1, MOST_DEEDS + 1))  # an edition has some of them

GO = "CB-A01"
CHANCE = "CB-A02"
RAIL = "CB-A03"
CROWN = "CB-A04"
FREE_PARKING = "CB-A05"
GO_TO_JAIL = "CB-A06"
JAIL = "jail"  # the one space on the board that has no card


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
