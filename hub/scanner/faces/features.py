"""Where a taught card may be, going by SIFT features of its print. No edge of the card needs to show.

Points are complex numbers here, so that one multiplication turns and scales them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ..deck import Floats
from ..pictures import Grey
from ..quads import Quad
from ..squares import Area

Points = NDArray[np.complex64]

FACE_SIDE = 150  # pixels along a face when its features are taken
OF_A_FACE, OF_A_PICTURE = 100, 600  # the most features
NEAREST = 3  # matches kept of each feature, since cards of one layout share most of theirs
LEAST_LIKENESS = 0.85
MOST_MATCHES = 700
SAME_MIDDLE, SAME_TURN = 0.17, 0.29  # in lengths of the card, within which two matches agree
SHORTEST_CARD = 30  # pixels


class Features(NamedTuple):
    points: Points
    arrows: Points  # each one's size and angle
    descriptions: Floats  # unit rows


def _features(grey: Grey, most: int) -> Features:
    found, descriptions = cv2.SIFT.create(most, contrastThreshold=0.015).detectAndCompute(grey, None)
    points = np.array([complex(*it.pt) for it in found], np.complex64)
    arrows = np.array([it.size * np.exp(1j * np.radians(it.angle)) for it in found], np.complex64)
    rows = np.asarray(descriptions if found else np.empty((0, 128)), np.float32)
    return Features(points, arrows, np.sqrt(rows / (rows.sum(axis=1, keepdims=True) + 1)))


class FaceFeatures(NamedTuple):
    """Measured from the face's middle, in lengths of the face."""

    features: Features
    corner: complex  # the bottom right one


def features_of_face(grey: Grey) -> FaceFeatures:
    size = round(grey.shape[1] * FACE_SIDE / len(grey)) + 1, FACE_SIDE
    small = np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), np.uint8)
    points, arrows, descriptions = _features(small, OF_A_FACE)
    corner = complex(*size) / 2
    points = np.asarray((points + 0.5 + 0.5j - corner) / FACE_SIDE, np.complex64)
    return FaceFeatures(Features(points, arrows / FACE_SIDE, descriptions), corner / FACE_SIDE)


class FeatureIndex:
    def __init__(self, faces: Sequence[FaceFeatures]) -> None:
        self._known = Features(*map(np.concatenate, zip(*(face.features for face in faces), strict=True)))
        self._corners = np.concatenate([np.full(len(own.points), corner) for own, corner in faces])

    def outlines(self, grey: Grey, area: Area, pixels: int, most: int) -> list[Quad]:
        """Searches this part of the picture, reduced to so many pixels."""
        for _, part, corner in area.parts([grey], max(grey.shape), SHORTEST_CARD):
            scale = min(np.sqrt(pixels / part.size), 1)
            size = max(round(part.shape[1] * scale), 1), max(round(len(part) * scale), 1)
            small = np.asarray(cv2.resize(part, size, interpolation=cv2.INTER_AREA), np.uint8)
            found = self._agreed(_features(small, OF_A_PICTURE), most)
            return [np.asarray((quad + 0.5) / scale - 0.5 + corner, np.float32) for quad in found]
        return []

    def _agreed(self, seen: Features, most: int) -> list[Quad]:
        """Each match says where the whole card is. The places that most agree on come first."""
        ours, theirs, likeness = self._matches(seen)
        known, points = self._known.points[theirs], seen.points[ours]
        turns = seen.arrows[ours] / self._known.arrows[theirs]
        middles, lengths = points - turns * known, np.abs(turns)
        agreeing = np.abs(middles[:, None] - middles) < SAME_MIDDLE * lengths[:, None]
        agreeing &= np.abs(turns[:, None] - turns) < SAME_TURN * lengths[:, None]
        _, place, repeats = np.unique(points.round(), return_inverse=True, return_counts=True)
        weights = (likeness - LEAST_LIKENESS + 0.03) * (lengths > SHORTEST_CARD) / np.sqrt(repeats[place])
        found: list[Quad] = []
        while len(found) < most and weights.any():
            leader = (agreeing @ weights * (weights > 0)).argmax()
            group = agreeing[leader] & (weights > 0)
            weights[group] = 0
            corner = self._corners[theirs[leader]]
            card = np.array([-corner, corner.conjugate(), corner, -corner.conjugate()])
            fitted = _fitted(card, known[group], points[group], float(lengths[leader]))
            found.append(_pairs(card * turns[leader] + middles[leader]) if fitted is None else fitted)
        return found

    def _matches(self, seen: Features) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
        """The best pairs of a seen and a known feature, and how alike they are."""
        likeness = seen.descriptions @ self._known.descriptions.T
        rows, nearest = np.arange(len(likeness) if likeness.size else 0), []
        for _ in range(NEAREST):
            columns = likeness.argmax(axis=1) if likeness.size else rows
            nearest.append((rows, columns, likeness[rows, columns]))
            likeness[rows, columns] = 0
        ours, theirs, alike = map(np.concatenate, zip(*nearest, strict=True))
        best = np.argsort(-alike)[: min(MOST_MATCHES, (alike > LEAST_LIKENESS).sum())]
        return ours[best], theirs[best], alike[best]


def _fitted(card: Points, known: Points, seen: Points, length: float) -> Quad | None:
    """With enough places to go by, the card may also be tilted."""
    places = len(np.unique(seen.round()))
    if places < 2:
        return None
    estimate = cv2.estimateAffine2D if places >= 6 else cv2.estimateAffinePartial2D
    fit, _ = estimate(_pairs(known), _pairs(seen), ransacReprojThreshold=0.025 * length, maxIters=200)
    if fit is None or not np.isfinite(fit).all() or not 0.3 < np.linalg.det(fit[:, :2]) / length**2 < 2.5:
        return None
    return np.asarray(cv2.transform(_pairs(card)[None], fit)[0], np.float32)


def _pairs(points: Points) -> Floats:
    return np.column_stack([points.real, points.imag]).astype(np.float32)
