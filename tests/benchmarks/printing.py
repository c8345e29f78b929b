"""Times the print shop over HTTP, beside a live socket: `python -m tests.benchmarks.printing`.

With `scripts`, it times and weighs the PDFs of an edition named in each script instead.
"""

import os
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from hub.editions.file import export_edition
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.order import Order, whole_box
from hub.printing.press import PrintProcess
from hub.storage.taught import TaughtCards
from tests.running_hub import RunningHub
from tests.web.forms import post, upload
from tests.web.wire import Wire

RUNS = 7
SETTLING_SECONDS = 3  # a new hub compiles its templates first
PING_SECONDS = 0.005
FILE = export_edition(
    replace(DEFAULT_EDITION, name="Our box"),
    TaughtCards({f"their {code}": code for code in DEFAULT_EDITION.cards}),
)
SCRIPTS = {
    "Chinese": range(0x4E00, 0x9FA6),
    "Japanese": range(0x3041, 0x3094),
    "Korean": range(0xAC00, 0xD7A4),
    "Arabic": range(0x0627, 0x063B),
    "Hebrew": range(0x05D0, 0x05EB),
    "Emoji": range(0x1F400, 0x1F43F),
}


def one_card(host):
    return post(host, "print/default/pdf", {"make": "CB-D02"})


# In this order, on a new hub for each run.
JOBS = {
    "nothing, for 0.3 s": lambda host: time.sleep(0.3) or (200,),
    "one card, press not started": one_card,
    "the shop's check": lambda host: post(host, "print/default/check"),
    "one card": one_card,
    "34 previews": lambda host: post(host, "print/default/preview", {"card": DEFAULT_EDITION.cards}),
    "whole box": lambda host: post(host, "print/default/pdf", {"make": "box"}),
    "import": lambda host: upload(host, FILE),
    "the editor's page": lambda host: host.request("GET", "/host/editions/1"),
}


def timed(job, host):
    start = time.perf_counter()
    assert job(host)[0] < 400
    return time.perf_counter() - start


def beside_pings(job, host, wire):
    """The job's time, and the slowest answer to a phone that pings meanwhile."""
    with ThreadPoolExecutor(1) as pool:
        running, pings = pool.submit(timed, job, host), []
        while not (pings and running.done()):
            start = time.perf_counter()
            assert "pong" in wire.ask({"ping": 1})
            pings.append(time.perf_counter() - start)
            time.sleep(PING_SECONDS)
    return running.result(), max(pings)


def run(folder):
    hub = RunningHub(folder)
    try:
        host, phone = hub.host(), hub.phone("Ada")
        host.do("join", name="Ben").do("start_game")
        time.sleep(SETTLING_SECONDS)
        with closing(Wire(phone)) as wire:
            return {name: beside_pings(job, host, wire) for name, job in JOBS.items()}
    finally:
        hub.stop()


def main():
    results = defaultdict(list)
    for _ in range(RUNS):
        with TemporaryDirectory() as folder:
            for name, result in run(Path(folder) / "data").items():
                results[name].append(result)
    print(f"{'ms':30}{'median':>8}{'worst':>8}{'slowest ping: median':>22}{'worst':>8}")
    for name, runs in results.items():
        times, pings = ([1000 * seconds for seconds in column] for column in zip(*runs, strict=True))
        print(f"{name:30}{median(times):8.0f}{max(times):8.0f}{median(pings):22.0f}{max(pings):8.0f}")
    if hasattr(os, "getloadavg"):
        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def named_in(letters):
    """The default edition, with two words of four random letters as each deed's name."""
    chance = Random(1)
    names = (" ".join("".join(chance.choices(letters, k=4)) for _ in range(2)) for _ in count())
    deeds = tuple(replace(deed, name=next(names)) for deed in DEFAULT_EDITION.deeds)
    return replace(DEFAULT_EDITION, deeds=deeds)


def scripts():
    print(f"{'':10}{'first card, ms':>16}{'KB':>6}{'then the box, ms':>18}{'KB':>6}")
    editions = {name: named_in([*map(chr, codes)]) for name, codes in SCRIPTS.items()}
    for name, edition in {"English": DEFAULT_EDITION, **editions}.items():
        runs = []
        for _ in range(RUNS):
            runs.append([])
            with closing(PrintProcess()) as press:
                for order in Order(edition, ("CB-D02",)), whole_box(edition):
                    start = time.perf_counter()
                    size = len(press.pdf(order))
                    runs[-1] += 1000 * (time.perf_counter() - start), size / 1000
        print("{:10}{:16.0f}{:6.0f}{:18.0f}{:6.0f}".format(name, *map(median, zip(*runs, strict=True))))


if __name__ == "__main__":
    scripts() if sys.argv[1:] == ["scripts"] else main()
