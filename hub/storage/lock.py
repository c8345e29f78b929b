"""One hub a data folder. SQLite's lock works on every system, and goes when the process does."""

import sqlite3
from pathlib import Path

from .folder import LOCK, private_file
from .trouble import unwritable


def claim(folder: Path) -> sqlite3.Connection | None:
    """Holds the folder until the connection is closed. None when another hub has it."""
    try:
        lock = sqlite3.connect(private_file(folder, LOCK), timeout=0.2, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return None
        raise unwritable(folder, error) from error
    return lock
