"""The family's own editions."""

from itertools import count

import msgspec
from msgspec.structs import replace

from ..engine.default_edition import DEFAULT_EDITION
from ..engine.edition import LONGEST_NAME, Edition
from .database import Database


class Editions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[int, Edition]:
        rows = self._database.execute("SELECT id, edition FROM editions ORDER BY id")
        return {id: msgspec.json.decode(edition, type=Edition) for id, edition in rows}

    def save(self, edition: Edition, id: int | None = None) -> int:
        with self._database.writing():
            row = id, msgspec.json.encode(edition).decode()
            return self._database.execute("INSERT OR REPLACE INTO editions VALUES (?, ?)", row).lastrowid or 0

    def add(self, edition: Edition) -> int:
        """Numbers a name that is taken, so that two editions can be told apart."""
        taken = {other.name for other in (DEFAULT_EDITION, *self.all().values())}
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        names = (edition.name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
        return self.save(replace(edition, name=next(name for name in names if name not in taken)))

    def delete(self, id: int) -> None:
        with self._database.writing():
            self._database.execute("DELETE FROM editions WHERE id = ?", (id,))
