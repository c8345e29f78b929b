"""Which taught card lies within an outline, if that is beyond doubt."""

from typing import NamedTuple

from ..pictures import Picture
from ..quads import Quad
from .comparison import Comparison
from .fitting import LEAST_EXPLAINED, LEAST_PRESENT, MOST_COLOUR_GAP, Fit, best_fit
from .patches import MEDIUM, middle_of
from .taught import Faces

MOST_TRIED, MOST_UNLIKE = 6, 2  # faces, and those among them that do not fit
CAUTIOUS_SHADE_GAP = 0.22  # while a twin that is shaded otherwise may not have been taught
SOME_LAYOUT = 0.45
FAR_LESS_LIKE = 0.2  # in correlation
FAR_LESS_EXPLAINED = 0.1


class Found(NamedTuple):
    code: str | None  # None for a card of a taught layout that is not certain to be any one of them
    outline: Quad
    is_card: bool  # of a taught layout, so that it is not one of ours
    is_settled: bool  # a face fits, so that no other guess at this place could do better

    @property
    def middle(self) -> Quad:
        return middle_of(self.outline)


def identify(picture: Picture, faces: Faces, outline: Quad) -> Found | None:
    fits = _fits(picture, faces, outline)
    good = [index for index, fit in fits.items() if fit.is_good]
    if not good:
        nearest = max(fits.values(), key=lambda fit: fit.comparison.present, default=None)
        if nearest is None or min(nearest.comparison.present, nearest.comparison.explained) < SOME_LAYOUT:
            return None
        return Found(None, nearest.outline, _has_the_layout(nearest.comparison), is_settled=False)
    index = min(good, key=lambda index: _doubt(fits[index].comparison))
    code, best = faces.codes[index], fits[index]
    rivals = [fit for other, fit in fits.items() if faces.codes[other] != code]
    is_certain = (
        all(_is_ruled_out(rival, best) for rival in rivals)
        and (faces.is_complete(index) or best.comparison.shade_gap <= CAUTIOUS_SHADE_GAP)
        and not faces.has_twin(index)
        and not faces.may_have_unknown_twin(index)
    )
    return Found(code if is_certain else None, best.outline, is_card=True, is_settled=True)


def _doubt(comparison: Comparison) -> float:
    return comparison.misfit + comparison.colour_gap + 2 * comparison.shade_gap


def _has_the_layout(comparison: Comparison) -> bool:
    return comparison.present >= LEAST_PRESENT + 0.15 and comparison.explained >= LEAST_EXPLAINED + 0.2


def _is_ruled_out(rival: Fit, best: Fit) -> bool:
    """A rival that would do by itself must not be plainly better in anything."""
    ours, theirs = best.comparison, rival.comparison
    return _is_plainly_worse(theirs, ours) and not (rival.is_good and _is_plainly_worse(ours, theirs))


def _is_plainly_worse(rival: Comparison, best: Comparison) -> bool:
    return (
        rival.explained < best.explained - FAR_LESS_EXPLAINED
        or rival.misfit > 2 * best.misfit + 0.1
        or rival.shade_gap > 1.5 * best.shade_gap + 0.07
        or rival.colour_gap > min(1.5 * best.colour_gap + 0.15, max(MOST_COLOUR_GAP, best.colour_gap + 0.15))
    )


def _fits(picture: Picture, faces: Faces, outline: Quad) -> dict[int, Fit]:
    """Of the likeliest faces, until the rest could not change the answer."""
    likeness = faces.likeness(picture.levels, outline, MEDIUM)
    ranked = faces.ranked(picture, outline, likeness)
    fits: dict[int, Fit] = {}
    unlike = 0
    for index in [it for it in ranked if likeness[:, it].max() >= likeness.max() - FAR_LESS_LIKE][
        :MOST_TRIED
    ]:
        fit = best_fit(picture, outline, faces.faces[index], likeness[:, index])
        fits[index], (_, explained, present, *_) = fit, fit.comparison
        to_beat = max((it.comparison.explained for it in fits.values() if it.is_good), default=0)
        if present < LEAST_PRESENT / 2 or explained < to_beat - FAR_LESS_EXPLAINED:
            break
        unlike += not fit.is_good if to_beat else explained < LEAST_EXPLAINED + 0.15
        if unlike == MOST_UNLIKE:
            break
    # Correlation cannot put cards in order that differ by a word.
    while twins := {it for index in fits if fits[index].is_good for it in faces.near_twins(index)} - set(
        fits
    ):
        fits |= {it: best_fit(picture, outline, faces.faces[it], likeness[:, it]) for it in twins}
    return fits
