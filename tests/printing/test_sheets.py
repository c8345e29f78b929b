from functools import cache

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace

from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.box import make_pdf
from hub.printing.order import Order, PrintError, whole_box
from tests.printing.paper import MM, codes_on, extent, inked, rasters, words_of

PAPERS = {"a4": (297, 210), "letter": (279.4, 215.9)}
CARDS_BY_SHEET = [sorted(DEFAULT_EDITION.cards[first : first + 8]) for first in range(0, 34, 8)]


@cache
def everything(paper, save_ink):
    return make_pdf(
        replace(whole_box(DEFAULT_EDITION, paper=paper, save_ink=save_ink), stickers=DEFAULT_EDITION.cards)
    )


@pytest.mark.parametrize(("save_ink", "grey"), [(False, False), (False, True), (True, True)])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_sheet_reads_back_and_keeps_inside_printer_margins(paper, save_ink, grey):
    sheets = rasters(everything(paper, save_ink), grey=grey)
    board_fold_ups_and_stand = [[]] * 8
    assert [codes_on(sheet) for sheet in sheets] == CARDS_BY_SHEET + board_fold_ups_and_stand + CARDS_BY_SHEET
    width, height = PAPERS[paper]
    for sheet in sheets:
        assert np.array(sheet.shape[:2]) / MM == pytest.approx((height, width), abs=0.2)
        left, top, right, bottom = extent(inked(sheet))
        assert min(left, top, width - right, height - bottom) > 8


def centres(marks):
    """The middle of each run of ink along a line, in millimetres."""
    return np.flatnonzero(np.diff(marks)).reshape(-1, 2).mean(axis=1) / MM


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_marks_make_cards_of_63_by_88(paper):
    ink = inked(rasters(make_pdf(Order(DEFAULT_EDITION, DEFAULT_EDITION.cards[:8], paper=paper)))[0])
    left, top, _, _ = extent(ink)
    assert np.diff(centres(ink[round((top + 1) * MM)])) == pytest.approx([63] * 4, abs=0.25)
    assert np.diff(centres(ink[:, round((left + 1) * MM)])) == pytest.approx([88] * 2, abs=0.25)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_is_ten_centimetres_long(paper):
    footer = inked(rasters(make_pdf(Order(DEFAULT_EDITION, ("CB-A01",), paper=paper)))[0])[round(150 * MM) :]
    left, _, right, _ = extent(footer[[footer.sum(axis=1).argmax()], : round(125 * MM)])
    assert right - left == pytest.approx(100, abs=0.5)


def test_saving_ink_prints_no_colour_and_far_less_on_the_board():
    orders = (Order(DEFAULT_EDITION, parts=("board",), save_ink=save_ink) for save_ink in (False, True))
    colour, saving = (np.array(rasters(make_pdf(order))) for order in orders)
    assert np.array_equal(saving[..., 1:], saving[..., :-1])
    assert (255 - saving).sum() < 0.5 * (255 - colour).sum()


def test_everything_is_vector():
    objects = [part for page in pypdfium2.PdfDocument(everything("a4", False)) for part in page.get_objects()]
    assert {part.type for part in objects} == {
        pypdfium2.raw.FPDF_PAGEOBJ_PATH,
        pypdfium2.raw.FPDF_PAGEOBJ_TEXT,
    }


def test_the_board_has_each_deed_once_and_follows_the_edition_s_order():
    board = list(DEFAULT_EDITION.board)
    board[1], board[20] = board[20], board[1]
    pdf = pypdfium2.PdfDocument(
        make_pdf(Order(replace(DEFAULT_EDITION, board=tuple(board)), parts=("board",)))
    )
    tiles = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    assert all(sum(deed.name in tile for tile in tiles) == 1 for deed in DEFAULT_EDITION.deeds)
    assert "Lemonade Stand" in tiles[0]
    assert "Treehouse" in tiles[5]


def test_tokens_and_crowns_can_be_printed_apart():
    tokens, crowns = (
        words_of(make_pdf(Order(DEFAULT_EDITION, parts=(part,)))) for part in ("tokens", "crowns")
    )
    assert tokens.count("Octopus") == 2
    assert "Octopus" not in crowns
    assert tokens.count("Glue") == crowns.count("Glue") == 12


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({}, ["nothing_ordered"]),
        ({"cards": ("CB-D23", "jail"), "stickers": ("x",)}, ["unknown_card"] * 3),
        ({"parts": ("dice",), "paper": "a3"}, ["unknown_part", "unknown_paper"]),
        ({"cards": ("CB-D01",) * 201}, ["too_many_cards"]),
        (
            {"cards": ("CB-B01",), "names": {"CB-D01": "Ada", "CB-B01": "a" * 41}},
            ["not_a_bank_card", "long_name"],
        ),
    ],
)
def test_a_mistaken_order_is_refused_with_every_reason(fields, codes):
    with pytest.raises(PrintError) as refusal:
        make_pdf(Order(DEFAULT_EDITION, **fields))
    assert [problem.code for problem in refusal.value.problems] == codes
