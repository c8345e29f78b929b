"""Cards of made-up boxes that are known by their faces.

python -m tests.benchmarks.scanner_boxes teach|misses|harder|unmarked|decoys|loading [--tuning] [--frames N]
"""

import argparse
import time
from collections import Counter
from functools import cache
from statistics import median

import cv2
import numpy as np
import zxingcpp

from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.scanner.effort import SEARCH
from hub.scanner.faces.capture import capture_picture
from hub.scanner.faces.face import Face
from hub.scanner.faces.stored import LONG_SIDE, decode
from hub.scanner.faces.straightening import straighten
from hub.scanner.faces.taught import Faces
from hub.scanner.look import Capture
from hub.scanner.pictures import open_frame
from hub.scanner.reader import read
from tests.benchmarks.scanner_box_frames import (
    CONDITIONS,
    HARDER,
    SIZE,
    any_of,
    box_frame,
    close_frame,
    seeded,
    whole_frame,
    with_thumb,
)
from tests.scanner import boxes, scenes, teaching

# Every other card leaves each untaught deed a taught one of its colour. With three, a face has no rival.
PARTS_TAUGHT = (DEFAULT_EDITION.cards[::2], DEFAULT_EDITION.cards[1::2], ("CB-D03", "CB-D13", "CB-B01"))


@cache
def taught(box, codes=DEFAULT_EDITION.cards):
    """The codes and the faces that come of showing each of these cards once."""
    texts = {text: code for code in codes for text in teaching.captured(box, code).texts}
    return texts, teaching.faces(box, codes)


def cards_in(frame, texts, faces):
    """Part of a frame is searched at the levels that a whole one is, and has less room to waste tries on."""
    near = SEARCH._replace(widest=(len(frame.grey) + 1) // 2, most_failures=2, panels=False)
    effort = SEARCH if frame.grey.shape == SIZE[::-1] else near
    return {found.code for found in read(frame, texts, effort, faces=faces) if found.known}


def teach(box_list, seed, count):
    """One showing a frame. A quarter have fingers over both edges, and the rest a thumb on a corner."""
    for box in box_list:
        tally, sizes = Counter(), []
        for index in range(count or 40):
            rng, code = (
                seeded(seed, box.name, index),
                DEFAULT_EDITION.cards[index % len(DEFAULT_EDITION.cards)],
            )
            held = (with_thumb if index % 4 else scenes.gripped)(box.card(code), rng)
            frame = teaching.held_up(box.card(code), rng, grip=held)
            result = capture_picture(frame.jpeg)
            tally["taken" if isinstance(result, Capture) else result.reason] += 1
            if isinstance(result, Capture):
                sizes.append(len(result.picture))
                tally["with its code"] += box.text(code) in result.texts
                tally.update(flaws(result, frame, held, box.card(code)))
        twins = sum(taught(box)[1].has_twin(index) for index in range(len(DEFAULT_EDITION.cards)))
        print(f"{box.name}: {dict(+tally)}; {median(sizes):.0f} bytes, {max(sizes)} at most; {twins} alike")


def flaws(capture, frame, held, bare):
    """Judged by taking the same picture of masks of the card and of the fingers."""
    fingers = (held != bare).any(axis=2)
    to_frame = frame.homography @ np.diag([*np.divide(scenes.size_mm(bare), bare.shape[1::-1]), 1])
    masks = cv2.warpPerspective(
        255 * np.dstack([fingers, ~fingers, ~fingers]).astype(np.uint8), to_frame, SIZE
    )
    outline = (np.array(capture.corners) * SIZE).astype(np.float32)
    shown = decode(capture.picture)[..., 3] > 0
    kept = cv2.resize(straighten(masks, outline, LONG_SIDE), shown.shape[::-1])
    return {
        "with over 0.5% room": int(((kept.max(axis=2) < 64) & shown).mean() > 0.005),
        "with over 0.5% finger": int(((kept[..., 0] > 128) & shown).mean() > 0.005),
        "of part of the card": int(cv2.contourArea(outline) < 0.8 * masks.any(axis=2).sum()),
    }


def misses(box_list, seed, count, conditions=CONDITIONS):
    """A cell has our misses, and zxing-cpp's in brackets where the box has codes."""
    print(f"| Condition | {' | '.join(box.name for box in box_list)} |")
    totals = [Counter() for _ in box_list]
    for condition in conditions:
        tallies = [count_misses(box, seed, condition, count or 30) for box in box_list]
        totals = [total + tally for total, tally in zip(totals, tallies, strict=True)]
        print_row(condition, box_list, tallies)
    print_row("All", box_list, totals)
    total = sum(totals, Counter())
    cost = 1000 * total["seconds"] / total["frames"]
    print(f"{total['frames']} frames, {total['wrong']} wrong cards, {cost:.0f} ms a frame")


def count_misses(box, seed, condition, count):
    tally, (texts, faces) = Counter(frames=count), taught(box)
    for index in range(count):
        code, jpeg = box_frame(seed, box, condition, index)
        frame = open_frame(jpeg)
        if box.has_codes:
            tally["zxing"] += box.text(code) not in [
                found.text for found in zxingcpp.read_barcodes(frame.grey)
            ]
        began = time.thread_time()
        cards = cards_in(frame, texts, faces)
        tally["seconds"] += time.thread_time() - began
        tally["ours"] += code not in cards
        tally["wrong"] += len(cards - {code})
    return tally


def print_row(name, box_list, tallies):
    cells = [
        f"{tally['ours']} ({tally['zxing']})" if box.has_codes else str(tally["ours"])
        for box, tally in zip(box_list, tallies, strict=True)
    ]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def decoys(box_list, seed, count):
    """No code is taught, so a face is never saved from a mistake by its code. One frame in 40 is whole."""
    shown, wrong, count = Counter(), 0, count or 20_000
    for index in range(count):
        rng = seeded(seed, "decoy", index)
        box, codes, condition = any_of(box_list, rng), any_of(PARTS_TAUGHT, rng), any_of(CONDITIONS, rng)
        kind = rng.choice(["untaught", "taught", "another box", "our own"], p=[0.85, 0.05, 0.05, 0.05])
        code = any_of([code for code in DEFAULT_EDITION.cards if (code in codes) == (kind == "taught")], rng)
        source = any_of([b for b in boxes.BOXES.values() if b != box], rng) if kind == "another box" else box
        picture = scenes.card(code) if kind == "our own" else source.card(code)
        jpeg = (close_frame if index % 40 else whole_frame)(picture, condition, rng)
        shown[str(kind)] += 1
        if cards := cards_in(open_frame(jpeg), {}, taught(box, codes)[1]) - {code}:
            wrong += 1
            print(f"frame {index} ({kind}, {box.name}, {condition}): {code} was read as {cards}", flush=True)
        if (index + 1) % 500 == 0 or index + 1 == count:
            print(f"{wrong} wrong in {index + 1} frames: {dict(shown)}", flush=True)


def loading(box_list, seed, count):
    """Ten boxes are these, and then the same layouts with other markers and pictures."""
    ten = [box_list[i % len(box_list)] for i in range(10)]
    ten = [box if i < len(box_list) else box._replace(name=f"{box.name}{i}") for i, box in enumerate(ten)]
    for some in (ten[:1], ten):
        pictures = {
            code: [teaching.captured(box, code).picture for box in some] for code in DEFAULT_EDITION.cards
        }
        began = time.thread_time()
        faces = Faces({code: [Face(picture) for picture in own] for code, own in pictures.items()})
        seconds, tally = time.thread_time() - began, Counter()
        for index in range(count or 35):
            code, jpeg = box_frame(seed, some[0], CONDITIONS[index % len(CONDITIONS)], index)
            began = time.thread_time()
            cards = cards_in(open_frame(jpeg), {}, faces)
            tally.update(frames=1, ms=1000 * (time.thread_time() - began))
            tally.update(misses=int(code not in cards), wrong=len(cards - {code}))
        print(
            f"{len(faces)} faces load in {seconds:.2f} s; {tally['ms'] / tally['frames']:.0f} ms a frame, "
            f"{tally['misses']} misses and {tally['wrong']} wrong in {tally['frames']} frames"
        )


def unmarked(box_list, seed, count):
    """The same layouts with no marker, so that some deeds differ in one letter."""
    for box in (box._replace(marker=boxes.same_on_all) for box in box_list[:3]):
        whole, half, tally = taught(box)[1], taught(box, PARTS_TAUGHT[0])[1], Counter()
        for index in range(count or 50):
            rng = seeded(seed, "unmarked", box.name, index)
            code = any_of(PARTS_TAUGHT[1], rng)
            frame = open_frame(close_frame(box.card(code), any_of(CONDITIONS, rng), rng))
            cards = cards_in(frame, {}, whole)
            tally.update(frames=1, misses=int(code not in cards), wrong=len(cards - {code}))
            tally["wrong when untaught"] += len(cards_in(frame, {}, half))
        twins = sum(whole.has_twin(index) for index in range(len(whole)))
        print(f"{box.name}: {twins} cards alike, {dict(tally)}", flush=True)


def harder(box_list, seed, count):
    misses(box_list, seed, count or 10, HARDER)


def main():
    runs = {run.__name__: run for run in (teach, misses, harder, unmarked, decoys, loading)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=runs, nargs="+")
    parser.add_argument(
        "--tuning", action="store_true", help="the boxes and seed that thresholds were set on"
    )
    parser.add_argument("--frames", type=int)
    args = parser.parse_args()
    for what in args.what:
        runs[what](*((boxes.TUNING, 1) if args.tuning else (boxes.HELD_OUT, 2)), args.frames)


if __name__ == "__main__":
    main()
