import cv2
import pytest
from msgspec.structs import replace

from hub.folders import PRINTABLES
from hub.printing.box import make_pdf
from hub.printing.printables import ORDERS
from tests.printing.paper import rasters, words_of


def look_alike(one, other):
    """By what is drawn, since the bytes change with the version of reportlab."""
    pages = zip(rasters(one, dpi=40), rasters(other, dpi=40), strict=True)
    return words_of(one) == words_of(other) and all(cv2.absdiff(*pair).max() < 24 for pair in pages)


@pytest.mark.parametrize("name", ORDERS)
def test_printables_are_up_to_date(name):
    fresh = look_alike((PRINTABLES / name).read_bytes(), make_pdf(ORDERS[name]))
    assert fresh, "run: python -m hub.printing.printables"


def test_one_changed_picture_makes_them_stale():
    order = replace(ORDERS["crownbank-a4.pdf"], cards=("CB-D01",), parts=())
    first, *rest = order.edition.deeds
    changed = replace(order.edition, deeds=(replace(first, picture="banana"), *rest))
    assert not look_alike(make_pdf(order), make_pdf(replace(order, edition=changed)))
