"""Real photographs of real cards, beside a plain SIFT matcher.

python -m tests.benchmarks.scanner_photos FOLDER... [--sheets FOLDER] [--no-sift]

Each folder has a `labels.csv` with the columns `picture`, `use` (`teach` or `show`) and `cards`: the names
of the cards that can be seen, with spaces between. A card is taught from the first picture that is taken.
"""

import argparse
import csv
import time
from collections import Counter
from io import BytesIO
from pathlib import Path
from statistics import median

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageOps

from hub.scanner.effort import STUDY
from hub.scanner.faces.capture import capture_picture
from hub.scanner.faces.face import Face
from hub.scanner.faces.taught import Faces
from hub.scanner.look import Capture
from hub.scanner.pictures import open_photo
from hub.scanner.quads import covers
from hub.scanner.reader import read

LEAST_INLIERS = 20
SIFT_SIDE = 1600  # pixels; larger pictures are reduced, or each would take it many seconds
CELL = (120, 150)


class Sift:
    """OpenCV's default features, the two nearest matches of each, and a homography for each card."""

    def __init__(self):
        self._cards = {}

    def _features(self, data, corners=None):
        grey = open_photo(data).grey
        if (scale := SIFT_SIDE / max(grey.shape)) < 1:
            grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        quad = None if corners is None else np.float32(corners) * np.float32(grey.shape[::-1])
        mask = None if corners is None else cv2.fillConvexPoly(np.zeros_like(grey), quad.astype(int), 255)
        points, descriptions = cv2.SIFT.create().detectAndCompute(grey, mask)
        return np.float32([point.pt for point in points]), descriptions, quad

    def teach(self, card, data, corners):
        self._cards[card] = self._features(data, corners)

    def cards_in(self, data):
        points, descriptions, _ = self._features(data)
        found = []
        for card, (known, known_descriptions, quad) in self._cards.items():
            if min(len(points), len(known)) < LEAST_INLIERS:
                continue
            pairs = cv2.BFMatcher().knnMatch(descriptions, known_descriptions, 2)
            good = [first for first, second in pairs if first.distance < 0.8 * second.distance]
            if len(good) < LEAST_INLIERS:
                continue
            ours, theirs = known[[it.trainIdx for it in good]], points[[it.queryIdx for it in good]]
            homography, inliers = cv2.findHomography(ours, theirs, cv2.USAC_MAGSAC, 3)
            if homography is not None:
                outline = cv2.perspectiveTransform(quad[None], homography)[0]
                count = len(np.unique(ours[inliers.ravel() > 0], axis=0))
                found += [(count, card, outline)] * (count >= LEAST_INLIERS and cv2.isContourConvex(outline))
        return {
            card
            for count, card, outline in found
            if not any(more > count and covers(other, outline) for more, _, other in found)
        }


def reader(pictures, box):
    """What `scan` does. `box` names all the cards, as more care is taken until they are all taught."""
    faces = Faces({card: [Face(picture)] for card, picture in pictures.items()}, box)
    return lambda data: {it.code for it in read(open_photo(data), {}, STUDY, faces=faces) if it.known}


def score(cards_in, taught, shown, name):
    tally, times = Counter(), []
    for path, cards in shown:
        began = time.thread_time()
        found = cards_in(path.read_bytes())
        times.append(time.thread_time() - began)
        tally.update(taught=len(cards & taught), untaught=len(cards - taught))
        tally.update(known=len(found & cards), wrong=len(found - cards))
        if found - cards and name != "SIFT":
            print(f"    {path.name} shows {sorted(cards)}, and was read as {sorted(found)}")
    print(
        f"  {name}: {tally['known']} of {tally['taught']} known and {tally['wrong']} wrong, with "
        f"{tally['untaught']} untaught, in {len(shown)} pictures; {1000 * median(times):.0f} ms each",
        flush=True,
    )


def write_sheet(path, results):
    """What was stored of each card, or the picture that was refused. Only an eye can say if it is whole."""
    sheet = Image.new("RGB", (12 * CELL[0], -(-len(results) // 12) * CELL[1]), "grey")
    for index, (source, result) in enumerate(results):
        taken, place = isinstance(result, Capture), (index % 12 * CELL[0], index // 12 * CELL[1])
        picture = ImageOps.exif_transpose(Image.open(BytesIO(result.picture) if taken else source))
        sheet.paste(ImageOps.contain(picture.convert("RGB"), np.subtract(CELL, 6).tolist()), place)
        ImageDraw.Draw(sheet).text(place, "" if taken else result.reason, "red", font_size=20)
    sheet.save(path)


def measure(folder, sheets, with_sift):
    with (folder / "labels.csv").open(encoding="utf-8") as file:
        rows = [(folder / row["picture"], row["use"], row["cards"]) for row in csv.DictReader(file)]
    results = [(path, card, capture_picture(path.read_bytes())) for path, use, card in rows if use == "teach"]
    refused = Counter(result.reason for _, _, result in results if not isinstance(result, Capture))
    print(f"{folder}\n  {len(results) - refused.total()} of {len(results)} taken {dict(refused)}", flush=True)
    if sheets:
        write_sheet(sheets / f"{folder.name}.png", [(path, result) for path, _, result in results])
    if not (shown := [(path, set(cards.split())) for path, use, cards in rows if use == "show"]):
        return
    taken = {card: (path, result) for path, card, result in results[::-1] if isinstance(result, Capture)}
    pictures = {card: taken[card][1].picture for card in sorted(taken)}
    score(reader(pictures, pictures), set(pictures), shown, "all taught")
    rng = np.random.default_rng(0)
    half = {str(card): pictures[card] for card in rng.permutation(list(pictures))[::2]}
    score(reader(half, pictures), set(half), shown, "half taught")
    if with_sift:
        sift = Sift()
        for card, (path, result) in taken.items():
            sift.teach(card, path.read_bytes(), result.corners)
        score(sift.cards_in, set(pictures), shown, "SIFT")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--sheets", type=Path, help="a folder for a picture of all that each set taught")
    parser.add_argument("--no-sift", action="store_true")
    args = parser.parse_args()
    for folder in args.folders:
        measure(folder, args.sheets, not args.no_sift)


if __name__ == "__main__":
    main()
