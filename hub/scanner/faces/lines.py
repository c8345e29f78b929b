"""Four straight lines that meet. They find a card whose contour fingers or a table like it have broken."""

import cv2
import numpy as np
from cv2.typing import MatLike

from ..deck import Floats
from ..quads import Quad

SHORTEST_PIECE, SHORTEST_SIDE = 10, 30  # pixels
MOST_LINES, MOST_QUADS = 100, 160
LEAST_SIDE, LEAST_RIM = 0.25, 0.55  # the share of each side, and of all four, that must show


def between_lines(picture: MatLike) -> list[Quad]:
    """Tries every four lines, a to d, of which each crosses the next. The best shown come first."""
    reach = max(picture.shape)
    points, headings, covered = _lines(_pieces(picture), reach)
    sines = headings[:, None, 0] * headings[:, 1] - headings[:, None, 1] * headings[:, 0]
    gaps = points - points[:, None]
    crossing = np.abs(sines) > 0.85
    # How far along each line it meets each other one.
    meets = (gaps[..., 0] * headings[:, 1] - gaps[..., 1] * headings[:, 0]) / np.where(crossing, sines, 1)
    places = points[:, None] + headings[:, None] * meets[..., None]
    so_far = np.take_along_axis(covered, (meets + reach).clip(0, 2 * reach - 1).astype(int), axis=1)

    # These three are indexed by a line and the two that end it.
    length, shown = np.abs(meets[:, :, None] - meets[:, None]), np.abs(so_far[:, :, None] - so_far[:, None])
    is_side = (length >= SHORTEST_SIDE) & (shown >= LEAST_SIDE * length)
    is_side &= crossing[:, :, None] & crossing[:, None] & np.triu(np.abs(sines) < 0.35, 1)
    a, b, d = np.nonzero(is_side)
    rows, c = np.nonzero(is_side[:, b, d].T & is_side[b, a] & is_side[d, a] & (a < b)[:, None])
    a, b, d = a[rows], b[rows], d[rows]
    sides = np.array([a, c, b, d]), np.array([b, b, a, a]), np.array([d, d, c, c])
    rim, share = shown[sides].sum(axis=0), shown[sides].sum(axis=0) / length[sides].sum(axis=0)
    best = np.argsort(-rim * share**4)[:MOST_QUADS]
    quads = np.stack([places[a, b], places[b, c], places[c, d], places[d, a]], axis=1).astype(np.float32)
    return list(quads[best[share[best] >= LEAST_RIM]])


def _pieces(picture: MatLike) -> Floats:
    """Sought in red and in blue, since a card may be just as bright as what is behind it."""
    detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, scale=0.8, quant=0.8, density_th=0.8)
    found = [detector.detect(cv2.extractChannel(picture, plane))[0] for plane in (0, 2)]
    rows = [plane.reshape(-1, 2, 2) for plane in found if plane is not None]
    pieces = np.concatenate([np.empty((0, 2, 2), np.float32), *rows])
    return np.asarray(pieces[np.hypot(*(pieces[:, 1] - pieces[:, 0]).T) >= SHORTEST_PIECE], np.float32)


def _lines(pieces: Floats, reach: int) -> tuple[Floats, Floats, Floats]:
    """The pieces of each line joined: a point, its heading, and a running count of the pixels they cover."""
    lengths = np.hypot(*(pieces[:, 1] - pieces[:, 0]).T)
    points, headings = np.zeros((2, MOST_LINES, 2), np.float32)
    covered, free = np.zeros((MOST_LINES, 2 * reach), bool), np.ones(len(pieces), bool)
    longest_free = (index for index in np.argsort(-lengths).tolist() if free[index])
    for line, index in zip(range(MOST_LINES), longest_free, strict=False):
        dx, dy = (pieces[index, 1] - pieces[index, 0]) / lengths[index]
        offsets = pieces - pieces[index].mean(axis=0)
        aside, along = np.abs(offsets @ (dy, -dx)), np.abs(offsets @ (dx, dy))
        in_line = (aside < 1 + 0.6 * along / lengths[index]).all(axis=1)
        joined = in_line & (along.min(axis=1) < 3 * lengths[index])
        free &= ~joined
        ends = np.repeat(pieces[joined], (lengths[joined] // SHORTEST_PIECE).astype(int), axis=0)
        fitted = cv2.fitLine(ends.reshape(-1, 2), cv2.DIST_L2, 0, 0.01, 0.01)
        headings[line], points[line] = fitted.reshape(2, 2)
        spans = np.sort((pieces[joined] - points[line]) @ headings[line] + reach).clip(0).astype(int)
        for start, end in spans.tolist():
            covered[line, start:end] = True
    return points, headings, np.asarray(covered.cumsum(axis=1), np.float32)
