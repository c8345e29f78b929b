"""Reading a data folder without changing it. Damage to the database as a whole raises StorageError."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..games.deeds.default_edition import DEFAULT_EDITION
from ..games.deeds.edition import Edition
from ..storage.database import Database, has_database
from ..storage.errors import StorageError
from ..storage.store import Store
from ..table.kinds import printed_edition
from ..table.saved_games import open_table
from ..table.table import AnyTable


def saved_table(folder: Path) -> AnyTable | None:
    """The game on the table. Raises StorageError if that is damaged."""
    with _reading(folder) as store:
        return _table(store) if store else None


def table_and_box(folder: Path) -> tuple[AnyTable | None, Edition]:
    """The game on the table, or None if it is damaged, and the edition whose cards are in use."""
    with _reading(folder) as store:
        if not store:
            return None, DEFAULT_EDITION
        table = None
        with suppress(StorageError):
            table = _table(store)
        return table, printed_edition(store, table)


def _table(store: Store) -> AnyTable | None:
    game = store.settings.values.game
    return open_table(store, game, time.time) if game else None


@contextmanager
def _reading(folder: Path) -> Iterator[Store | None]:
    if not has_database(folder):
        yield None
        return
    with closing(Database.read_only(folder)) as database, database.reading():
        database.execute("BEGIN")  # one snapshot, even while a hub is writing
        store = Store(database)
        store.games.saved()  # these four reads are only to find damage
        store.games.all_seats()
        store.games.latest_commands(1)
        store.editions.all()
        yield store
