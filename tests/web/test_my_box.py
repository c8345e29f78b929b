from hub.storage.taught import MOST_FACES, ShownCard
from tests.web.forms import Fields, said
from tests.web.teaching_driver import WITH_CODES, WITH_MARKERS, frame, showing

D1, D2 = "CB-D01", "CB-D02"


def edition(web):
    return web.room.store.editions.all()[1]


def test_the_right_card_replaces_a_wrong_one_and_a_second_box_stands_beside_the_first(web, parent):
    web.room.store.taught.teach(D1, ShownCard(("from the release",)))
    assert "It reads!" not in parent.presses("start").text
    parent.shows(frame(WITH_CODES, D2))
    parent.shows(frame(WITH_CODES, D1))
    parent.presses("next")
    assert parent.shows(frame(WITH_CODES, D2))["settled"]
    codes = {"from the release": D1, WITH_CODES.text(D1): D1, WITH_CODES.text(D2): D2}
    assert (parent.known.codes, [card for card, _ in parent.known.faces]) == (codes, [D1, D2])

    parent.presses("afresh")
    assert "It reads!" not in parent.presses("start").text
    assert parent.shows(frame(WITH_MARKERS, D1))["settled"]
    assert (parent.known.codes, [card for card, _ in parent.known.faces]) == (codes, [D1, D2, D1])
    parent.presses("again")
    assert (parent.known.codes, [card for card, _ in parent.known.faces]) == (codes, [D1, D2])


def test_a_card_keeps_only_its_newest_looks(web, parent):
    for box in range(1, MOST_FACES + 2):
        web.room.store.taught.teach(D1, ShownCard(picture=bytes([box])), box)
    assert [picture[0] for _, picture in parent.known.faces] == [*range(2, MOST_FACES + 2)]


def test_stickers_are_offered_for_twins_without_codes_and_not_for_our_reprint(web, parent):
    parent.presses("start")
    parent.shows(frame(None, D1))
    for card, looks_as in (D2, D2), ("CB-D03", D2), ("CB-D09", "CB-D09"):
        web.room.store.taught.teach(card, showing(WITH_MARKERS, looks_as), box=1)
    done = parent.presses("finish").text
    assert "32 cards not taught" in done
    assert [f'value="{card}"' in done for card in (D1, D2, "CB-D03", "CB-D09")] == [False, True, True, False]


def test_the_currency_is_asked_for_first(web, parent):
    refused = parent.presses("start", name="Gran’s", currency="pounds")
    assert (refused.status_code, Fields(refused.data).values["name"]) == (422, "Gran’s")
    assert web.room.store.editions.all() == {}
    parent.presses("start", currency="£")
    parent.presses("next", price="£600")
    assert edition(web).money(edition(web).deeds[0].price) == "£600"


def test_an_amount_in_another_currency_is_asked_about_and_not_saved_as_ours(web, parent):
    parent.presses("start")
    asked = parent.presses("next", price="£600")
    assert "'£600' is in another currency" in said(asked.data)
    assert edition(web).deeds[0].price != 600
    web.host.post("/host/teach/box/next", data=Fields(asked.data).values)
    assert edition(web).money(edition(web).deeds[0].price) == "£600"


def test_back_after_finish_now_leads_to_where_it_was_pressed(parent):
    for press in "start", "next", "next", "finish":
        parent.presses(press)
    assert "Deed 3 of 22" in parent.presses("back").text
    assert "Deed 2 of 22" in parent.presses("back").text


def test_a_box_that_does_not_read_is_typed_in_and_gets_stickers(web, parent):
    assert "PDF of stickers" in parent.presses("start", name="Gran’s", stickers="on").text
    page = parent.presses("next", name="Treehouse", price="6o")
    assert (page.status_code, Fields(page.data).values["price"]) == (422, "6o")
    assert "Deed 1 (Treehouse), price" in said(page.data)
    for _ in range(2):  # a double press
        web.host.post("/host/teach/box/next", data=Fields(page.data).values | {"price": "65"})
    assert "already used by Deed 1" in said(parent.presses("next", name="treehouse").data)

    browser = web.host.get_cookie(web.settings.cookie_name)
    web.restart().host.set_cookie(browser.key, browser.value)
    parent.presses("lost", name="Old Road", base_rent="9")
    done = said(parent.presses("finish").data)
    typed = [(deed.name, deed.price, deed.base_rent) for deed in edition(web).deeds[:2]]
    assert typed == [("Treehouse", 65, 30), ("Old Road", 60, 9)]
    assert "1 lost card:</b> Old Road." in done
    assert "33 cards not taught" in done
