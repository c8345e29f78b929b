"""Passes each command, from a tap, a card or a computer player, to the part that carries it out."""

from collections import deque

from ..games.shared import commands as c
from ..refusal import Refusal
from ..scanner.look import Look, Presented
from . import requests as r
from .camera import Camera
from .controller import GameController
from .family import Family

# Far more than a table sends while one screen tries its tap again.
IDS_KEPT = 2048


class Router:
    """For one game. A command that has no route is for that game's rules."""

    def __init__(
        self, controller: GameController, camera: Camera, family: Family, routes: r.Routes, done: deque[str]
    ) -> None:
        self._controller = controller
        self._table = controller.table
        self._referee = controller.referee
        self._camera = camera
        self._family = family
        self._routes = routes
        self._done = done  # the latest commands' ids, in any game
        routes.add(r.EndPractice, lambda it, _: self._referee.end_practice(it.seat))
        routes.add(
            r.ShowCard, lambda it, _: self._by_card(camera.shown(Presented(it.card, self._table.clock())))
        )

    def tap(self, command: c.Command, id: str | None, prompt: str | None) -> None:
        """Routes a screen's command, unless it is a repeat or answers a prompt that has since changed."""
        if id and id in self._done:
            raise Refusal("repeated")
        if command.answers_prompt and prompt != self._referee.prompt:
            raise Refusal("late")
        self.route(command, id)
        if id:
            self._done.append(id)

    def see(self, look: Look, prompt: str) -> None:
        """`prompt` was on the screens when the frame came. No card in it may answer a later one."""
        camera, referee = self._camera, self._referee
        if prompt == referee.prompt:
            camera.note(look)
        # None stands for the movement of the card that is followed.
        for card in None, *look.presented:
            try:
                if prompt == referee.prompt:
                    self._by_card(camera.shown(card) if card else camera.moved(look.followed))
                elif card:
                    raise Refusal("card_too_late")
            except Refusal as refusal:
                camera.explain(refusal)

    def route(self, command: c.Command, id: str | None = None, by_card: bool = False) -> None:
        table = self._table
        if isinstance(command, c.PlayerCommand | r.Pose) and not table.game.is_seated(command.seat):
            raise Refusal("no_such_player")
        with self._family.tracking_changes():
            if handler := self._routes.get(type(command)):
                handler(command, r.Origin(id, by_card))
            elif isinstance(command, c.Leave) or not isinstance(command, c.PlayerCommand):
                table.play(command, id)
            elif table.journal.paused:
                raise Refusal("paused")
            elif isinstance(command, self._referee.inputs):
                self._referee.take(command, id, by_card)
            else:
                self._controller.play(command, id)

    def _by_card(self, command: c.Command | None) -> None:
        if command:
            self.route(command, by_card=True)
