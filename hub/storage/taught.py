"""Taught cards: the codes and pictures of a family's own box, kept apart from any one game."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from ..games.deeds.decide import CARD_CODES
from ..games.deeds.default_edition import DEFAULT_EDITION
from ..games.deeds.edition import Edition
from ..refusal import Refusal
from .database import Database

MOST_FACES = 3  # pictures of one card; the oldest is dropped
NO_BOX = 0  # for cards taught outside Use my box, where a box is its edition's id
_NO_CARD = ""  # what a code stands for once it has been seen on cards that look different


class ShownCard(Struct, frozen=True):
    """What one card gave when it was shown."""

    texts: tuple[str, ...] = ()
    picture: bytes | None = None
    alike: tuple[str, ...] = ()  # the taught cards that it cannot be told from
    needs_the_rest: bool = False  # it resembles other cards, so its picture counts only once all are taught

    @property
    def own_card(self) -> str | None:
        """Set for one of our reprints or stickers."""
        return next((text for text in self.texts if text in CARD_CODES), None)


class TaughtCards(Struct, frozen=True):
    """Everything that has been taught. It is immutable, since the scanner's thread may be reading it."""

    codes: Mapping[str, str] = {}  # our card code for the text of each foreign code
    faces: tuple[tuple[str, bytes], ...] = ()  # a card and a picture of it, oldest first
    shared_codes: tuple[str, ...] = ()  # on several cards, such as the maker's link, and so of no use
    box: tuple[str, ...] = DEFAULT_EDITION.cards  # every card of the edition in use


class Taught:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._version: int | None = None
        self._load()

    @property
    def known(self) -> TaughtCards:
        """Reloads what the `teach` command stores while a hub runs."""
        with suppress(sqlite3.Error):  # the camera goes on with what it knew
            if self._version != self._stored_version():
                self._load()
        return self._known

    def known_for(self, edition: Edition) -> TaughtCards:
        """For the camera, which trusts the looks of similar cards only once all of them are taught."""
        return replace(self.known, box=edition.cards)

    def cards(self, *boxes: int) -> set[str]:
        """Those that have been shown from these boxes, or from any."""
        rows = self._database.execute("SELECT card, box FROM taught UNION SELECT card, box FROM faces")
        return {card for card, box in rows if card != _NO_CARD and (not boxes or box in boxes)}

    def picture(self, card: str, box: int | None = None) -> bytes | None:
        """The latest picture of that card, from that box or from any."""
        query = "SELECT picture FROM faces WHERE card = ?1 AND box = coalesce(?2, box) ORDER BY id DESC"
        return next((picture for (picture,) in self._database.execute(query, (card, box)).fetchall()), None)

    def teach(self, card: str, showing: ShownCard, box: int = NO_BOX, *, beside: bool = False) -> None:
        """Replaces what was taught for the card from that box (or from any), unless `beside` is set."""
        if card not in CARD_CODES:
            raise Refusal("no_such_card")
        if showing.own_card not in (None, card):
            raise Refusal("code_taken", card=card, other=showing.own_card)
        with self._changing():
            if showing.own_card:  # known already, and no reason to forget the card that it stands in for
                showing, beside = ShownCard((card,)), box == NO_BOX
            meanings = self._meanings(card, showing)
            if not beside:
                self._forget(card, box or None)
            for text, meaning in meanings.items():
                # A card that has a picture can be recognised without taking its code from another box.
                keep = showing.picture and meaning == card
                insert = f"INSERT OR {'IGNORE' if keep else 'REPLACE'} INTO taught VALUES (?, ?, ?)"
                self._database.execute(insert, (text, meaning, box))
            if showing.picture:
                self._add_face(card, showing.picture, box)

    def add(self, more: TaughtCards) -> None:
        """Where it disagrees with a code that is already here, that code stays as it is."""
        with self._changing():
            for row in (*more.codes.items(), *((text, _NO_CARD) for text in more.shared_codes)):
                self._database.execute("INSERT OR IGNORE INTO taught (text, card) VALUES (?, ?)", row)
            for face in dict.fromkeys(more.faces):
                if face not in self._known.faces:
                    self._add_face(*face, NO_BOX)

    def forget(self, card: str, box: int | None = None) -> None:
        with self._changing():
            self._forget(card, box)

    def forget_all(self) -> None:
        with self._changing():
            self._database.execute("DELETE FROM taught")
            self._database.execute("DELETE FROM faces")

    def _meanings(self, card: str, showing: ShownCard) -> dict[str, str]:
        """What each code on the card is to mean. Refuses a card that is clearly another one shown again."""
        known = self._known
        texts = [text for text in showing.texts if text not in known.shared_codes]
        others = {text: known.codes[text] for text in texts if known.codes.get(text, card) != card}
        for other in others.values():
            both_seen = showing.picture and any(seen == other for seen, _ in known.faces)
            if not (both_seen and (other not in showing.alike or len(others) < len(texts))):
                raise Refusal("code_taken", card=card, other=other)
        if not texts and not showing.picture:
            raise Refusal("code_shared")
        return {text: _NO_CARD if text in others else card for text in texts}

    def _forget(self, card: str, box: int | None) -> None:
        for table in "taught", "faces":
            self._database.execute(
                f"DELETE FROM {table} WHERE card = ? AND box = coalesce(?, box)", (card, box)
            )

    def _add_face(self, card: str, picture: bytes, box: int) -> None:
        self._database.execute(
            "INSERT INTO faces (card, box, picture) VALUES (?, ?, ?)", (card, box, picture)
        )
        newest = "SELECT id FROM faces WHERE card = ?1 ORDER BY id DESC LIMIT ?2"
        self._database.execute(
            f"DELETE FROM faces WHERE card = ?1 AND id NOT IN ({newest})", (card, MOST_FACES)
        )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._database.writing():
            self._load()  # under the lock, so that another program cannot come between
            yield
            self._database.once_saved(lambda: setattr(self, "_version", None))

    def _stored_version(self) -> int:
        """Changes when another program writes."""
        version: int = self._database.execute("PRAGMA data_version").fetchone()[0]
        return version

    def _load(self) -> None:
        version = self._stored_version()
        codes = self._database.execute("SELECT text, card FROM taught").fetchall()
        self._known = TaughtCards(
            {text: card for text, card in codes if card not in (text, _NO_CARD)},
            tuple(self._database.execute("SELECT card, CAST(picture AS BLOB) FROM faces ORDER BY id")),
            tuple(text for text, card in codes if card == _NO_CARD),
        )
        self._version = version
