"""The hub's choice of address, saved between runs."""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from .addresses import Address


class SavedAddress:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.picked: Address | None = None  # by the host
        self.settled: str | None = None  # the address that phones already know
        with suppress(OSError, ValueError, KeyError, TypeError):
            saved = json.loads(path.read_text(encoding="utf-8"))
            self.picked = Address(*saved["picked"]) if saved["picked"] else None
            self.settled = saved["settled"]

    def save(self) -> None:
        # On a full disk the choice still holds for this run.
        with suppress(OSError):
            write_private(self._path, json.dumps({"picked": self.picked, "settled": self.settled}))


def write_private(path: Path, text: str) -> None:
    """Writes atomically, to a file that only its owner may read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
