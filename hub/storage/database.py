"""The SQLite file in the data folder: opening it safely, and writing to it all or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from ..engine.refusal import Refusal

FORMAT = 1
FILE_NAME = "crownbank.sqlite3"

_SCHEMA = f"""
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, summary BLOB);
CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    at INTEGER NOT NULL,
    command TEXT,
    record TEXT NOT NULL
);
CREATE INDEX records_by_game ON records (game);
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    details TEXT NOT NULL,
    selfie BLOB,
    PRIMARY KEY (game, seat)
);
CREATE TABLE editions (id INTEGER PRIMARY KEY AUTOINCREMENT, edition TEXT NOT NULL);
CREATE TABLE taught (text TEXT PRIMARY KEY, card TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class StorageTrouble(Exception):
    """The data folder cannot be used. The message tells the person at the terminal what to do."""


def default_folder() -> Path:
    return user_data_path("Crownbank", appauthor=False)


def damaged(path: Path) -> StorageTrouble:
    return StorageTrouble(
        f"The saved games in {path} are damaged. Crownbank has not changed them. "
        "Put back a copy of that folder, or move the folder away to start afresh."
    )


def unwritable(folder: Path, error: BaseException) -> StorageTrouble:
    return StorageTrouble(
        f"Crownbank cannot save in {folder} ({error}). Free some space, or choose a folder with --data-dir."
    )


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self.execute = connection.execute
        self._connection = connection

    @classmethod
    def open(cls, folder: Path) -> "Database":
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its side files the same mode
            is_new = _format_of(path) == 0
            connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            for pragma in (
                "journal_mode = WAL",
                "synchronous = FULL",
                "foreign_keys = ON",
                "secure_delete = ON",
            ):
                connection.execute(f"PRAGMA {pragma}")
            if is_new:
                connection.executescript(_SCHEMA)
        except (OSError, sqlite3.OperationalError) as error:
            raise unwritable(folder, error) from error
        return cls(connection, path)

    @classmethod
    def read_only(cls, folder: Path) -> "Database":
        path = folder / FILE_NAME
        try:
            if path.is_file() and _format_of(path):
                return cls(_read_only(path), path)
        except sqlite3.OperationalError as error:
            raise StorageTrouble(f"Crownbank cannot read {path} ({error}).") from error
        raise StorageTrouble(f"There is no saved game in {folder}.")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, on disk when the outermost block ends. A failing disk becomes a refusal."""
        if self._connection.in_transaction:
            yield
            return
        try:
            with self._connection:
                self.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.DatabaseError as error:
            raise Refusal("not_saved") from error

    def close(self) -> None:
        self._connection.close()


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _format_of(path: Path) -> int:
    """0 for an empty file. Looks without writing, so a file we cannot use stays as it is."""
    with closing(_read_only(path)) as connection:
        try:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            sound = version > FORMAT or connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
            tables = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]
        except sqlite3.OperationalError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise damaged(path) from error
    if version > FORMAT:
        raise StorageTrouble(
            f"The games in {path} were saved by a newer Crownbank, and this one has not changed them. "
            "Update Crownbank, or choose another folder with --data-dir."
        )
    if not sound or bool(version) != bool(tables):
        raise damaged(path)
    return version
