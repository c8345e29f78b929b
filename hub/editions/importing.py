"""Keeps what an edition file held: all of it, or nothing."""

from ..engine.edition import Edition
from ..storage.store import Store
from ..storage.taught import Knowledge
from .problems import EditionError, Problem


def take_in(store: Store, edition: Edition, taught: Knowledge) -> int:
    """The file's taught cards join those already here. Raises EditionError where their codes disagree."""
    known = store.taught.known.codes
    clashes = [
        Problem("taught_otherwise", values={"card": edition.name_of(card), "other": edition.name_of(other)})
        for text, card in taught.codes.items()
        if (other := known.get(text, card)) != card
    ]
    if clashes:
        raise EditionError(clashes)
    with store.database.writing():
        store.taught.add(taught)
        return store.editions.find(edition) or store.editions.add(edition)
