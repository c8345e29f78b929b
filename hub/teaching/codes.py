"""The codes in a picture that could be a card's, for when no picture of the card can be taken."""

from zxingcpp import BarcodeFormat

from ..scanner.effort import SEARCH
from ..scanner.pictures import Picture, open_photo
from ..scanner.reader import Read, read

_EFFORT = SEARCH._replace(every_format=True)
_SHOP_BARCODES = (
    BarcodeFormat.EAN13,
    BarcodeFormat.EAN8,
    BarcodeFormat.UPCA,
    BarcodeFormat.UPCE,
    BarcodeFormat.ISBN,
)


def card_codes(picture: Picture) -> list[Read]:
    return [found for found in read(picture, {}, _EFFORT) if found.format not in _SHOP_BARCODES]


def only_code(photo: bytes) -> str | None:
    """Of several, there is no telling which is on the card."""
    found = card_codes(open_photo(photo))
    return found[0].text if len(found) == 1 else None
