"""The **How to play** lesson, which is shown between **Start game** and a hub's first game."""

from ..games.shared.commands import StartGame
from .requests import BeginLesson, Routes
from .table import AnyTable

LESSON_MS = 45_000


class Lesson:
    def __init__(self, table: AnyTable, first_game: bool) -> None:
        self.is_due = first_game and table.journal.stage == "lobby" and not table.journal.undone
        self.since: float | None = None
        self._table = table

    def add_routes(self, routes: Routes) -> None:
        routes.add(BeginLesson, lambda *_: self.begin())

    def begin(self) -> None:
        """Refuses if the game could not start, so that nobody watches the lesson for nothing."""
        self._table.preview(StartGame())
        self.is_due, self.since = False, self.since or self._table.clock()

    def tick(self) -> None:
        if self._table.journal.stage != "lobby":
            self.is_due, self.since = False, None
        elif self.since and self._table.clock() >= self.since + LESSON_MS:
            self.since = None
            self._table.play(StartGame())
