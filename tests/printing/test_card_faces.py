import unicodedata
from xml.etree import ElementTree

import numpy as np
import pytest
import segno
from msgspec.structs import replace

from hub.folders import ART
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.box import make_pdf, make_preview, stand_ins
from hub.printing.card_faces import CODE
from hub.printing.lettering import lettering
from hub.printing.order import Order
from hub.printing.palette import Palette
from hub.printing.pdf import write_pdf
from hub.printing.pictures import picture
from hub.printing.shapes import Box
from tests.card_pictures import PIXELS_PER_MM, card_picture
from tests.printing.paper import rasters, words_of

LONG_NAMES = [
    "W" * 40,
    "Κρυστάλλινο Σπήλαιο της Βασίλισσας Ήρας",
    "Площадь Тысячи Весёлых Приключений",
    "Łódź Żółć Čeřený Őrség Phở Đà Nẵng",
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
]


def with_first_deed(**changes):
    first, *rest = DEFAULT_EDITION.deeds
    return replace(DEFAULT_EDITION, deeds=(replace(first, **changes), *rest))


def test_every_card_has_its_48_mm_code_in_three_modules_of_clean_white():
    module = 48 / 21
    middles = (np.arange(21) + 0.5) * module
    rows, columns = (((start + middles) * PIXELS_PER_MM).astype(int) for start in (CODE.y, CODE.x))
    top, left, quiet = round(CODE.y * PIXELS_PER_MM), round(CODE.x * PIXELS_PER_MM), round(3 * module * 10)
    for code in DEFAULT_EDITION.cards:
        card = card_picture(code).min(axis=2)
        assert card.shape == (880, 630)
        assert np.array_equal(
            card[np.ix_(rows, columns)] < 128, segno.make_qr(code, version=1, error="h").matrix
        )
        card[top - 1 : top + 481, left - 1 : left + 481] = 255
        assert card[top - quiet : top + 480 + quiet, left - quiet : left + 480 + quiet].min() == 255


def test_a_deed_shows_its_symbol_price_and_four_rents():
    edition = replace(with_first_deed(price=1500, base_rent=70), currency="€")
    words = words_of(make_pdf(Order(edition, ("CB-D01",), save_ink=True)))
    assert "Lemonade Stand ● Price €1,500 Rent €70 Whole set €140 Crown €140 Set + crown €280" in words


def test_printed_rules_follow_the_edition():
    edition = replace(DEFAULT_EDITION, currency="£", salary=333, start_cash=4321)
    words = words_of(make_pdf(Order(edition, ("CB-A01",), ("reference", "board"))))
    assert words.count("£333") == words.count("£666") == 3
    assert "£4,321" in words
    assert "$" not in words


def test_a_bank_card_can_carry_its_player_s_name():
    words = words_of(make_pdf(Order(DEFAULT_EDITION, ("CB-B01", "CB-B02"), names={"CB-B02": "Zoë"})))
    assert "Fox Bank card" in words
    assert "Zoë Owl · Bank card" in words


@pytest.mark.parametrize(
    "name", [*LONG_NAMES, unicodedata.normalize("NFD", "Crème Brûlée"), "<b>{0}</b> & (\\)"]
)
def test_a_name_is_printed_whole_and_as_text(name):
    words = words_of(make_pdf(Order(with_first_deed(name=name), ("CB-D01",))))
    assert unicodedata.normalize("NFC", name).replace(" ", "") in words.replace(" ", "")


@pytest.mark.parametrize("name", LONG_NAMES)
def test_a_long_name_stays_in_its_box_and_legible(name):
    for line in lettering(name, Box(0, 0, 34.5, 9.5), 5.4, "#000000"):
        assert -0.01 <= line.x <= line.x + line.width <= 34.51
        assert 0 <= line.y - 0.7 * line.size < line.y <= 9.5
        assert line.size > 2


@pytest.mark.parametrize("order", [{"cards": ("CB-D01",)}, {"stickers": ("CB-D01",)}, {"parts": ("board",)}])
def test_a_character_that_no_font_has_gets_a_stand_in_and_a_warning(order):
    order = Order(with_first_deed(name="กก\x00 Gate"), **order)
    assert "\ufffd\ufffd\ufffd Gate" in words_of(make_pdf(order))
    [warning] = stand_ins(order)
    assert warning.sentence() == "กก\x00 Gate: no font has ก U+0000. A question mark is printed instead."


def test_a_preview_keeps_a_name_as_text():
    svg = ElementTree.fromstring(make_preview(Order(with_first_deed(name="<i>東&"), ("CB-D01",))))
    assert {"<i>", "東", "&", "Price $60"} <= set(svg.itertext())


@pytest.mark.parametrize("save_ink", [False, True])
def test_every_picture_prints(save_ink):
    names = [file.stem for file in ART.glob("*.svg")]
    pdf = write_pdf([[picture(name, 16, 16, 32, Palette(save_ink))] for name in names], 32, 32, "")
    cover = {
        name: (page < 245).mean() for name, page in zip(names, rasters(pdf, grey=True, dpi=50), strict=True)
    }
    assert [name for name in names if not 0.03 < cover[name] < 0.95] == []


def test_pictures_use_only_the_part_of_svg_that_is_printed():
    known = {"viewBox", "d", "fill", "fill-rule", "clip-rule", "opacity", "cx", "cy", "r"}
    for file in ART.glob("*.svg"):
        for element in ElementTree.parse(file).iter():
            assert element.tag.split("}")[1] in ("svg", "g", "path", "circle"), file.name
            assert set(element.attrib) <= known, file.name
