"""Installs all that the tests need and runs them: `python3 scripts/test.py [pytest arguments]`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from run import hand_over, prepare, say  # noqa: E402

# The browser, npm for axe-core, and ip for the tests that build a network of their own.
DEBIAN_PACKAGES = {
    "chromium": "chromium",
    "chromium-headless-shell": "chromium-headless-shell",
    "npm": "npm",
    "ip": "iproute2",
}


CHINESE_FONT = "/usr/share/fonts/truetype/wqy"  # for the gallery


def install_debian_packages() -> None:
    missing = [] if Path(CHINESE_FONT).exists() else ["fonts-wqy-microhei"]
    missing += [package for program, package in DEBIAN_PACKAGES.items() if not shutil.which(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        say(f"Installing {', '.join(missing)} with apt-get.")
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", *missing], check=True, env=unattended
        )


def install_node_packages() -> None:
    npm = shutil.which("npm")
    if not npm:
        sys.exit("The tests need npm, which comes with Node.js. Install it from nodejs.org and try again.")
    subprocess.run([npm, "install", "--no-audit", "--no-fund"], check=True)


def main() -> int:
    os.chdir(ROOT)
    python = prepare(ROOT / ".venv-test", [ROOT / "requirements.txt", ROOT / "requirements-dev.txt"])
    install_debian_packages()
    if not shutil.which("chromium-headless-shell"):
        subprocess.run([python, "-m", "playwright", "install", "chromium"], check=True)
    install_node_packages()
    # Hundreds of hubs start, and where Python is told to keep no bytecode each would compile it anew.
    subprocess.run([python, "-m", "compileall", "-q", "hub"], check=True)
    # Two workers for each of two cores, since a browser test waits for half of its time.
    # A file's tests stay on one worker, so that what they share is set up once. The slow ones come first.
    sharing = ["--numprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]
    return hand_over(python, ["-m", "pytest", *sharing, *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"`{' '.join(map(str, error.cmd))}` failed. The lines above say why.")
    except KeyboardInterrupt:
        sys.exit(130)
