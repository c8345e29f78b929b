"""`crownbank print`: cards, or the whole box, from the terminal."""

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..engine.cards import ALL_CARDS
from ..engine.default_edition import DEFAULT_EDITION
from ..engine.edition import Edition
from .order import PAPERS, PARTS, Order, PrintError

_CODE = re.compile(r"(?:CB)?\W*([ABD])\W*[0O]?(\d\d?)\W*")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("codes", nargs="*", metavar="CODE", help="such as CB-D01, d1 or Treehouse (default: all 34 cards)")
    add("-o", "--output", required=True, type=Path, metavar="FILE", help="the PDF to write")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    add("--box", action="store_true", help="add the board, tokens, crowns, reference cards and stand")
    add("--part", action="append", default=[], type=str.lower, choices=PARTS, help="one part of the box")
    add("--stickers", action="store_true", help="only the cards' codes, to stick on your own cards")
    add("--save-ink", action="store_true", help="black outlines instead of colour")
    add("--edition", type=Path, metavar="FILE", help="an exported edition to print instead of ours")


def run(args: Namespace, edition: Edition = DEFAULT_EDITION) -> int:
    """The caller loads `args.edition`, since printing knows nothing of storage."""
    from .box import make_pdf  # reportlab is slow to import, and other commands have no use for it

    codes = tuple(code for typed in args.codes for code in _codes_meant(typed, edition))
    if not args.codes and (args.box or args.stickers or not args.part):
        codes = ALL_CARDS
    order = Order(
        edition,
        cards=() if args.stickers else codes,
        parts=PARTS if args.box else tuple(args.part),
        stickers=codes if args.stickers else (),
        paper=args.paper,
        save_ink=args.save_ink,
    )
    try:
        args.output.write_bytes(make_pdf(order))
    except PrintError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(f"Could not write {args.output}: {error.strerror}.", file=sys.stderr)
        return 1
    print(f"Wrote {args.output}. Print it at 100% (Actual size).")
    return 0


def _codes_meant(typed: str, edition: Edition) -> list[str]:
    """What is not recognised stays as typed, for the order to refuse."""
    by_name = {edition.card[code].name.casefold(): code for code in ALL_CARDS}
    words = [typed] if typed.strip().casefold() in by_name else typed.split(",")
    codes = []
    for word in filter(None, map(str.strip, words)):
        match = _CODE.fullmatch(word.upper())
        code = f"CB-{match[1]}{int(match[2]):02}" if match else None
        codes.append(code if code in ALL_CARDS else by_name.get(word.casefold(), word))
    return codes
