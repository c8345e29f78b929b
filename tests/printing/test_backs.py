import numpy as np
import pytest
from msgspec.structs import replace

from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.box import make_pdf
from hub.printing.order import PAPERS, Order
from tests.printing.paper import MM, codes_on, extent, inked, rasters, words_of

# A full row and a short one, with Chance among them.
SIX = Order(DEFAULT_EDITION, DEFAULT_EDITION.action_cards, backs=True)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_card_has_the_same_upright_back_with_room_for_drift(paper):
    front, back = rasters(make_pdf(replace(SIX, paper=paper)))
    assert (codes_on(front), codes_on(back)) == (sorted(DEFAULT_EDITION.action_cards), [])
    left, top = (edge + 4 for edge in extent(inked(front))[:2])  # past the cut marks
    behind = back[::-1]  # the sheet turned over its long edge, and seen through from the front
    assert extent(inked(behind)) == pytest.approx((left - 3, top - 3, left + 255, top + 179), abs=0.4)
    assert min(extent(inked(back))[:2]) > 8

    def cut_out(place):
        x, y = left + place % 4 * 63 - 2.5, top + place // 4 * 88 - 2.5
        return behind[round(y * MM) :, round(x * MM) :][: round(93 * MM), : round(68 * MM)].astype(int)

    first, rim = cut_out(0), round(8 * MM)
    for card in map(cut_out, range(6)):
        assert np.abs(card - first).mean() < 2
        card[rim:-rim, rim:-rim] = first[0, 0]
        assert (card == first[0, 0]).all()
    name_rows = np.flatnonzero((first.max(axis=2) < 90).any(axis=1))
    assert np.median(name_rows) > 0.6 * len(first)
    assert not inked(behind)[round((top + 92) * MM) :, round((left + 130) * MM) :].any()


def test_other_sheets_get_blank_backs_so_that_one_job_prints_the_lot():
    pdf = make_pdf(Order(DEFAULT_EDITION, parts=("reference", "stand"), stickers=("CB-D01",), backs=True))
    assert [inked(page).any() for page in rasters(pdf, dpi=20)] == [True, True, True, False, True, False]
    assert "Sheet 3 of 3" in words_of(pdf)
    assert b"/DuplexFlipLongEdge" in pdf
    assert b"Duplex" not in make_pdf(replace(SIX, backs=False))
