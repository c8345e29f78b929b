"""What real photographs showed, held on drawn ones."""

from functools import cache
from io import BytesIO
from itertools import product

import numpy as np
import pytest
from PIL import Image

from hub.scanner.effort import SEARCH
from hub.scanner.faces.capture import capture_picture
from hub.scanner.faces.face import Face
from hub.scanner.faces.taught import Faces
from hub.scanner.look import Capture
from hub.scanner.pictures import open_photo
from hub.scanner.reader import read, read_picture
from tests.scanner.tables import CAMERAS, INKS, TABLES, banded, filled, numbered, photo, spotted


def taught(cards, camera="phone"):
    return Faces(
        {name: [Face(capture_picture(photo([card], "wood", camera)).picture)] for name, card in cards}
    )


@cache
def spotted_deck(camera):
    return taught([(str(count), spotted(count)) for count in (1, 2, 4, 5, 6)], camera)


def cards_in(jpeg, faces):
    return [found.code for found in read(open_photo(jpeg), {}, SEARCH, faces=faces) if found.known]


def shape_of(capture):
    short, long = sorted(Image.open(BytesIO(capture.picture)).size)
    return short / long


@pytest.mark.parametrize(
    ("table", "camera"), list(zip(TABLES, ["burnt out", "lamp", "hazy", "phone"], strict=True))
)
@pytest.mark.parametrize("size_mm", [(70, 70), (66, 76), (45, 90)], ids=str)
def test_a_card_of_any_proportion_is_taught_whole_on_any_table_and_known_on_its_side(table, camera, size_mm):
    card = spotted(3, size_mm)
    capture = capture_picture(photo([card], table, camera))
    assert shape_of(capture) == pytest.approx(size_mm[0] / size_mm[1], abs=0.06)
    assert cards_in(
        photo([card], "carpet", "phone", distance_cm=28, roll_deg=100), Faces({"3": [Face(capture.picture)]})
    ) == ["3"]


@pytest.mark.parametrize("table", TABLES)
def test_a_bare_table_teaches_nothing_and_shows_no_card(table):
    jpeg = photo([], table, "phone")
    assert not isinstance(capture_picture(jpeg), Capture)
    assert cards_in(jpeg, spotted_deck("phone")) == []


@pytest.mark.parametrize("teaching", ["phone", "burnt out"])
@pytest.mark.parametrize("looking", CAMERAS)
def test_plain_cards_taught_by_one_camera_are_known_by_another_and_an_untaught_one_is_not(teaching, looking):
    for count, table in ((2, "carpet"), (3, "cloth"), (5, "wood")):
        jpeg = photo([spotted(count)], table, looking, count, distance_cm=30)
        assert cards_in(jpeg, spotted_deck(teaching)) == [str(count)] * (count != 3)


def test_five_cards_in_one_photo_are_each_known():
    jpeg = photo([spotted(count) for count in range(1, 7)], "wood", "lamp", distance_cm=32)
    assert read_picture(jpeg, {}, spotted_deck("phone")) == ["1", "2", "4", "5", "6"]


@pytest.mark.parametrize("card", [banded, lambda ink: numbered(8, ink)], ids=["a band", "all its ink"])
def test_colour_tells_twins_apart_even_when_only_one_is_taught(card):
    every = taught([(ink, card(ink)) for ink in INKS])
    only_blue = Faces({"blue": [every.faces[every.codes.index("blue")]]})
    for ink, camera in product(INKS, ["lamp", "hazy"]):
        jpeg = photo([card(ink)], "carpet", camera, ink)
        assert (cards_in(jpeg, every), cards_in(jpeg, only_blue)) == ([ink], ["blue"] * (ink == "blue"))


def test_an_untaught_card_whose_shapes_are_filled_otherwise_is_not_taken_for_a_taught_one():
    fillings = {"empty": "#ffffff", "pale": "#cfe9d8", "solid": INKS["green"]}
    faces = taught([("pale", filled(fillings["pale"]))])
    seen = {name: cards_in(photo([filled(it)], "carpet", "lamp"), faces) for name, it in fillings.items()}
    assert seen == {"empty": [], "pale": ["pale"], "solid": []}


def test_a_band_at_the_edge_is_taught_with_its_card():
    assert shape_of(capture_picture(photo([banded("blue")], "wood", "phone"))) == pytest.approx(0.7, abs=0.03)


def test_a_face_that_holds_only_a_panel_is_not_taken_for_the_cards_that_share_it():
    panel = np.ascontiguousarray(numbered(8, "red")[160:536, 24:424])
    faces = taught([("panel", panel), ("8", numbered(8, "red"))])
    assert cards_in(photo([numbered(8, "red")], "carpet", "phone"), faces) == ["8"]
