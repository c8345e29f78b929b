"""The reader beside plain zxing-cpp on single frames, and on frames that hold none of our cards.

python -m tests.benchmarks.scanner misses [--seed N] [--frames N]
python -m tests.benchmarks.scanner decoys [--seed N] [--frames N]
"""

import argparse
import time
from collections import Counter

import zxingcpp

from hub.scanner.effort import SEARCH
from hub.scanner.pictures import open_frame
from hub.scanner.reader import read
from tests import frames
from tests.benchmarks.scanner_frames import DECOYS, EXTRAS, SIZES, card_frame, decoy_frame


def cards_in(frame):
    return {found.code for found in read(frame, {}, SEARCH) if found.known}


def count_misses(seed, condition, size, count):
    tally = Counter(frames=count)
    for index in range(count):
        code, jpeg = card_frame(seed, condition, size, index)
        frame = open_frame(jpeg)
        tally["zxing"] += code not in [barcode.text for barcode in zxingcpp.read_barcodes(frame.grey)]
        began = time.thread_time()
        cards = cards_in(frame)
        tally["seconds"] += time.thread_time() - began
        tally["ours"] += code not in cards
        tally["wrong"] += len(cards - {code})
    return tally


def print_row(name, tallies):
    both = sum(tallies, Counter())
    cells = [str(tally[reader]) for tally in tallies for reader in ("zxing", "ours")]
    print(f"| {name} | {' | '.join(cells)} | {both['ours'] / max(both['zxing'], 1):.0%} |", flush=True)


def misses(seed, count):
    for conditions in (frames.CONDITIONS, EXTRAS):
        print("| Condition | zxing-cpp, 640 | Ours, 640 | zxing-cpp, 1280 | Ours, 1280 | Ours ÷ zxing-cpp |")
        totals = [Counter() for _ in SIZES]
        for condition in conditions:
            tallies = [count_misses(seed, condition, size, count) for size in SIZES]
            totals = [total + tally for total, tally in zip(totals, tallies, strict=True)]
            print_row(condition, tallies)
        print_row("All", totals)
        for size, total in zip(SIZES, totals, strict=True):
            cost = 1000 * total["seconds"] / total["frames"]
            print(f"{size}: {total['frames']} frames, {total['wrong']} wrong cards, {cost:.0f} ms a frame")


def decoys(seed, count):
    """Half are near-identical codes and most are small frames, where a mistake is likeliest."""
    kinds, shown, wrong = (DECOYS[0], DECOYS[0], *DECOYS), Counter(), 0
    for index in range(count):
        kind, size = kinds[index % len(kinds)], SIZES[index // len(kinds) % 10 == 0]
        shown[kind] += 1
        if cards := cards_in(open_frame(decoy_frame(seed, kind, size, index))):
            wrong += 1
            print(f"frame {index} ({kind}) was read as {cards}", flush=True)
        if (index + 1) % 1000 == 0 or index + 1 == count:
            print(f"{wrong} wrong in {index + 1} frames: {dict(shown)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["misses", "decoys"])
    parser.add_argument("--seed", type=int, default=2, help="the reader was tuned on seed 1")
    parser.add_argument("--frames", type=int, help="misses: for each condition and size; decoys: in all")
    args = parser.parse_args()
    if args.what == "misses":
        misses(args.seed, args.frames or 50)
    else:
        decoys(args.seed, args.frames or 20_000)


if __name__ == "__main__":
    main()
