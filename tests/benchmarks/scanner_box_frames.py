"""The seeded frames of made-up boxes that taught faces are measured on."""

import math
import zlib

import cv2
import numpy as np

from hub.games.deeds.default_edition import DEFAULT_EDITION
from tests import frames
from tests.scanner import scenes

SIZE = (1280, 720)
CONDITIONS = ("clean", "room", "tilt", "rotate", "defocus", "glare", "thumb")
HARDER = ("bent", "hand", "overexposed", "motion", "dim", "mirror")
FOCAL_PIXELS = SIZE[0] / 2 / math.tan(math.radians(65 / 2))


def seeded(*key):
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def any_of(codes, rng):
    return codes[rng.integers(len(codes))]


def box_frame(seed, box, condition, index):
    """The code of a card, and a JPEG of it from 20 to 60 cm."""
    rng = seeded(seed, box.name, condition, index)
    code = any_of(DEFAULT_EDITION.cards, rng)
    return code, whole_frame(box.card(code), condition, rng)


def whole_frame(picture, condition, rng):
    picture, shot = _staged(picture, condition, rng)
    return scenes.photograph(picture, shot, rng, SIZE, scenes.room(int(rng.integers(12)), SIZE)).jpeg


def close_frame(picture, condition, rng):
    """The part of such a frame that is round the card, pixel for pixel. It is far quicker to draw."""
    picture, shot = _staged(picture, condition, rng)
    side = min(round(135 * FOCAL_PIXELS / (10 * shot.distance_cm)), SIZE[1])
    left, top = rng.integers(SIZE[0] - side + 1), rng.integers(SIZE[1] - side + 1)
    backdrop = frames._room(int(rng.integers(12)), *SIZE)[top : top + side, left : left + side]
    shot.defocus_px *= SIZE[0] / side
    fov_deg = 2 * math.degrees(math.atan(side / 2 / FOCAL_PIXELS))
    return scenes.photograph(picture, shot, rng, (side, side), backdrop, fov_deg).jpeg


def _staged(picture, condition, rng):
    shot = frames.sample(condition if condition in frames.CONDITIONS else "room", rng, distance_cm=(20, 60))
    if condition == "bent":
        picture = scenes.bent(picture, rng)
    elif condition == "hand":
        picture, shot.thumb_mm = scenes.gripped(picture, rng), 0
    elif condition == "overexposed":
        shot.white = rng.uniform(260, 320)
    return picture, shot


def with_thumb(picture, rng):
    """A thumb of any skin that reaches 8 to 18 mm in from a corner."""
    mm, (right, bottom) = picture.shape[0] / scenes.CARD_MM[1], rng.integers(2, size=2)
    corner, inward = (
        np.multiply((right, bottom), picture.shape[1::-1]),
        (1 - 2 * np.array([right, bottom])) * mm,
    )
    ends = [
        (corner + inward * reach / math.sqrt(2)).astype(int).tolist() for reach in (-20, rng.uniform(-1, 9))
    ]
    skin = (255 * (np.array(scenes.SKIN) * rng.uniform(0.3, 1.6)) ** (1 / frames.GAMMA)).tolist()
    return cv2.line(picture.copy(), *ends, skin, round(18 * mm))
