"""Names as people type them."""

import unicodedata

from .refusal import Refusal

LONGEST_PLAYER_NAME = 20

# Zero-width spaces and direction marks come along when a name is pasted. Joiners stay: emoji need them.
_INVISIBLE = frozenset("\u200b\u200e\u200f\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy_name(typed: str, longest: int) -> str:
    kept = (
        c for c in typed if c.isspace() or not (c in _INVISIBLE or unicodedata.category(c) in ("Cc", "Cs"))
    )
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    # Joiners and accents show nothing without a letter to sit on.
    if all(unicodedata.category(c) in ("Cf", "Mn", "Zs") for c in name):
        raise Refusal("name_missing")
    if len(name) > longest:
        raise Refusal("name_too_long", longest=longest)
    return name


def same_name(one: str, other: str) -> bool:
    """Phones type a curly apostrophe where laptops type a straight one."""
    return one.casefold().replace("’", "'") == other.casefold().replace("’", "'")
