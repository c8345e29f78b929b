import math
from contextlib import closing

import numpy as np
import pytest

from hub.scanner.effort import SEARCH
from hub.scanner.faces.capture import capture_picture
from hub.scanner.faces.face import Face
from hub.scanner.faces.stored import encode
from hub.scanner.faces.taught import Faces
from hub.scanner.look import WAVE_SPEED
from hub.scanner.pictures import open_frame
from hub.scanner.reader import read, read_picture
from hub.scanner.watcher import Watcher
from hub.storage.database import Database
from hub.storage.taught import Taught
from hub.teaching.faces import faces_of
from tests import frames
from tests.scanner import scenes, teaching
from tests.scanner.boxes import BOXES, same_on_all
from tests.scanner.clips import FPS, Scene, film, waving
from tests.storage.stored_format import restore

SIZE = (640, 480)
BANDED, NIGHT = BOXES["banded"], BOXES["night"]
TAUGHT = ("CB-D03", "CB-D05", "CB-B01")  # CB-D04 has the colour, picture and figures of CB-D03


def photo(picture, **settings):
    shot = frames.Shot(**{"distance_cm": 25, **settings})
    return scenes.photograph(picture, shot, np.random.default_rng(0), SIZE, scenes.room(0, SIZE)).jpeg


def cards_in(jpeg, faces, texts=None):
    reads = read(open_frame(jpeg), texts or {}, SEARCH, faces=faces)
    return [found.code for found in reads if found.known]


def face_of(picture):
    return Face(capture_picture(photo(picture, distance_cm=17, roll_deg=5)).picture)


@pytest.mark.parametrize(
    "settings",
    [
        {"tilt_deg": 50, "tilt_axis_deg": 30},
        {"roll_deg": 160, "mirror": True},
        {"defocus_px": 2.8},
        {"glare": 0.8},
        {"thumb_mm": 24},
        {"white": 110, "noise": 6},
    ],
    ids=str,
)
def test_a_taught_card_is_known_by_its_face_and_its_untaught_neighbour_is_not(settings):
    faces = teaching.faces(NIGHT, TAUGHT)
    assert cards_in(photo(NIGHT.card("CB-D03"), **settings), faces) == ["CB-D03"]
    assert cards_in(photo(NIGHT.card("CB-D04"), **settings), faces) == []


def test_a_card_may_have_a_face_from_each_box_and_ours_still_reads():
    faces = Faces({"CB-D03": [teaching.face(box, "CB-D03") for box in (BANDED, NIGHT)]})
    for picture in (BANDED.card("CB-D03"), NIGHT.card("CB-D03"), scenes.card("CB-D03")):
        assert read_picture(photo(picture, defocus_px=2.5), {}, faces) == ["CB-D03"]


def test_a_look_that_the_last_release_taught_still_knows_its_card(tmp_path):
    with closing(Database.open(restore(3, tmp_path))) as database:
        faces = faces_of(Taught(database).known)
    assert [cards_in(photo(NIGHT.card(code)), faces) for code in ("CB-D01", "CB-D02")] == [["CB-D01"], []]


def test_cards_that_differ_only_in_small_print_are_not_named_while_their_box_is_half_taught():
    box = BANDED._replace(marker=same_on_all)
    first, third = (face_of(box.card(code)) for code in ("CB-D12", "CB-D14"))
    assert Faces({"CB-D12": [first]}).lacks_cards_like(third)
    assert not teaching.faces(NIGHT, ["CB-D03"]).lacks_cards_like(teaching.face(NIGHT, "CB-D05"))
    hill_street = photo(box.card("CB-D13"), distance_cm=17)  # Mill Street is taught
    assert cards_in(hill_street, Faces({"CB-D12": [first], "CB-D14": [third]})) == []


def test_a_face_is_alike_only_to_the_same_card_whichever_way_up():
    faces = teaching.faces(NIGHT, TAUGHT)
    assert faces.alike(face_of(NIGHT.card("CB-D03")[::-1, ::-1].copy())) == ["CB-D03"]
    assert faces.alike(face_of(NIGHT.card("CB-D04"))) == []


def test_look_alikes_are_told_apart_only_by_their_codes():
    faces = Faces({"CB-D03": [teaching.face(BANDED, "CB-D03")], "CB-D04": [face_of(BANDED.card("CB-D03"))]})
    jpeg = photo(BANDED.card("CB-D03"), distance_cm=17)
    assert cards_in(jpeg, faces) == []
    assert cards_in(jpeg, faces, {BANDED.text("CB-D03"): "CB-D04"}) == ["CB-D04"]


def test_in_a_half_taught_box_with_twins_their_neighbour_may_have_an_untaught_twin():
    taught = {code: [teaching.face(NIGHT, code)] for code in ("CB-D03", "CB-D04")}
    jpeg = photo(NIGHT.card("CB-D03"), distance_cm=17)
    assert cards_in(jpeg, Faces(taught)) == ["CB-D03"]
    assert cards_in(jpeg, Faces(taught | {"CB-D05": [face_of(NIGHT.card("CB-D04"))]})) == []


def test_a_card_whose_code_and_face_disagree_is_neither():
    faces, jpeg = teaching.faces(BANDED, ["CB-D03"]), photo(BANDED.card("CB-D03"), distance_cm=17)
    assert cards_in(jpeg, faces, {BANDED.text("CB-D03"): "CB-D03"}) == ["CB-D03"]
    assert cards_in(jpeg, faces, {BANDED.text("CB-D03"): "CB-D09"}) == []
    assert cards_in(jpeg, faces, {"another code": "CB-D03"}) == []


@pytest.mark.parametrize("shade", [0, 128, 255])
def test_a_blank_face_is_no_card(shade):
    blank = Face(encode(np.full((360, 250, 4), (shade, shade, shade, 255), np.uint8)))
    faces = Faces({"CB-D03": [blank]})
    assert cards_in(photo(np.full_like(NIGHT.card("CB-D03"), shade)), faces) == []
    assert Faces({}).alike(blank) == []


def watch(*scene_list, follow=None, fps=10):
    watcher, faces = Watcher(), teaching.faces(NIGHT, TAUGHT)
    jpegs = film(scene_list, fps=fps, distance_cm=30)
    return [watcher.look(jpeg, 1000 * index / fps, {}, follow, faces) for index, jpeg in enumerate(jpegs)]


def presented(looks):
    return [card.code for look in looks for card in look.presented]


def test_a_taught_card_is_presented_once_a_showing():
    deed = NIGHT.card("CB-D05")
    assert (
        presented(watch(Scene(None, 0.1), Scene(deed, 0.8), Scene(None, 1.2), Scene(deed, 0.3)))
        == ["CB-D05"] * 2
    )


def test_a_taught_deed_that_lay_there_when_the_camera_started_is_passed_over():
    looks = watch(Scene(NIGHT.card("CB-D05"), 0.5))
    assert [sighting.code for sighting in looks[-1].sightings] == ["CB-D05"]
    assert presented(looks) == []


def test_a_taught_bank_card_is_followed_when_waved():
    card, path = NIGHT.card("CB-B01"), waving(1.0)
    looks = watch(Scene(card, 0.1), Scene(card, 1.1, path), follow="CB-B01", fps=FPS)
    located = [
        bool(look.followed) and math.dist((look.followed.x, look.followed.y), path(index / FPS)) < 0.04
        for index, look in enumerate(looks[3:])
    ]
    assert np.mean(located) >= 0.9
    assert looks[-1].followed.speed > WAVE_SPEED
    assert presented(looks) == ["CB-B01"]


def test_a_camera_with_nothing_in_view_compares_the_faces_before_a_card_needs_it(monkeypatch):
    faces, watcher = teaching.faces(NIGHT, ["CB-D03", "CB-D05"]), Watcher()
    for at in range(0, 1200, 300):
        watcher.look(photo(None), at, {}, None, faces)
    monkeypatch.setattr(faces, "_near", None)
    assert cards_in(photo(NIGHT.card("CB-D03")), faces) == ["CB-D03"]
