"""Logs each bug in our own code once, and lets the game continue."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ..refusal import Refusal

log = logging.getLogger(__name__)


class BugReporter:
    def __init__(self) -> None:
        self._reported: set[tuple[tuple[str, int | None], ...]] = set()

    def report(self, error: Exception) -> None:
        """Logs it only the first time, because a timer can hit one bug many times a second."""
        place = tuple((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
        if place not in self._reported:
            self._reported.add(place)
            log.error("This is a bug in Crownbank. The game is saved. Please report it:", exc_info=error)

    @contextmanager
    def contained(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            self.report(error)
