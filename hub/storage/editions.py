"""The family's own editions."""

import msgspec

from ..engine.edition import Edition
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

    def delete(self, id: int) -> None:
        with self._database.writing():
            self._database.execute("DELETE FROM editions WHERE id = ?", (id,))
