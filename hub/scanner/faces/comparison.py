"""Whether a squared-up card is a given face.

Cards of one layout agree almost everywhere, so a good overall likeness proves nothing. The face is first made
to look as this camera would show it, and then no part of the two may disagree, unless a finger hides it.
"""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from ..deck import Floats
from .colours import hue_and_shade_gaps
from .face import Face
from .fingers import fingers_on_known_card
from .patches import COLUMNS, FINE, ROWS, Mask, brightness, grown, local, quantile, smooth

WINDOW = 11  # samples; about two letters of a name
BLURS = (0.8, 1.2, 2, 3.5)  # samples
GAINS = (0.5, 1.8)  # how much fainter or bolder a part may be than the rest
LEAST_USABLE = 0.35  # the share of the card
LEAST_LIKENESS = 0.4  # correlation
BLOWN_GAINS = (0.25, 4)  # where either picture is burnt out to white

_RIM = np.pad(np.zeros((FINE[1] - 6, FINE[0] - 6), bool), 3, constant_values=True)  # the room blurs into it
_CURVES = [
    np.outer(a, b).astype(np.float32)
    for a, b in (((0, 1, 0), (1, -2, 1)), ((1, -2, 1), (0, 1, 0)), ((1, 0, -1), (1, 0, -1)))
]


class Comparison(NamedTuple):
    misfit: float  # of the worst part: 0 if it is as expected, and about 1 if it has nothing in common
    explained: float  # the share of all that is seen that the face accounts for
    present: float  # the share of the face's print that is plainly there
    colour_gap: float  # in hue, from 0 to about 1
    shade_gap: float  # in how shapes are filled, from 0 to about 1


NOTHING_ALIKE = Comparison(1, 0, 0, 1, 1)


class _Print(NamedTuple):
    terms: Floats  # what any ordinary camera shows of the face is near some mix of these
    corners: Floats  # lettering and corners count as print, and straight edges do not: any room has those
    blown: Mask


def compare(colour: Floats, visible: Mask, face: Face) -> Comparison:
    """`colour` is a FINE patch that is aligned to the face, and `visible` the part within the picture."""
    terms, corners, blown = _print_of(face)
    seen, usable = _detail(brightness(colour)), ~(grown(face.unknown | ~visible, 5) | _RIM)
    if usable.mean() < LEAST_USABLE:
        return NOTHING_ALIKE
    blur = int(np.argmax([np.vdot(it, seen) / (np.linalg.norm(it) + 1e-9) for it in terms[: len(BLURS)]]))
    if np.vdot(terms[blur] * usable, seen) < LEAST_LIKENESS * np.linalg.norm(
        terms[blur] * usable
    ) * np.linalg.norm(seen * usable):
        return NOTHING_ALIKE
    soft, expected = smooth(colour, BLURS[0]), smooth(face.colour.astype(np.float32), BLURS[blur])
    hidden = fingers_on_known_card(soft, expected, seen, terms[blur], usable)
    usable &= ~hidden
    seen = _flattened(seen, _nearest_mix(terms, seen, usable), usable) * usable
    wanted = _nearest_mix(terms, seen, usable) * usable

    energy, shared, strength = (local(it, WINDOW) for it in (seen * seen, seen * wanted, wanted * wanted))
    least = np.where(_blown(colour), BLOWN_GAINS[0], GAINS[0])
    gain = (shared / (strength + 1e-12)).clip(least, np.where(blown, BLOWN_GAINS[1], GAINS[1]))
    error = energy - 2 * gain * shared + gain * gain * strength
    noise = quantile(error[::3, ::3][usable[::3, ::3]], 0.3)
    floor = 4 * noise + 0.15 * np.vdot(strength, strength) / (strength.sum() + 1e-12) + 1e-9
    misfit = (error - noise) / (np.maximum(energy, gain * gain * strength) + floor * (1 + 2 * blown))
    # A blank agrees with nothing.
    agreement = (1 - error / (energy + 0.02 * floor)).clip(0, 1) * np.minimum(energy / (0.05 * floor), 1)
    return Comparison(
        float(misfit.max()),
        float(1 - error.sum() / (energy.sum() + 1e-9)),
        float((corners * agreement)[usable].sum() / (corners.sum() + 1e-9)),
        *hue_and_shade_gaps(soft, expected, usable),
    )


@lru_cache(maxsize=16)
def _print_of(face: Face) -> _Print:
    """Blurs, stretched as tilt and motion do, and what another camera's colours and tone curve change."""
    colour = face.colour.astype(np.float32)
    grey = brightness(colour)
    light = cv2.pow(grey, 2.2)  # blur adds up in light, not in grey levels
    blurs = [grey, *(cv2.pow(smooth(light, sigma), 1 / 2.2) for sigma in (1, *BLURS[2:]))]
    red, green, blue = cv2.split(smooth(colour / 255, BLURS[0]))
    stretches = [cv2.filter2D(blurs[2], -1, curve) for curve in _CURVES]
    tones = [red - green, blue - green, blurs[1] ** 2, smooth(grey, 1.5)]
    terms = np.array([_detail(term) for term in (*blurs, *stretches, *tones)])
    corners = np.sqrt(np.maximum(cv2.cornerMinEigenVal(terms[1], 5), 0)) * ~(face.unknown | _RIM)
    return _Print(terms, corners, _blown(colour))


def _detail(patch: Floats) -> Floats:
    return smooth(patch, 0.7) - smooth(patch, 2.2)


def _blown(colour: Floats) -> Mask:
    return local((brightness(colour) > 0.97).astype(np.float32), WINDOW) > 0.1


def _nearest_mix(terms: Floats, target: Floats, usable: Mask) -> Floats:
    rows = np.concatenate([terms[:, ::2, ::2], target[None, ::2, ::2]]) * usable[::2, ::2]
    products = np.einsum("ayx,byx->ab", rows, rows).astype(float)
    square = products[:-1, :-1]
    mix = np.linalg.solve(square + np.diag(2e-3 * square.diagonal() + 1e-7), products[-1, :-1])
    return np.asarray(np.einsum("a,ayx->yx", mix.astype(np.float32), terms), np.float32)


def _flattened(seen: Floats, wanted: Floats, usable: Mask) -> Floats:
    """Without the gentle warping that a bent card or a cheap lens leaves, and no more."""
    error = wanted - seen
    dx, dy = (np.asarray(cv2.Sobel(wanted, -1, x, 1 - x, scale=1 / 8) * usable, np.float32) for x in (1, 0))
    xx, xy, yy, xe, ye = (local(it, 31) for it in (dx * dx, dx * dy, dy * dy, dx * error, dy * error))
    stiffness = 0.05 * float((xx + yy).mean()) + 1e-9
    xx, yy = xx + stiffness, yy + stiffness
    across, down = (
        local(np.divide(shift, xx * yy - xy * xy, dtype=np.float32), 15)
        for shift in (yy * xe - xy * ye, xx * ye - xy * xe)
    )
    moved = cv2.remap(seen, COLUMNS + across, ROWS + down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return np.asarray(moved, np.float32)
