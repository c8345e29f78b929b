"""Teach my cards, and Teach it on the host screen."""

import re
from base64 import b64encode

import cv2
import numpy as np
import pytest

from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.storage.taught import ShownCard, TaughtCards
from tests.scanner.scenes import foreign_card
from tests.web.forms import said
from tests.web.teaching_driver import (
    FAR,
    HOST_TAB,
    LAPTOP,
    NEAR,
    TABLET,
    WITH_CODES,
    WITH_MARKERS,
    frame,
    paired,
    showing,
    still,
)

LINK = "http://example.invalid/<script>\n'\""
D1, D2, D3, D7 = (f"CB-D{number:02}" for number in (1, 2, 3, 7))


def words(reply):
    return said(reply["html"].encode())


def plays(web, *jpegs, client=None, path=HOST_TAB):
    """After the teaching page has gone, and from the empty room."""
    web.now += 2000
    for jpeg in *[frame()] * 12, *jpegs:
        web.now += 120
        (client or web.host).post(path, data=jpeg)
    return web


def with_lying(jpeg, text, barcode_format):
    """A box in the corner of the picture."""
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    picture[240:450, 5:155] = cv2.resize(
        foreign_card(text, barcode_format), (150, 210), interpolation=cv2.INTER_AREA
    )
    return cv2.imencode(".jpg", picture)[1].tobytes()


def test_a_card_with_no_code_is_taught_shown_played_after_a_restart_and_forgotten(web, parent):
    reply = parent.shows(frame(WITH_MARKERS, D7), D7)
    [(card, picture)] = parent.known.faces
    assert (card, parent.known.codes, reply["settled"]) == (D7, {}, True)
    assert b64encode(picture).decode() in reply["html"]
    web.restart().starts()
    assert b64encode(picture) in web.host.get(f"/host/teach?card={D7}").data
    assert plays(web, *[frame(WITH_MARKERS, "CB-D08")] * 3).phase != "offer"
    assert plays(web, *[frame(WITH_MARKERS, D7)] * 3).game.phase.deed == D7
    web.host.post("/host/teach/forget", data={"card": D7})
    assert parent.known == TaughtCards()


def test_a_card_is_taught_once_replaced_by_the_next_and_refused_for_another(web, parent):
    parent.shows(frame(WITH_CODES, D2), D1)
    parent.asking = {"card": D2}
    assert parent.holds(frame(WITH_CODES, D2), 5) == {"hint": "Take that card away, then show the next."}
    parent.shows(frame(WITH_CODES, D1), D1)
    refused = parent.shows(frame(WITH_CODES, D1), D3)
    assert "That code already stands for Lemonade Stand, so it can’t be Duck Pond too." in words(refused)
    assert (parent.known.codes, len(parent.known.faces)) == ({WITH_CODES.text(D1): D1}, 1)
    web.host.post("/host/teach/forget", data={"card": "all"})
    assert parent.known == TaughtCards()


def test_a_small_shape_in_the_room_is_not_the_last_card_still_in_view(parent):
    parent.shows(frame(WITH_MARKERS, D1), D1)
    assert parent.shows(frame(WITH_MARKERS, D1), room=frame(WITH_MARKERS, D7, FAR))["taught"]


def test_a_card_too_far_for_its_look_gives_its_code_whose_text_reaches_no_page(web, parent):
    far, near = still(foreign_card(LINK), FAR), still(foreign_card(LINK))
    assert "html" not in parent.shows(far, D1)
    reply = parent.holds(far, 8)
    assert "Only its code could be read" in words(reply)
    assert parent.known == TaughtCards({LINK: D1})
    assert "example" not in str(reply) + web.host.get(f"/host/teach?after={D1}").text
    parent.asking = {"card": D2}  # the page has gone on, and the parent follows its advice
    parent.holds(near, 3)
    assert (parent.known.codes, [card for card, _ in parent.known.faces]) == ({LINK: D1}, [D1])


def test_twins_are_said_to_be_so_and_are_then_told_by_their_codes(web, parent):
    web.room.store.taught.teach(D1, ShownCard(("another code",), showing(WITH_CODES, D2).picture))
    twin = frame(WITH_CODES, D2)
    reply = parent.shows(twin, D2)
    assert "looks too like Lemonade Stand to tell apart, so only their codes" in words(reply)
    assert "looks too like Lemonade Stand" in said(web.host.get(f"/host/teach?after={D2}").data)
    assert plays(web.starts(), *[twin] * 3).game.phase.deed == D2


def test_twins_without_codes_hold_the_page_and_are_never_played(web, parent):
    card = frame(WITH_MARKERS, D1)
    parent.shows(card, D1)
    reply = parent.shows(card, D2)
    assert "looks too like Lemonade Stand to tell apart, and has no code" in words(reply)
    assert not reply["settled"]
    assert plays(web.starts(), *[card] * 4).phase != "offer"


def test_a_link_that_is_on_every_card_stands_for_none_of_them(web, parent):
    deeds = D1, D7, "CB-D20"
    for deed in deeds:
        assert parent.shows(frame(WITH_CODES, deed, marked_as=D3), deed)["settled"]
    assert (parent.known.codes, parent.known.shared_codes) == ({}, (WITH_CODES.text(D3),))
    assert plays(web.starts(), *[frame(WITH_CODES, D7, marked_as=D3)] * 3).game.phase.deed == D7


@pytest.mark.parametrize("distance", [NEAR, FAR])
def test_our_own_reprint_counts_as_taught_and_leaves_the_familys_card(web, parent, distance):
    web.room.store.taught.teach(D1, ShownCard(("theirs",)))
    for code in D1, D2:
        assert "one of our own codes" in words(parent.shows(frame(None, code, distance), code))
    assert "stands for Treehouse" in words(parent.shows(frame(None, D2, distance), D3))
    assert parent.known == TaughtCards({"theirs": D1})
    assert "2 of 34 taught" in web.host.get("/host/teach").text


@pytest.mark.parametrize(
    ("text", "kind"), [("5010993123452", "EAN13"), ("https://example.invalid", "QRCode")]
)
def test_a_code_that_lies_in_view_is_never_learned(parent, text, kind):
    room = with_lying(frame(), text, kind)
    assert "html" not in parent.shows(room, D1, frames=12, room=room)
    parent.holds(with_lying(frame(WITH_MARKERS, D1), text, kind), 4)
    assert (parent.known.codes, len(parent.known.faces)) == ({}, 1)


def test_a_shop_barcode_that_is_put_down_in_view_is_not_learned(parent):
    parent.shows(still(foreign_card("5010993123452", "EAN13"), 30), D1, frames=12)
    assert parent.known == TaughtCards()


def test_teach_it_teaches_the_card_that_it_asked_about_with_its_look(web):
    plays(web.starts(), *[frame(WITH_CODES, D7)] * 4)
    [address] = re.findall(r'data-sheet="(drawer/teach_unknown[^"]*)"', web.host.get("/host").text)
    drawer = web.host.get(f"/host/{address}").text
    plays(web, *[frame(WITH_CODES, D1)] * 4)
    assert web.send(web.host, "teach_unknown", about=address.partition("=")[2], card=D7).status_code == 200
    known = web.room.store.taught.known
    [(card, picture)] = known.faces
    assert (card, known.codes) == (D7, {WITH_CODES.text(D7): D7})
    assert b64encode(picture).decode() in drawer
    assert "Teach it" in web.host.get("/host").text  # about the other card


def test_while_teaching_no_camera_plays_and_the_last_card_is_not_played_afterwards(web, parent):
    tablet, card = paired(web.starts()), frame(WITH_CODES, D7)
    web.room.store.taught.teach(D7, showing(WITH_CODES, D7))
    plays(web, client=tablet, path=TABLET)
    parent.cameras = {HOST_TAB: web.host, TABLET: tablet}
    head = web.head
    assert parent.shows(card, D7)["taught"]
    assert web.host.post(HOST_TAB, data=card).json["state"] == "teaching"
    web.now += 2000
    for _ in range(14):
        web.now += 120
        tablet.post(TABLET, data=card)
    assert web.head == head
    assert plays(web, *[card] * 3, client=tablet, path=TABLET).phase == "offer"


def test_a_card_before_the_laptop_and_the_tablet_is_taught_once(web, parent):
    parent.cameras = {LAPTOP: web.host, TABLET: paired(web)}
    parent.shows(frame(WITH_MARKERS, D1), D1, frames=1)
    web.now += 350
    web.host.post(LAPTOP, data=frame(WITH_MARKERS, D1))
    assert parent.ask()["taught"]
    parent.asking = {"card": D2}
    assert "html" not in parent.holds(frame(WITH_MARKERS, D1), 5)
    assert [card for card, _ in parent.known.faces] == [D1]


def test_of_two_teaching_pages_the_one_pressed_last_teaches(parent):
    parent.asking = {"card": D1}
    parent.ask()
    parent.ask(page="other", card=D2, takes_over="")
    assert "Another page is teaching" in parent.ask()["hint"]
    parent.ask(takes_over="")
    parent.ask(page="other", card=D2)
    assert parent.shows(frame(WITH_MARKERS, D1))["taught"]
    assert [card for card, _ in parent.known.faces] == [D1]


def test_trying_a_card_teaches_none_and_bad_requests_are_refused(web, parent):
    assert "data:image/webp" in parent.shows(frame(WITH_CODES, D1), "any")["html"]
    assert parent.known == TaughtCards()
    assert web.host.post(LAPTOP, data=b"no picture").json["refused"] == "frame_broken"
    assert parent.ask(card="CB-D99")["refused"] == "no_such_card"
    assert parent.ask(box="9" * 30)["refused"] == "no_such_edition"


def test_a_picture_damaged_on_the_disk_leaves_the_other_cards_working(web):
    for card in DEFAULT_EDITION.cards[:2]:
        web.room.store.taught.teach(card, showing(WITH_MARKERS, card))
    web.room.store.database.execute("UPDATE faces SET picture = 'garbled' WHERE card = ?", (D1,))
    assert plays(web.restart().starts(), *[frame(WITH_MARKERS, D2)] * 3).game.phase.deed == D2
