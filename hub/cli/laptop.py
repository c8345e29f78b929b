"""What a running hub asks of the laptop: to stay awake, and to open the host screen."""

import os
import subprocess
import sys
from importlib import import_module

import gevent

from ..table.room import Room
from ..web.offload import offload

POLL_SECONDS = 1


def stay_awake(room: Room) -> None:
    """Keeps the screen on during play, because the system does not count taps on phones as activity."""
    gevent.sleep(POLL_SECONDS)  # so that importing wakepy does not delay the first page
    keep = offload(import_module, "wakepy").keep
    while True:
        with keep.presenting(on_fail="pass") as mode:
            room.kept_awake = bool(mode.active)
            while room.in_use:
                gevent.sleep(POLL_SECONDS)
        while not room.in_use:
            gevent.sleep(POLL_SECONDS)


def open_in_browser(link: str) -> "subprocess.Popen[bytes]":
    """Uses a separate process, which cannot block the hub, take over the terminal or receive its Ctrl-C."""
    # With no TERM, Python does not fall back on a text browser.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    return subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", link],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
