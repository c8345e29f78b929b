"""What a deed earns."""

from .edition import Deed


def rent_of(deed: Deed, *, whole_set: bool, crowned: bool) -> int:
    return deed.base_rent * (2 if whole_set else 1) * (2 if crowned else 1)
