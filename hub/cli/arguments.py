"""The arguments that several commands share: the data folder, cards, and files to write."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from ..games.deeds.decide import CARD_CODES
from ..games.deeds.edition import Edition
from ..storage.folder import default_folder
from ..words import say

_CODE = re.compile(r"(?:CB)?\W*([ABD])\W*[0O]?(\d\d?)\W*")


def add_data_dir(parser: ArgumentParser) -> None:
    """It has no default here, so that it may come before or after the command's name."""
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=SUPPRESS,
        metavar="DIR",
        help=say("where games are kept (default: your data folder)"),
    )


def data_dir(args: Namespace) -> Path:
    folder: Path = args.data_dir.expanduser() if "data_dir" in args else default_folder()
    return folder


def code_meant(typed: str, edition: Edition) -> str:
    """The card for a code, a short code such as d1, or a name. Anything else is returned as typed."""
    word = typed.strip()
    match = _CODE.fullmatch(word.upper())
    if match and (code := f"CB-{match[1]}{int(match[2]):02}") in CARD_CODES:
        return code
    names = {
        it.card[code].name.casefold(): code
        for it in (edition, edition.translated())
        for code in edition.cards
    }
    return names.get(word.casefold(), word)


def codes_meant(typed: str, edition: Edition) -> list[str]:
    """Splits at commas, unless the whole text is the name of one card."""
    words = [typed] if code_meant(typed, edition) in edition.cards else typed.split(",")
    return [code_meant(word, edition) for word in words if word.strip()]


def write_whole(path: Path, content: bytes) -> None:
    """Writes atomically, so that a failure leaves any earlier file as it was."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f"crownbank-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
