"""`scan`: what the camera's reader sees in pictures."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from ..picture_files import PHOTO
from ..scanner.look import BadFrame
from ..storage.database import Database, has_database
from ..storage.store import Store
from ..storage.taught import TaughtCards
from ..words import say
from .arguments import add_data_dir, data_dir


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("images", nargs="+", metavar="IMAGE")
    add_data_dir(parser)


def run(args: Namespace) -> int:
    from ..scanner.reader import read_picture
    from ..teaching.faces import faces_of

    taught, status = _taught(data_dir(args)), 0
    for image in args.images:
        codes = []
        try:
            with Path(image).open("rb") as file:
                codes = read_picture(file.read(PHOTO.most_bytes + 1), taught.codes, faces_of(taught))
        except (OSError, BadFrame) as error:
            print(f"{image}: {why_unreadable(error)}", file=sys.stderr)
            status = 1
        print(image, " ".join(codes), sep="\t")
    return status


def why_unreadable(error: OSError | BadFrame) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    if error.code == "frame_broken":
        return say("This is not a picture that Crownbank can read. Try a JPEG or a PNG.")
    return say(
        "It is over %(megabytes)s MB or %(megapixels)s megapixels.",
        megabytes=PHOTO.most_bytes // 10**6,
        megapixels=PHOTO.most_pixels // 10**6,
    )


def _taught(folder: Path) -> TaughtCards:
    if not has_database(folder):
        return TaughtCards()
    from .saved import table_and_box  # late: it loads the whole table

    _, edition = table_and_box(folder)
    with closing(Database.read_only(folder)) as database:
        return Store(database).taught.known_for(edition)
