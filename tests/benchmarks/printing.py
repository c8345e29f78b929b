"""How long printing takes, and whether the hub notices: `python -m tests.benchmarks.printing`."""
# ruff: noqa: E402

from gevent import monkey

monkey.patch_all()

import time
from collections import defaultdict
from contextlib import closing
from statistics import median

import gevent

from hub.engine.cards import ALL_CARDS
from hub.engine.default_edition import DEFAULT_EDITION
from hub.printing.order import Order, whole_box
from hub.printing.press import Press

RUNS = 7
CHOOSING_SECONDS = 1.5  # from opening the print shop to the first request
ONE_CARD = Order(DEFAULT_EDITION, ("CB-D02",))
JOBS = {
    "one card": lambda press: press.pdf(ONE_CARD),
    "34 previews": lambda press: [press.preview(ONE_CARD, code) for code in ALL_CARDS],
    "whole box": lambda press: press.pdf(whole_box(DEFAULT_EDITION)),
}


def timed(job, press):
    """The job's time, and the longest that a greenlet waking every millisecond had to wait meanwhile."""
    start = last = time.perf_counter()
    running, longest_wait = gevent.spawn(job, press), 0
    while not running.ready():
        gevent.sleep(0.001)
        now = time.perf_counter()
        longest_wait, last = max(longest_wait, now - last), now
    running.get()
    return last - start, longest_wait


def main():
    results = defaultdict(list)
    for name, job in JOBS.items():
        for _ in range(RUNS):
            with closing(Press()) as press:
                results[f"{name}, no process yet"].append(timed(job, press))
            with closing(Press()) as press:
                press.warm_up()
                gevent.sleep(CHOOSING_SECONDS)
                results[f"{name}, shop open"].append(timed(job, press))
    print(f"{'ms':30}{'median':>8}{'worst':>8}{'longest stall':>15}")
    for name, runs in results.items():
        times, waits = ([1000 * seconds for seconds in column] for column in zip(*runs, strict=True))
        print(f"{name:30}{median(times):8.0f}{max(times):8.0f}{max(waits):15.0f}")


if __name__ == "__main__":
    main()
