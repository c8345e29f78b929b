"""Remakes the ready-to-print PDFs of the default edition: `python -m hub.printing.printables`."""

from ..folders import PRINTABLES
from ..games.deeds.default_edition import DEFAULT_EDITION
from .order import PAPERS, whole_box

ORDERS = {
    f"crownbank-{paper}{suffix}.pdf": whole_box(DEFAULT_EDITION, paper=paper, save_ink=save_ink)
    for paper in PAPERS
    for suffix, save_ink in (("", False), ("-ink-saving", True))
}


def remake() -> None:
    from .box import make_pdf  # so that the hub can list ORDERS without importing reportlab

    for name, order in ORDERS.items():
        (PRINTABLES / name).write_bytes(make_pdf(order))
        print(PRINTABLES / name)


if __name__ == "__main__":
    remake()
