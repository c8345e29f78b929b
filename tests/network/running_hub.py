"""Starts little_hub.py and follows what it reports."""

import json
import queue
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 20


class RunningHub:
    def __init__(self, folder, inside=(), bind="127.0.0.1", port=0, advertise=False, **options):
        assert inside or (bind and not advertise), "only in a namespace may a test listen everywhere"
        options |= {"folder": str(folder), "bind": bind, "port": port, "advertise": advertise}
        command = [*inside, sys.executable, "-m", "tests.network.little_hub", json.dumps(options)]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = subprocess.Popen(command, cwd=ROOT, text=True, **pipes)
        self.state = {}
        self._reports = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stdout:
            self._reports.put(json.loads(line))

    def until(self, *present, **expected):
        """The first report with something under each `present` key and these `expected` values."""
        while not (all(self.state.get(key) for key in present) and expected.items() <= self.state.items()):
            self.state = self._reports.get(timeout=PATIENCE)
        return self.state

    def call(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.state = {}
        while "answer" not in self.state:
            self.state = self._reports.get(timeout=PATIENCE)
        return self.state["answer"]

    def stop(self):
        """What it said on the terminal."""
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0
        return self.process.stderr.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
