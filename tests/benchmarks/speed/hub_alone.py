"""What needs no browser: starting, a long game, and memory."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from hub.folders import ROOT
from hub.games.deeds.default_edition import DEFAULT_EDITION
from tests.running_hub import QUIET, Client
from tests.web.wire import Wire

from .bench import report, timed
from .saved_games import folder_with_game
from .taps import NAMES, keep_scanning


def until_host_page(folder):
    """Through run.py and its own environment, as a parent starts it."""
    began = time.perf_counter()
    command = [sys.executable, "run.py", *QUIET, "--port", "0", "--data-dir", str(folder)]
    usual = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, cwd=ROOT, env=usual, stdout=subprocess.PIPE, encoding="utf-8") as process:
        line = next(line for line in process.stdout if line.startswith("Host:"))
        port, path = re.search(r":(\d+)(/\S+)", line).groups()
        host = Client(int(port), "host")
        host.request("GET", path)
        assert host.request("GET", "/host")[0] == 200
        took = (time.perf_counter() - began) * 1000
        time.sleep(1.5)
        process.terminate()
        process.communicate()
    return took


def start(bench):
    until_host_page(bench.folder())  # which may have to install first
    report("a new data folder", [until_host_page(bench.folder()) for _ in range(9)])


def long_game(bench):
    for turns in 50, 500:
        folder, seat = folder_with_game(bench, turns)
        report(f"{turns} turns: start and resume", [until_host_page(folder) for _ in range(7)])
        wire, steps, undos = Wire(bench.hub(folder).host()), [], []
        seen = wire.hear()
        for _ in range(200):
            message = {"id": f"step {len(steps)}", "prompt": seen["prompt"]}
            seen = _ask(
                wire,
                message | {"command": {"do": "land", "seat": seat, "card": DEFAULT_EDITION.deed_codes[0]}},
                steps,
            )
            head = int(re.search(r'"head": ?(\d+)', seen["regions"]["toolbar"])[1])
            seen = _ask(wire, {"id": f"undo {head}", "command": {"do": "undo", "head": head}}, undos)
        wire.close()
        report(f"{turns} turns: a step, on the host's socket", steps)
        report(f"{turns} turns: an undo", undos)


def _ask(wire, message, times):
    answers = []
    times.append(timed(lambda: answers.append(wire.ask(message))))
    assert "refused" not in answers[0], answers
    return answers[0]


def memory(bench):
    hub, luck = bench.hub(), Random(1)
    script = hub.host()
    for client in [hub.phone(name) for name in NAMES] + [script]:
        bench.keep_screen(client)
    keep_scanning(bench, script)
    sizes = []
    for game in range(1, 11):
        script.do("start_game")
        for turn in range(50):
            seat, deed = (
                turn % 6,
                DEFAULT_EDITION.deed_codes[turn // 2]
                if turn < 42
                else luck.choice(DEFAULT_EDITION.deed_codes[:21]),
            )
            script.do("start_turn", seat=seat).do("pass_go", seat=seat).do("land", seat=seat, card=deed)
            if all("refused" in script.attempt(do, seat=seat) for do in ("buy", "done", "pay")):
                script.do("skip_turn")
            if "scoreboard" not in script.look()["regions"]["scene"]:
                script.do("skip_turn")
        script.do("end_game").do("rematch", game=game)
        status = Path(f"/proc/{hub.process.pid}/status").read_text()
        sizes.append(round(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6))
    print(f"  resident MB after each of ten games: {json.dumps(sizes)}")
