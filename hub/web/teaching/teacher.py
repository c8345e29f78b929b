"""Which card a teaching page is asking for, and what came of the cards that were shown to any camera."""

import math
import secrets
from typing import TYPE_CHECKING, NamedTuple

from ...refusal import Refusal
from ...storage.taught import NO_BOX, ShownCard, Taught

if TYPE_CHECKING:
    from ...teaching.camera import Seen

ANY_CARD = "any"  # only finds out whether the box's cards can be taught
PAGE_GONE_MS = 2000  # a page that is in sight asks several times a second
IN_VIEW_MS = 1500  # longer than a slow laptop takes between two frames


class Lesson(NamedTuple):
    card: str
    box: int = NO_BOX


class Result(NamedTuple):
    id: str
    lesson: Lesson
    showing: ShownCard
    refusal: Refusal | None


class Teacher:
    def __init__(self, taught: Taught) -> None:
        self.lesson: Lesson | None = None
        self.result: Result | None = None
        self._taught = taught
        self._page = "", -math.inf  # and when it last asked
        self._hint = "no_card", "", -math.inf  # with its camera and time
        self._taken_by = "", -math.inf  # a camera, and when it last had that card in view

    def is_on(self, now: float) -> bool:
        """Meanwhile no camera plays a card."""
        return now - self._page[1] < PAGE_GONE_MS

    def ask(self, page: str, lesson: Lesson | None, takes_over: bool, now: float) -> bool:
        """False while another page is teaching."""
        if page != self._page[0] and self.is_on(now) and not takes_over:
            return False
        self._page, self.lesson = (page, now), lesson
        return True

    def hint(self, now: float) -> str:
        return self._hint[0] if now - self._hint[2] < IN_VIEW_MS else "no_card"

    def see(self, camera: str, seen: "Seen", lesson: Lesson | None, now: float) -> bool:
        """Whether a card was taught. `lesson` is the one that was asked for when the frame came."""
        if seen.hint != "no_card" or camera == self._hint[1]:
            self._hint = seen.hint, camera, now
        taker, last_in_view = self._taken_by
        if camera != taker and now - last_in_view < IN_VIEW_MS:  # one card, before two cameras
            return False
        if seen.showing or (camera == taker and seen.hint != "no_card"):
            self._taken_by = camera, now
        if seen.again and self.result:
            lesson = self.result.lesson
        if not (seen.showing and lesson):
            return False
        refusal = None
        try:
            if lesson.card != ANY_CARD:
                self._taught.teach(lesson.card, seen.showing, lesson.box)
        except Refusal as error:
            refusal = error
        self.result = Result(secrets.token_hex(4), lesson, seen.showing, refusal)
        return not refusal
