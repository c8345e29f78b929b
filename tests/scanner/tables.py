"""Drawn cards on drawn tables, with what real photographs have and a drawn room lacks.

That is wood grain, carpet and checked cloth; a shadow across the card; and cameras that burn out white paper,
tint it or wash it out. The decks are like real ones that proved hard: bare, or alike in all but colour.
"""

import zlib
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from tests import frames
from tests.scanner import scenes
from tests.scanner.boxes import BLACK, WHITE, Sheet

SIZE = (640, 480)
INKS = {"red": "#d81e28", "green": "#1a9a4a", "blue": "#1060c0", "yellow": "#f2cf10"}


def _noise(rng, across, down):
    """Unit noise whose blobs are about so many pixels wide and high."""
    coarse = rng.standard_normal((round(SIZE[1] / down) + 1, round(SIZE[0] / across) + 1), np.float32)
    return cv2.resize(coarse, SIZE, interpolation=cv2.INTER_CUBIC)[..., None]


def _wood(rng):
    grain = np.sin(np.arange(SIZE[1])[:, None, None] / 3 + 4 * _noise(rng, 300, 60)) + _noise(rng, 60, 2)
    return np.exp(0.7 * grain) * (0.05, 0.08, 0.13)


def _carpet(rng):
    return np.exp(0.6 * _noise(rng, 4, 4)) * (0.14, 0.2, 0.26)


def _cloth(rng):
    y, x = np.mgrid[: SIZE[1], : SIZE[0]][..., None] + 5 * _noise(rng, 150, 150)
    return 0.6 * np.power((0.35, 0.6, 0.4), x // 28 % 2 + y // 28 % 2)


def _pale(rng):
    return (0.55 + 0.02 * _noise(rng, 200, 200)) * np.ones(3)


TABLES = {"wood": _wood, "carpet": _carpet, "cloth": _cloth, "pale": _pale}


class Camera(NamedTuple):
    exposure: float = 1  # over 1.2, white paper burns out and pale ink goes with it
    cast: tuple = (1, 1, 1)  # BGR
    haze: float = 0  # from a window behind the card
    shadow: float = 0  # how much light the photographer keeps off one side
    defocus_px: float = 1.2
    noise: float = 2


CAMERAS = {
    "phone": Camera(shadow=0.3),
    "burnt out": Camera(exposure=1.4, cast=(1.06, 1, 0.95), defocus_px=2),
    "lamp": Camera(exposure=0.6, cast=(0.7, 0.88, 1.05), shadow=0.4, defocus_px=2, noise=4),
    "hazy": Camera(exposure=0.9, cast=(0.9, 1, 0.92), haze=0.35, defocus_px=2.4),
}


def photo(cards, table, camera, seed=0, distance_cm=22, **settings):
    """A JPEG of one card, or of several in rows."""
    rng, lens = np.random.default_rng(zlib.crc32(repr((table, camera, seed)).encode())), CAMERAS[camera]
    scene = TABLES[table](rng).astype(np.float32)
    places = (
        [(0.5, 0.5)] if len(cards) == 1 else [(0.25 * (i % 3 + 1), 0.3 + 0.42 * (i // 3)) for i in range(6)]
    )
    for card, place in zip(cards, places, strict=False):
        pose = {"distance_cm": distance_cm, "roll_deg": rng.uniform(-12, 12), "tilt_deg": rng.uniform(0, 15)}
        scene = scenes.with_card(scene, card, scenes.shot_at(place, SIZE, **pose | settings))
    shot = frames.Shot(defocus_px=lens.defocus_px, noise=lens.noise, jpeg_quality=98)
    image = scenes.photograph(None, shot, rng, SIZE, scene).image.astype(np.float32)
    across = np.add.outer(0.4 * np.arange(SIZE[1]), np.arange(SIZE[0]))[..., None] - 0.65 * SIZE[0]
    image *= (1 - lens.shadow / (1 + np.exp(across / 14))) * np.multiply(lens.cast, lens.exposure)
    image += lens.haze * (200 - image)
    return cv2.imencode(".jpg", image.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 80])[
        1
    ].tobytes()


def _finished(sheet):
    return cv2.cvtColor(np.asarray(sheet.image), cv2.COLOR_RGB2BGR)


@cache
def spotted(count, size_mm=(63, 88)):
    """Little print: a few black spots, and their number in two corners."""
    sheet, (width, height) = Sheet(size_mm, WHITE), size_mm
    for x, y in ((8, 10), (width - 8, height - 10)):
        sheet.text(x, y, count, 15)
    for spot in range(count):
        sheet.disc(
            width / 2 + (count > 1) * (20 * (spot % 2) - 10), height * (spot + 1.5) / (count + 2), 5, BLACK
        )
    return _finished(sheet)


@cache
def numbered(number, ink):
    """Four cards of each number differ in nothing but colour."""
    sheet = Sheet((56, 87), WHITE)
    sheet.block((4, 4, 52, 83), INKS[ink])
    sheet.disc(28, 43.5, 21, WHITE)
    sheet.text(28, 43.5, number, 30, INKS[ink])
    sheet.text(10, 11, number, 9, WHITE)
    return _finished(sheet)


@cache
def banded(ink):
    """The same card with a band of another colour."""
    sheet = Sheet((63, 88), WHITE)
    sheet.block((0, 0, 63, 16), INKS[ink])
    sheet.text(31.5, 8, "DEED", 8)
    sheet.disc(31.5, 40, 9, BLACK)
    sheet.text(31.5, 66, "Rent 50", 9)
    return _finished(sheet)


@cache
def filled(filling):
    """Two rings, which differ from card to card only in what is within them."""
    sheet = Sheet((56, 87), WHITE)
    for y in 26, 61:
        sheet.disc(28, y, 15, INKS["green"])
        sheet.disc(28, y, 13.5, filling)
    return _finished(sheet)
