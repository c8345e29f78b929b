"""Cards as people type them: by code, by a code's last letter and number, or by name."""

import re

from ..engine.decide import CARD_CODES
from ..engine.edition import Edition

_CODE = re.compile(r"(?:CB)?\W*([ABD])\W*[0O]?(\d\d?)\W*")


def code_meant(typed: str, edition: Edition) -> str:
    """What is not recognised stays as typed, to be refused by name."""
    word = typed.strip()
    match = _CODE.fullmatch(word.upper())
    if match and (code := f"CB-{match[1]}{int(match[2]):02}") in CARD_CODES:
        return code
    names = {
        it.card[code].name.casefold(): code
        for it in (edition, edition.in_readers_words())
        for code in edition.cards
    }
    return names.get(word.casefold(), word)


def codes_meant(typed: str, edition: Edition) -> list[str]:
    """Parted by commas, unless those are part of a name."""
    words = [typed] if code_meant(typed, edition) in edition.cards else typed.split(",")
    return [code_meant(word, edition) for word in words if word.strip()]
