"""The scanner on video: time to present a card, cost when idle, and following a wave.

python -m tests.benchmarks.scanner_video [--seed N] [--box NAME]
"""

import argparse
import itertools
import time
from collections.abc import Callable, Mapping
from statistics import median
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from hub.games.deeds.cards import BANK_CARDS
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.scanner.faces.taught import Faces
from hub.scanner.look import WAVE_SPEED
from hub.scanner.watcher import Watcher
from tests import frames
from tests.benchmarks.scanner_boxes import taught
from tests.benchmarks.scanner_frames import SIZES
from tests.scanner import boxes, clips, scenes

OVERHEAD_MS = 20  # an allowance for the browser and the hub, on each frame
FRAME_MS = 1000 / clips.FPS


class Cards(NamedTuple):
    """Our own, or a made-up box that has been taught."""

    picture: Callable = scenes.card
    middle_mm: Callable = scenes.code_centre_mm  # the point of a card that is followed
    texts: Mapping = MappingProxyType({})
    faces: Faces | None = None


def boxed(box):
    return Cards(box.card, lambda code: np.divide(scenes.size_mm(box.card(code)), 2), *taught(box))


def timed(cards, watcher, jpeg, at, follow=None):
    began = time.thread_time()
    look = watcher.look(jpeg, at, cards.texts, follow, cards.faces)
    return look, 1000 * (time.thread_time() - began)


def idle(cards, size, moving, rng):
    """Share of a core over 10 s of video, were the browser and the hub to take no time at all."""
    watcher, at, busy, seen = Watcher(), 0, 0, 0
    number = int(rng.integers(12))
    while at < 10_000:
        backdrop = scenes.busy_room(number, size, at / 1000) if moving else scenes.room(number, size)
        shot = frames.Shot(white=140, noise=6, jpeg_quality=75)
        look, cost = timed(cards, watcher, scenes.photograph(None, shot, rng, size, backdrop).jpeg, at)
        at, busy, seen = at + cost + look.wait_ms, busy + cost, seen + len(look.presented + look.unknown)
    return f"{busy / at:.0%} of a core, {seen} codes reported"


def latency(cards, size, moving, rng, trials=20):
    """From a card being still at 50 cm in a dim room, at any moment in the camera's cycle, to presented."""
    times = []
    for _ in range(trials):
        code, room = rng.choice(DEFAULT_EDITION.cards), int(rng.integers(12))
        shot = frames.sample("room", rng, distance_cm=50)
        backdrops = [scenes.busy_room(room, size, step / 5 if moving else 0) for step in range(5)]
        empty = itertools.cycle(scenes.photograph(None, shot, rng, size, one).jpeg for one in backdrops)
        watcher, at, shown, look = Watcher(), 0, rng.uniform(3000, 4500), None
        while at < shown + 2000 and not (look and look.presented):
            at += look.wait_ms if look else 0
            jpeg = next(empty)
            if at >= shown:
                jpeg = scenes.photograph(cards.picture(code), shot, rng, size, backdrops[0]).jpeg
            look, cost = timed(cards, watcher, jpeg, at)
            at += max(cost + OVERHEAD_MS, FRAME_MS - look.wait_ms)
        times.append(at - shown if [card.code for card in look.presented] == [code] else np.inf)
    return f"median {median(times):.0f} ms, 90th percentile {sorted(times)[trials * 9 // 10 - 1]:.0f} ms"


def wave(cards, size, speed, moving, rng, takes=4):
    """Located means within half the code's width of where the card was in mid-exposure."""
    located, speeds, costs, ghosts = [], [], [], []
    for _ in range(takes):
        code, room = rng.choice(BANK_CARDS), int(rng.integers(12))
        settings = vars(frames.sample("room", rng, distance_cm=clips.DISTANCE_CM))
        path = clips.waving(speed, rng.uniform(0.08, 0.14), rng.uniform(-0.7, 0.7))
        watcher = Watcher()
        for index in range(-5, 75):
            seconds, gone = index / clips.FPS, index >= 60
            shot = clips.moving_shot(path if index >= 0 else lambda _: (0.5, 0.5), seconds, size, **settings)
            backdrop = scenes.busy_room(room, size, seconds) if moving else scenes.room(room, size)
            homography, px_per_mm = frames._pose(shot, size, scenes.CARD_MM, 65)
            backdrop = scenes.with_hand(backdrop, frames._apply(homography, [(31, 100)])[0], 35 * px_per_mm)
            frame = scenes.photograph(None if gone else cards.picture(code), shot, rng, size, backdrop)
            look, cost = timed(cards, watcher, frame.jpeg, seconds * 1000 + rng.uniform(0, 10), code)
            if gone:
                ghosts.append(bool(look.followed))
            elif index >= 0:
                truth = frame.project([cards.middle_mm(code)])[0]
                place = np.multiply((look.followed.x, look.followed.y), size) if look.followed else np.inf
                located.append(np.linalg.norm(place - truth) < 24 * px_per_mm)
                costs.append(cost)
                if look.followed and look.followed.speed >= WAVE_SPEED:
                    speeds.append(look.followed.speed)
    return (
        f"located in {np.mean(located):.1%} of {len(located)} frames, "
        f"measured {median(speeds or [0]):.2f} m/s, "
        f"{median(costs):.0f} ms a frame; followed in {sum(ghosts)} of {len(ghosts)} frames after it was gone"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--only", choices=["idle", "latency", "wave"])
    parser.add_argument("--box", choices=boxes.BOXES, help="a made-up box, at 1280x720 only")
    args = parser.parse_args()
    cards = boxed(boxes.BOXES[args.box]) if args.box else Cards()
    Watcher().look(next(clips.film([clips.Scene(None, 1)])), 0, {})
    for size in SIZES[1:] if args.box else SIZES:
        rng = np.random.default_rng([args.seed, *size])
        for moving, background in enumerate(("still background", "moving background")):
            if args.only in (None, "latency"):
                print(size, background, "to present:", latency(cards, size, moving, rng), flush=True)
            if args.only in (None, "idle"):
                print(size, background, "idle:", idle(cards, size, moving, rng), flush=True)
            for speed in (0.5, 1.0) if args.only in (None, "wave") else ():
                print(
                    size,
                    background,
                    f"wave at {speed} m/s:",
                    wave(cards, size, speed, moving, rng),
                    flush=True,
                )


if __name__ == "__main__":
    main()
