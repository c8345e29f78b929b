import itertools
from functools import cache

import cv2
import numpy as np
import pytest

from hub.scanner.look import Presented
from hub.scanner.watcher import Watcher
from tests import frames
from tests.scanner import scenes

SIZE = (640, 480)
STEP_MS = 100
LEFT, MIDDLE, RIGHT = (0.25, 0.5), (0.5, 0.5), (0.75, 0.5)


@cache
def view(*cards, hand=None, **settings):
    """A frame of cards, each a code or a foreign text with a place and a distance."""
    backdrop = scenes.room(0, SIZE)
    for code, place, distance_cm in cards:
        picture = scenes.card(code) if code.startswith("CB-") else scenes.foreign_card(*code.split("/"))
        backdrop = scenes.with_card(backdrop, picture, scenes.shot_at(place, SIZE, distance_cm=distance_cm))
    if hand:
        backdrop = scenes.with_hand(backdrop, np.multiply(hand, SIZE), 70)
    shot = frames.Shot(**settings)
    return scenes.photograph(None, shot, np.random.default_rng(0), SIZE, backdrop).jpeg


DEED = ("CB-D05", LEFT, 40)
OTHER_DEED = ("CB-D09", RIGHT, 40)
FOX = ("CB-B01", MIDDLE, 40)


class Camera:
    def __init__(self):
        self.watcher, self.at, self.taught = Watcher(), 0, {}

    def sees(self, jpeg, count=3):
        """The cards presented over that many frames."""
        self.looks = []
        for _ in range(count):
            self.at += STEP_MS
            self.looks.append(self.watcher.look(jpeg, self.at, self.taught, None))
        return sorted(card.code for card in self.all("presented"))

    def all(self, field):
        return [item for look in self.looks for item in getattr(look, field)]


@pytest.fixture
def camera():
    started = Camera()
    started.sees(view(), 1)
    return started


def test_a_card_is_presented_on_its_second_frame_and_only_once(camera):
    camera.sees(view(DEED), 15)
    assert [look.presented for look in camera.looks] == [(), (Presented("CB-D05", 200),), *[()] * 13]
    assert camera.looks[0].sightings[0].centre == pytest.approx(LEFT, abs=0.02)


def test_a_single_frame_presents_nothing(camera):
    assert camera.sees(view(DEED), 1) + camera.sees(view()) == []


@pytest.mark.parametrize(("frames_away", "again"), [(7, []), (11, ["CB-D05"])])
def test_a_card_counts_again_after_a_second_away(camera, frames_away, again):
    camera.sees(view(DEED), 12)
    camera.sees(view(), frames_away)
    assert camera.sees(view(DEED)) == again


def test_a_paused_tab_does_not_make_a_card_count_again(camera):
    camera.sees(view(FOX))
    camera.at += 60_000
    assert camera.sees(view(), 1) + camera.sees(view(FOX)) == []


def test_a_card_that_is_unreadable_for_a_while_does_not_count_again(camera):
    boxed = ("box 17/QRCode", MIDDLE, 40)
    camera.taught["box 17"] = "CB-B01"
    assert camera.sees(view(boxed)) == ["CB-B01"]
    camera.sees(view(boxed, defocus_px=3.5), 15)
    assert camera.all("sightings") == []
    assert camera.sees(view(boxed)) == []


def test_a_new_frame_size_does_not_make_a_card_count_again(camera):
    camera.sees(view(FOX))
    larger = cv2.resize(cv2.imdecode(np.frombuffer(view(FOX), np.uint8), cv2.IMREAD_COLOR), (800, 600))
    assert camera.sees(cv2.imencode(".jpg", larger)[1].tobytes()) == []
    assert camera.all("sightings")


@pytest.mark.parametrize("shape", [(16, 16), (17, 3000), (900, 21)])
def test_frames_of_odd_shapes_show_nothing(camera, shape):
    for noise in np.random.default_rng(0).integers(256, size=(4, *shape), dtype=np.uint8):
        camera.sees(cv2.imencode(".jpg", noise)[1].tobytes(), 1)
        assert camera.all("sightings") == []


def test_bank_cards_each_count(camera):
    assert camera.sees(view(FOX, ("CB-B04", RIGHT, 60), DEED)) == ["CB-B01", "CB-B04", "CB-D05"]


@pytest.mark.parametrize("black_frames", [0, 3])
def test_a_deed_that_lay_there_when_the_camera_started_is_passed_over(black_frames):
    camera = Camera()
    camera.sees(cv2.imencode(".jpg", np.zeros(SIZE[::-1], np.uint8))[1].tobytes(), black_frames)
    assert camera.sees(view(DEED)) == []
    assert camera.sees(view(DEED, OTHER_DEED)) == ["CB-D09"]


def test_a_lying_deed_that_a_hand_uncovers_is_not_presented(camera):
    camera.sees(view(DEED), 12)
    camera.sees(view(DEED, hand=LEFT), 15)
    assert camera.all("sightings") == []
    assert camera.sees(view(DEED)) == []


def test_a_lying_deed_that_is_picked_up_can_be_presented(camera):
    camera.sees(view(DEED), 12)
    camera.sees(view(DEED, hand=LEFT), 12)
    assert camera.sees(view(("CB-D05", MIDDLE, 30))) == ["CB-D05"]


def test_a_deed_that_takes_the_place_of_another_is_presented(camera):
    camera.sees(view(DEED))
    assert camera.sees(view(("CB-D06", LEFT, 40))) == ["CB-D06"]


@pytest.mark.parametrize("head_start", [0, 1])
def test_two_deeds_that_arrive_together_are_unclear(camera, head_start):
    camera.sees(view(DEED), head_start)
    assert camera.sees(view(DEED, OTHER_DEED), 5) == []
    assert camera.all("unclear") == ["CB-D05", "CB-D09"]


def test_of_two_deeds_a_much_nearer_one_is_taken(camera):
    assert camera.sees(view(DEED, ("CB-D09", RIGHT, 70)), 5) == ["CB-D05"]
    assert camera.all("unclear") == []


@pytest.mark.parametrize("barcode_format", ["QRCode", "DataMatrix"])
def test_a_foreign_code_is_unknown_until_it_is_taught(camera, barcode_format):
    boxed = view((f"box 17/{barcode_format}", MIDDLE, 30))
    assert camera.sees(boxed, 12) == []
    assert camera.all("unknown") == ["box 17"]
    camera.taught["box 17"] = "CB-D03"
    assert camera.sees(boxed) == []  # it has not been away since it was shown for teaching
    camera.sees(view(), 11)
    assert camera.sees(boxed, 2) == ["CB-D03"]


def test_the_camera_rests_in_step_with_what_a_frame_costs_until_a_card_shows():
    ticks = itertools.count(step=0.02)
    watcher = Watcher(cpu_seconds=lambda: next(ticks))
    wait_ms = watcher.look(view(), 0, {}, None).wait_ms
    assert 0.15 < 20 / (20 + wait_ms) < 0.25
    assert watcher.look(view(DEED), 100, {}, None).wait_ms == 0
    assert watcher.look(view(DEED), 130, {}, None).wait_ms > 0
