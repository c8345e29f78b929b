"""Why a data folder cannot be used, and what the person at the terminal can do about it."""

from pathlib import Path

from ..words import say


class StorageError(Exception):
    """The message is the whole explanation."""


def damaged(path: Path) -> StorageError:
    return StorageError(
        say(
            "The saved games in %(path)s are damaged. Crownbank has not changed them. "
            "Put back a copy of that folder, or choose another folder with --data-dir.",
            path=path,
        )
    )


def newer(path: Path) -> StorageError:
    return StorageError(
        say(
            "The games in %(path)s were saved by a newer Crownbank, and this one has not changed them. "
            "Update Crownbank, or choose another folder with --data-dir.",
            path=path,
        )
    )


def foreign(path: Path) -> StorageError:
    return StorageError(
        say(
            "%(path)s belongs to another program. Crownbank has not changed it. "
            "Move it away, or choose another folder with --data-dir.",
            path=path,
        )
    )


def unwritable(folder: Path, error: BaseException) -> StorageError:
    return StorageError(
        say(
            "Crownbank cannot save in %(folder)s (%(reason)s). "
            "Free some space, allow writing there, or choose another folder with --data-dir.",
            folder=folder,
            reason=getattr(error, "strerror", None) or error,
        )
    )


def lost(folder: Path) -> StorageError:
    return StorageError(
        say(
            "%(folder)s was moved or replaced while Crownbank ran, and this evening's games could not be put "
            "back there. If it was moved, they are in its new place: open that with --data-dir.",
            folder=folder,
        )
    )


def unreadable(path: Path, error: BaseException) -> StorageError:
    return StorageError(
        say(
            "Crownbank cannot read %(path)s (%(reason)s). Check the disk, and who may open that file.",
            path=path,
            reason=error,
        )
    )


def nothing_saved(folder: Path) -> StorageError:
    return StorageError(say("There is no saved game in %(folder)s.", folder=folder))
