"""How each of our codes looks through each kind of blur."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
import segno
from numpy.typing import NDArray

from ..games.deeds.decide import CARD_CODES

Floats = NDArray[np.float32]

MODULES = 21
QUIET = 2  # modules of white paper kept round the code
SPAN = MODULES + 2 * QUIET
FINE = 2  # samples a module when aligning; comparing takes one
LIGHTING = 1.5  # modules; anything smoother than this is light and shadow, not code


class Blur(NamedTuple):
    softness: float  # sigma, in modules
    streak: float = 0  # length, in modules
    heading: float = 0  # radians


STILL = (Blur(0.3), Blur(0.55), Blur(0.85))
MOVING = tuple(
    Blur(0.45, streak, np.pi * turn / turns)
    for streak, turns in ((2.2, 4), (3.4, 8), (5, 8), (7, 12), (9.5, 12), (12, 16))
    for turn in range(turns)
)
BLURS = STILL + MOVING


def _data_modules() -> NDArray[np.bool_]:
    """All but the finders and timing lines, which every QR code shares and so prove nothing."""
    data = np.ones((MODULES, MODULES), bool)
    data[:8, :8] = data[:8, -8:] = data[-8:, :8] = data[6] = data[:, 6] = False
    return np.pad(data, QUIET)


DATA = _data_modules()
INNER = np.pad(np.ones((MODULES - 2, MODULES - 2), bool), QUIET + 1)


def nearest_blur(streak: float, heading: float) -> int:
    blurs = [index for index, blur in enumerate(BLURS) if blur.streak == streak]
    return blurs[round(heading / np.pi * len(blurs)) % len(blurs)]


def coarse(fine: Floats) -> Floats:
    side = len(fine) // FINE
    return np.asarray(cv2.resize(fine, (side, side), interpolation=cv2.INTER_AREA), np.float32)


def detail(patch: Floats, samples: int = 1) -> Floats:
    """The patch without its lighting."""
    light = cv2.GaussianBlur(patch, (0, 0), LIGHTING * samples, borderType=cv2.BORDER_REPLICATE)
    return np.subtract(patch, light, dtype=np.float32)


def unit(rows: Floats) -> Floats:
    """Scaled so that the dot product of two rows is their correlation."""
    rows = rows - rows.mean(axis=-1, keepdims=True)
    return np.asarray(rows / (np.sqrt((rows * rows).sum(axis=-1, keepdims=True)) + 1e-9), np.float32)


def likeness(card: int, blur: int) -> Floats:
    """A card's code as the camera would see it, at FINE samples a module."""
    blurred = cv2.filter2D(_printed(card), -1, _kernel(BLURS[blur]), borderType=cv2.BORDER_REPLICATE)
    return np.asarray(blurred, np.float32)


class Likenesses(NamedTuple):
    """Unit rows, indexed by blur and card."""

    whole: Floats
    data: Floats
    inner: Floats


@cache
def likenesses() -> Likenesses:
    whole = np.empty((len(BLURS), len(CARD_CODES), SPAN * SPAN), np.float32)
    data = np.empty((len(BLURS), len(CARD_CODES), int(DATA.sum())), np.float32)
    inner = np.empty((len(BLURS), len(CARD_CODES), int(INNER.sum())), np.float32)
    for blur in range(len(BLURS)):
        patches = np.array([detail(coarse(likeness(card, blur))) for card in range(len(CARD_CODES))])
        whole[blur] = unit(patches.reshape(len(patches), -1))
        data[blur] = unit(patches[:, DATA])
        inner[blur] = unit(patches[:, INNER])
    return Likenesses(whole, data, inner)


@cache
def _printed(card: int) -> Floats:
    ink = np.array(segno.make_qr(CARD_CODES[card], version=1, error="h").matrix, np.float32)
    return np.asarray(1 - np.pad(ink, QUIET).repeat(FINE, axis=0).repeat(FINE, axis=1), np.float32)


@cache
def _kernel(blur: Blur) -> Floats:
    reach = int(FINE * (blur.streak / 2 + 2.5 * blur.softness)) + 1
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1] / FINE
    steps = np.linspace(-blur.streak / 2, blur.streak / 2, 40)[:, None, None]
    away = (x - steps * np.cos(blur.heading)) ** 2 + (y - steps * np.sin(blur.heading)) ** 2
    kernel = np.exp(-away / (2 * blur.softness**2)).sum(axis=0)
    return np.asarray(kernel / kernel.sum(), np.float32)
