"""Whether a card has a face's colours, whatever the lamp and the camera have made of them."""

import cv2
import numpy as np

from ..deck import Floats
from .patches import Mask, local, quantile, smooth

STRONGEST_CAST = 0.68  # the weakest primary of white paper, against the strongest
SATURATIONS = (0.33, 3)  # how much paler or richer one camera shows a colour than another
TINT = 0.4  # the colour that a camera may add to black print, against its darkness
NOISE = 2  # levels of colour in a camera's grain
PLAIN, DENSE = 0.5, 0.85  # the share of a card that is near print
BURNT = 245  # paper as white as this has lost its palest ink
SHADOW = 0.18  # the colour of a tinted shadow, against white paper

# Red against green, yellow against blue, and brightness.
_OPPOSITES = np.array([(0.707, -0.707, 0), (0.408, 0.408, -0.816), (0.333, 0.333, 0.333)], np.float32)


def hue_and_shade_gaps(seen: Floats, expected: Floats, usable: Mask) -> tuple[float, float]:
    """Each is 0 if all is as expected, and about 1 if the ink or a coloured area is quite different."""
    seen, expected, usable = seen[::2, ::2], expected[::2, ::2], usable[::2, ::2]
    paleness = expected.min(axis=2)
    paper = usable & (paleness >= quantile(paleness[usable], 0.85))
    whites = [quantile(it[paper], 0.5) + 1 for it in (seen, expected)]
    weight = usable.astype(np.float32)[..., None]
    got, wanted = _balanced(seen, whites[0]) * weight, _balanced(expected, whites[1]) * weight
    grain = NOISE / min(white.max() for white in whites)
    is_burnt = bool(max(white.max() for white in whites) >= BURNT)
    # A camera blurs colour more than brightness, so a lamp's colour runs from the paper into the print.
    tint = TINT * max(2 - white.min() / white.max() for white in whites)
    return _hue_gap(got, wanted, weight, grain, tint), _shade_gap(got, wanted, weight, is_burnt)


def overall_hue(colour: Floats) -> Floats:
    """Enough to say which cards of one layout to compare first."""
    pixels = colour[::4, ::4].reshape(1, -1, 3)
    return np.asarray(_balanced(pixels, quantile(pixels[0], 0.9) + 1)[0, :, :2].mean(axis=0), np.float32)


def _hue_gap(got: Floats, wanted: Floats, weight: Floats, grain: float, most_tint: float) -> float:
    got_ink, wanted_ink = _against_surroundings(got, wanted, weight, 3)
    dark = wanted_ink[..., 2]
    # A light behind the card, or too much exposure, weakens every contrast alike.
    contrast = float(np.clip(np.vdot(got_ink[..., 2], dark) / (np.vdot(dark, dark) + 1e-9), 0.4, 2.5))
    error, size = _mismatch(got_ink / contrast, wanted_ink, 5)
    tint = np.minimum((most_tint * dark) ** 2, 3 * size)  # or a bold black frame would excuse other ink
    printed = _where_there_is(dark * dark, 0.01)
    ink = np.minimum(error, size)[printed].sum() / (size + tint + grain**2)[printed].sum()
    error, size = _mismatch(got / contrast, wanted, 1)
    area = local(error, 7) / (local(size, 7) + max(SHADOW**2, size.max() / 4))
    return float(np.sqrt(max(ink, 2 / 3 * area.max(), 0)))


def _shade_gap(got: Floats, wanted: Floats, weight: Floats, is_burnt: bool) -> float:
    """Whether shapes are filled alike. A shadow changes brightness, a lamp colour, and a filling both."""
    got, wanted = (smooth(it, 1) for it in _against_surroundings(got, wanted, weight, 6))
    printed = _where_there_is((wanted * wanted).sum(axis=2), 0.05)
    got, wanted = got[printed], wanted[printed]
    gaps = [
        np.linalg.norm(ours - theirs @ np.linalg.lstsq(theirs, ours)[0]) / (np.linalg.norm(ours) + 1e-9)
        for ours, theirs in ((got[:, 2:], wanted[:, 2:]), (got[:, :2], wanted[:, :2]))
    ]
    # Cameras differ in their tones, which counts for more the more print a card has.
    share = printed.sum() / weight.sum()
    if is_burnt:
        return float(min(gaps)) * (0.7 if share < PLAIN else 0.4)
    return float(min(gaps)) * (1 if share < DENSE else 0.7)


def _against_surroundings(got: Floats, wanted: Floats, weight: Floats, reach: float) -> list[Floats]:
    """So that a second lamp or a soft shadow changes little."""
    share = smooth(weight, reach)[..., None] + 1e-6
    return [(it - smooth(it, reach) / share) * weight for it in (got, wanted)]


def _where_there_is(strength: Floats, least: float) -> Mask:
    near = local(strength, 5)
    return np.asarray(near >= least * near.max())


def _balanced(colour: Floats, white: Floats) -> Floats:
    lamp = np.maximum(white, STRONGEST_CAST * white.max())
    return np.asarray(cv2.transform(colour, _OPPOSITES / lamp), np.float32)


def _mismatch(got: Floats, wanted: Floats, width: int) -> tuple[Floats, Floats]:
    """Round each sample: the colour that no change of saturation explains, and all the colour there is."""
    energy, shared, strength = (
        local(a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1], width)
        for a, b in ((got, got), (got, wanted), (wanted, wanted))
    )
    gain = (shared / (strength + 1e-12)).clip(*SATURATIONS)
    return energy / gain - 2 * shared + gain * strength, np.maximum(energy / gain, gain * strength)
