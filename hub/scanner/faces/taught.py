"""All the faces that have been taught, ready to be looked for."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from ...games.deeds.cards import DEED_CODES
from ...games.deeds.default_edition import DEFAULT_EDITION
from ..deck import Floats, unit
from ..pictures import Grey, Picture
from ..quads import Quad
from .colours import overall_hue
from .comparison import Comparison
from .face import Face
from .features import FeatureIndex
from .fitting import MOST_COLOUR_GAP, align, best_fit
from .panels import PanelIndex
from .patches import COARSE, FINE, MEDIUM, WAYS_UP, Size, corners, pattern, sample, ways_up

SAME_LAYOUT = 0.6  # correlation
TWIN_MISFIT, TWIN_COLOUR_GAP, TWIN_SHADE_GAP = 0.25, 0.4, 0.15
SMALL_PRINT = 0.94  # two faces that explain this much of each other differ in small print at most
NEAR_TWIN = 0.88  # and with this much, they are always compared side by side
NEIGHBOURS, MOST_UNLIKE = 40, 2  # faces that may be tried as twins, and the unlike ones that end the search


class Faces:
    """Build another when a card is taught or forgotten. Cameras on several threads may share one."""

    def __init__(
        self, faces: Mapping[str, Iterable[Face]], box: Iterable[str] = DEFAULT_EDITION.cards
    ) -> None:
        """By card code. A card has a face for each box that it was taught from. `box` is all the codes."""
        pairs = [(code, face) for code, own in faces.items() for face in own]
        self.codes = [code for code, _ in pairs]
        self.faces = [face for _, face in pairs]
        self._untaught = set(box) - set(self.codes)
        self._untaught_deeds = self._untaught & set(DEED_CODES)
        self._patterns = {
            size: unit(
                np.array([f.patterns[size] for f in self.faces], np.float32).reshape(-1, size[0] * size[1])
            )
            for size in (COARSE, MEDIUM)
        }
        # The most that each face can score, with the parts that fingers hid left blank.
        self._known = np.sqrt([1.001 - face.unknown.mean() for face in self.faces])
        self._hues = np.array([overall_hue(face.colour.astype(np.float32)) for face in self.faces])
        self._near_twins: dict[int, dict[int, Comparison]] = {}

    def __len__(self) -> int:
        return len(self.faces)

    @cached_property
    def features(self) -> FeatureIndex:
        return FeatureIndex([face.features for face in self.faces])

    @cached_property
    def panels(self) -> PanelIndex:
        return PanelIndex([panel for face in self.faces for panel in face.panels])

    def likeness(self, levels: list[Grey], outline: Quad, size: Size) -> Floats:
        """The correlation with what lies within the outline, by way up and face."""
        likeness = unit(ways_up(pattern(sample(levels, outline, size)))) @ self._patterns[size].T
        return np.asarray(likeness / self._known, np.float32)

    def likeliest(self, levels: list[Grey], outline: Quad, size: Size) -> tuple[Floats, Quad]:
        """Each face's correlation, and the outline turned the way up that gives the best of them."""
        likeness = self.likeness(levels, outline, size)
        way = int(likeness.max(axis=1).argmax())
        return likeness[way], outline[WAYS_UP[way]]

    def ranked(self, picture: Picture, outline: Quad, likeness: Floats) -> list[int]:
        """The faces, likeliest first. `likeness` is theirs to what lies in the outline, in grey."""
        hue = overall_hue(sample(picture.colour_levels, outline, FINE))
        other_hue = np.minimum(3 * np.hypot(*(self._hues.reshape(-1, 2) - hue).T), 0.12)
        return [int(index) for index in np.argsort(other_hue - likeness.max(axis=0))]

    def is_complete(self, index: int) -> bool:
        """Whether every card that this face is likely to resemble has been taught."""
        return not (self._untaught_deeds if self.codes[index] in DEED_CODES else self._untaught)

    def alike(self, face: Face) -> list[str]:
        """The cards that this face cannot be told from, sorted. Only their codes can tell them apart."""
        return sorted({self.codes[other] for other, it in self._near(face, None).items() if _is_twin(it)})

    def lacks_cards_like(self, face: Face) -> bool:
        """Whether a new face differs from a taught one only in small print, with deeds still to be taught."""
        return len(self._untaught_deeds) > 1 and _differ_little(self._near(face, None))

    def has_twin(self, index: int) -> bool:
        return any(map(_is_twin, self.near_twins(index).values()))

    def may_have_unknown_twin(self, index: int) -> bool:
        """Where cards of one layout differ only in small print, another may differ from this one by a letter.

        No camera shows that for certain. It takes all their faces, and that none of them is another's twin.
        """
        likeness = self.likeness(self.faces[index].levels, corners(FINE), MEDIUM).max(axis=0)
        layout = [it for it in np.argsort(-likeness).tolist() if likeness[it] >= SAME_LAYOUT]
        if not self.is_complete(index):
            return any(_differ_little(self.near_twins(other)) for other in layout)
        if _differ_little(self.near_twins(index)):
            return any(map(self.has_twin, layout))
        # Its own twin may have been taught askew, which hides the likeness.
        return len(layout) > 2 and all(map(self.has_twin, layout[1:3]))

    def prepare_one(self) -> None:
        """Works out a little of what a card's first showing would otherwise wait for."""
        if (index := next((it for it in range(len(self)) if it not in self._near_twins), None)) is not None:
            self.near_twins(index)

    def near_twins(self, index: int) -> dict[int, Comparison]:
        """Worked out when first asked, as it is dear."""
        if index not in self._near_twins:
            self._near_twins[index] = self._near(self.faces[index], self.codes[index])
        return self._near_twins[index]

    def _near(self, face: Face, own_code: str | None) -> dict[int, Comparison]:
        """The faces of other cards that have this one's colours and nearly all its print."""
        shown, whole = face.shown(), corners(FINE)
        near, unlike = {}, 0
        for index in self.ranked(shown, whole, self.likeness(shown.levels, whole, MEDIUM))[:NEIGHBOURS]:
            if self.codes[index] == own_code:
                continue
            # One picture may hold the card's border, and the other not.
            way = self.likeness(shown.levels, whole, COARSE)[:, index].argmax()
            moved = align(shown.levels, whole[WAYS_UP[way]], self.faces[index], COARSE)
            outline = whole if moved is None else moved
            likeness = self.likeness(shown.levels, outline, MEDIUM)[:, index]
            if likeness.max() < SAME_LAYOUT:
                continue
            comparison = best_fit(shown, outline, self.faces[index], likeness).comparison
            if comparison.explained < NEAR_TWIN and not _is_twin(comparison):
                if (unlike := unlike + 1) == MOST_UNLIKE:
                    break
            elif comparison.colour_gap <= MOST_COLOUR_GAP:
                near[index] = comparison
        return near


def _is_twin(comparison: Comparison) -> bool:
    return (
        comparison.misfit <= TWIN_MISFIT and comparison.shade_gap <= TWIN_SHADE_GAP and _same_hue(comparison)
    )


def _differ_little(near: dict[int, Comparison]) -> bool:
    return any(it.explained >= SMALL_PRINT and _same_hue(it) for it in near.values())


def _same_hue(comparison: Comparison) -> bool:
    return comparison.colour_gap <= TWIN_COLOUR_GAP
