"""A parent with a box of cards at the teaching pages, on a clock that moves only with the frames."""

from functools import cache

from hub.storage.taught import ShownCard
from tests.card_pictures import card_picture
from tests.scanner import boxes, teaching
from tests.scanner.clips import Scene, film
from tests.web.forms import Fields

WITH_CODES, WITH_MARKERS = boxes.BOXES["banded"], boxes.BOXES["night"]
NEAR, FAR = 18, 40
LANDSCAPE, PORTRAIT = (640, 480), (480, 640)
LAPTOP, HOST_TAB, TABLET = "/host/teach/frame", "/host/frame", "/scanner/frame"
FRAME_MS = 350


def still(picture, distance_cm=NEAR, size=LANDSCAPE):
    return next(film([Scene(picture, 1)], size, distance_cm=distance_cm))


@cache
def frame(box=None, code=None, distance_cm=NEAR, size=LANDSCAPE, marked_as=None):
    """One of our own cards without a box, and the empty room without a code."""
    picture = box.card(code, marked_as=marked_as) if box else code and card_picture(code)
    return still(picture, distance_cm, size)


def showing(box, code):
    capture = teaching.captured(box, code)
    return ShownCard(capture.texts, capture.picture)


def paired(web):
    tablet = web.stranger()
    tablet.get(f"/scanner?key={web.settings.scanner_key}")
    return tablet


class Parent:
    def __init__(self, web):
        self.web = web
        self.cameras = {LAPTOP: web.host}
        self.asking = {"card": ""}
        self.seen = ""

    @property
    def known(self):
        return self.web.room.store.taught.known

    def ask(self, **more):
        form = {"page": "ours", "seen": self.seen, **self.asking, **more}
        reply = self.web.host.post("/host/teach/ask", data=form).json
        self.seen = reply.get("seen", self.seen)
        return reply

    def holds(self, jpeg, frames):
        """Until something comes of it. Returns the page's last reply."""
        reply = self.ask()
        for _ in range(frames):
            self.web.now += FRAME_MS
            for path, client in self.cameras.items():
                assert client.post(path, data=jpeg).status_code == 200
            if "html" in (reply := self.ask()):
                break
        return reply

    def shows(self, jpeg, card=None, frames=4, room=None):
        """Lowers the last card first."""
        if card:
            self.asking = {"card": card}
        assert "html" not in self.holds(room or frame(), 4)
        return self.holds(jpeg, frames)

    def presses(self, press, **typed):
        """In Use my box. Returns the page that follows."""
        form = Fields(self.web.host.get("/host/teach/box").data).values | typed
        page = self.web.host.post(f"/host/teach/box/{press}", data=form, follow_redirects=True)
        self.asking = Fields(page.data).lesson
        return page
