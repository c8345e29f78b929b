"""What is remembered of the network between runs."""

import json
from contextlib import suppress
from pathlib import Path

from .addresses import Address
from .private_file import write_private


class Memory:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.picked: Address | None = None
        self.settled: str | None = None
        with suppress(OSError, ValueError, KeyError, TypeError):
            saved = json.loads(path.read_text(encoding="utf-8"))
            self.picked = Address(*saved["picked"]) if saved["picked"] else None
            self.settled = saved["settled"]

    def save(self) -> None:
        # On a full disk the choice still holds for this run.
        with suppress(OSError):
            write_private(self._path, json.dumps({"picked": self.picked, "settled": self.settled}))
