"""Opens SQLite connections in a way that works on every system."""

import os
import sqlite3
import sys
from pathlib import Path, PurePath
from urllib.parse import quote

# The whole hub stands still while it waits for another program to let go of the file.
BUSY_TIMEOUT_SECONDS = 0.5


def for_writing(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False)
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",  # on macOS, a plain sync stops at the drive's cache
        "foreign_keys = ON",
        "secure_delete = ON",
        "user_version",  # the first read creates the write-ahead log
    ):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def empty_log(connection: sqlite3.Connection) -> bool:
    """Truncates the write-ahead log without waiting. False if the disk is full or another program reads."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        is_busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.OperationalError:
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_SECONDS * 1000:.0f}")
    return not is_busy


def files_at(path: Path) -> list[int | None]:
    """The inodes of the database and its log. Windows needs none, since open files cannot be moved there."""
    if sys.platform == "win32":
        return []
    return [file.stat().st_ino if os.access(file, os.F_OK) else None for file in (path, log_of(path))]


def size_of(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a server's name in a URI, and wants a network share as part of the path."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def for_reading(path: Path) -> sqlite3.Connection:
    uri, log = uri_of(path.absolute()), log_of(path)
    if log.exists():
        connection = sqlite3.connect(f"{uri}?mode=ro", uri=True)
        try:
            connection.execute("PRAGMA user_version")
            return connection
        except sqlite3.Error:
            connection.close()
            if size_of(log):
                raise
    # No hub has it open and the log is empty. As immutable, it needs no free space or write permission.
    return sqlite3.connect(f"{uri}?immutable=1", uri=True)
