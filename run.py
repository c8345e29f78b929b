"""Starts Crownbank from a checkout. The first start installs what it needs into .venv, beside this file."""

# Old Pythons must get as far as the sentence about upgrading, so this file keeps to their syntax.
from __future__ import annotations

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)
STAMP = "installed.txt"
LOCK = "installing.lock"
PIP_INSTALL = "-m pip install --only-binary :all: --no-input --disable-pip-version-check --retries 1"

OLD_PYTHON = "Crownbank needs Python 3.11 or later, and this is {}.{}. Get a newer one from python.org."
NO_VENV = (
    "This Python lacks its venv module. On Debian or Ubuntu, run `sudo apt install python3-venv`, "
    "then start Crownbank again."
)
NO_INTERNET = "Crownbank needs the internet once, to fetch its parts. Connect, then start it again."
NO_WHEEL = (
    "One of Crownbank's parts is not ready-made for this computer and this Python. "
    "If your Python is very new, try the version before it."
)
FAILED = "Crownbank could not set itself up. The lines above say why."
TROUBLES = {
    "ensurepip is not": NO_VENV,
    "No module named venv": NO_VENV,
    "connection broken by": NO_INTERNET,
    "Read timed out": NO_INTERNET,
    "No matching distribution": NO_WHEEL,
}


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def is_running_in(folder: Path) -> bool:
    return Path(sys.prefix).resolve() == folder.resolve()


def stamp_for(requirements: list[Path]) -> str:
    """The Python on the first line, then what was asked for."""
    python = f"{Path(sys.base_prefix).resolve()} {sys.version_info[:2]}\n"
    return python + "".join(path.read_text(encoding="utf-8") for path in requirements)


def is_ready(folder: Path, requirements: list[Path]) -> bool:
    if not (python_in(folder).exists() and (folder / STAMP).exists()):
        return False
    # An environment that is running needs no proof that its Python works.
    first = 1 if is_running_in(folder) else 0
    installed = (folder / STAMP).read_text(encoding="utf-8", errors="replace")
    return installed.splitlines()[first:] == stamp_for(requirements).splitlines()[first:]


def prepare(folder: Path, requirements: list[Path]) -> Path:
    """The Python of an environment that holds the requirements. Exits with a sentence if it cannot."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(OLD_PYTHON.format(*sys.version_info))
    if not is_ready(folder, requirements):
        say(f"Setting Crownbank up in {folder}. This happens once, needs the internet and takes a minute.")
        try:
            with closing(take_turn(folder)):
                if not is_ready(folder, requirements):
                    install(folder, requirements)
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"Crownbank cannot write to {folder} ({error}). Move it to a folder of your own.")
    return python_in(folder)


def take_turn(folder: Path) -> sqlite3.Connection:
    """Waits for a set-up in another window. SQLite's lock works everywhere and dies with its process."""
    folder.mkdir(exist_ok=True)
    lock = sqlite3.connect(folder / LOCK, timeout=0.5)
    while True:
        try:
            lock.execute("BEGIN EXCLUSIVE")
            return lock
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise


def install(folder: Path, requirements: list[Path]) -> None:
    (folder / STAMP).unlink(missing_ok=True)
    if not is_running_in(folder):
        # pip would take a half-unpacked package for a whole one.
        for old in [path for path in folder.iterdir() if path.is_dir() and not path.is_symlink()]:
            shutil.rmtree(old)
        step("Making room", [sys.executable, "-m", "venv", str(folder)])
    files = [f"--requirement={path}" for path in requirements]
    step("Fetching the parts", [str(python_in(folder)), *PIP_INSTALL.split(), *files])
    (folder / STAMP).write_text(stamp_for(requirements), encoding="utf-8")


def step(title: str, command: list[str]) -> None:
    say(title, end=" ")
    lines: list[str] = []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if line.startswith(("Collecting", "Installing")):
                say(".", end="")
    say("failed." if process.returncode else "done.")
    if process.returncode:
        sys.exit(explain("".join(lines)))


def explain(output: str) -> str:
    trouble = next((sentence for sign, sentence in TROUBLES.items() if sign in output), FAILED)
    if trouble in (NO_VENV, NO_INTERNET):
        return trouble
    return "\n".join([*output.splitlines()[-6:], trouble])


def hand_over(python: Path, arguments: list[str]) -> int:
    command = [str(python), *arguments]
    if sys.platform != "win32":
        os.execv(python, command)
    # Windows has no exec. Ctrl-C reaches both programs, and the new one decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main() -> int:
    folder = ROOT / ".venv"
    python = prepare(folder, [ROOT / "requirements.txt"])
    if not is_running_in(folder):
        return hand_over(python, [str(ROOT / "run.py"), *sys.argv[1:]])
    from hub.cli import main as start

    return start(sys.argv[1:])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        say("")
        sys.exit(130)
