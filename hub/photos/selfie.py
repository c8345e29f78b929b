"""Turns a photo into a selfie in another process, which is stopped if it takes too much memory or time."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from shutil import copyfileobj
from typing import IO

from ..folders import ROOT
from ..refusal import Refusal

SIDE = 320
MOST_MEMORY_BYTES = 125_000_000  # on top of what the process starts with
MOST_SECONDS = 60
POLL_SECONDS = 0.003
NOT_A_PHOTO, TOO_BIG = 3, 4  # as that process's exit status


def make_selfie(photo: IO[bytes]) -> bytes:
    command = [sys.executable, "-m", f"{__package__}.shrink"]
    pipe, ended, stopped = subprocess.PIPE, threading.Event(), threading.Event()
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin
        assert process.stdout
        pid = int(process.stdout.readline())
        threading.Thread(target=_watch, args=(pid, ended, stopped), daemon=True).start()
        with suppress(OSError), process.stdin:  # it may be stopped before it has read everything
            copyfileobj(photo, process.stdin)
        selfie = process.stdout.read()
        ended.set()
    if stopped.is_set() or process.returncode == TOO_BIG:
        raise Refusal("photo_too_big")
    if process.returncode:
        raise Refusal("not_a_photo")
    return selfie


def _watch(pid: int, ended: threading.Event, stopped: threading.Event) -> None:
    import psutil  # late: most games start without a selfie

    deadline = time.monotonic() + MOST_SECONDS
    with suppress(psutil.Error):  # it has ended
        process = psutil.Process(pid)
        most = process.memory_info().rss + MOST_MEMORY_BYTES
        while not ended.wait(POLL_SECONDS):
            if process.memory_info().rss > most or time.monotonic() > deadline:
                stopped.set()
                process.kill()
                return
