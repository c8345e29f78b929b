import math

import numpy as np
import pytest

from hub.scanner.look import WAVE_SPEED
from hub.scanner.watcher import Watcher
from hub.scanner.wave import Wave
from tests.scanner import scenes
from tests.scanner.clips import FPS, Scene, film, gliding, waving, write_clip

FOX = "CB-B01"


def follow(*scene_list, **settings):
    watcher = Watcher()
    return [
        watcher.look(jpeg, 1000 * index / FPS, {}, FOX)
        for index, jpeg in enumerate(film(scene_list, **settings))
    ]


def test_a_waved_card_is_followed_through_blur_and_counts_once():
    path, fox = waving(1.0), scenes.card(FOX)
    looks = follow(Scene(fox, 0.1), Scene(fox, 1.3, path), Scene(fox, 0.1), white=90, noise=8)
    waved = looks[3:-3]
    assert sum(not look.sightings for look in waved) > len(waved) / 5
    located = [
        look.followed and math.dist((look.followed.x, look.followed.y), path(index / FPS)) < 0.03
        for index, look in enumerate(waved)
    ]
    assert located.count(True) >= 0.9 * len(waved)
    assert waved[-1].followed.speed == pytest.approx(1.0, rel=0.25)
    assert sum(len(look.presented) for look in looks) == 1


def test_showing_a_card_and_taking_it_away_is_no_wave():
    fox = scenes.card(FOX)
    looks = follow(
        Scene(fox, 0.6, gliding((0.9, 0.5), (0.5, 0.5), 0.4)),
        Scene(fox, 0.3, gliding((0.5, 0.5), (0.9, 0.5), 0.3)),
        Scene(None, 0.5),
    )
    assert max(look.followed.speed for look in looks if look.followed) < WAVE_SPEED
    assert looks[-1].followed is None


def speeds(places):
    wave = Wave()
    return [wave.speed(step, 0, 1000 * index / FPS) for index, step in enumerate(np.diff(places))]


@pytest.mark.parametrize("speed", [0.4, 0.8, 1.5])
def test_a_faster_wave_measures_faster(speed):
    assert speeds(0.1 * np.sin(speed / 0.1 * np.arange(70) / FPS))[-1] == pytest.approx(speed, rel=0.2)


def test_a_trembling_hand_is_no_wave():
    assert max(speeds(np.random.default_rng(0).normal(0, 0.004, 300))) < WAVE_SPEED


def test_a_wave_ends_when_the_card_stops():
    measured = speeds(0.1 * np.sin(10 * np.minimum(np.arange(45), 30) / FPS))
    assert measured[28] > WAVE_SPEED
    assert measured[-1] == 0


def test_a_clip_holds_thirty_frames_a_second(tmp_path):
    clip = write_clip(tmp_path / "clip.mjpeg", [Scene(None, 1), Scene(scenes.card(FOX), 0.5)])
    assert clip.read_bytes().count(b"\xff\xd8\xff") == 45
