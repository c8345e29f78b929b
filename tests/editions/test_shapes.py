"""Editions of 8 to 30 deeds, and editions that lack a kind of space."""

import pytest

from hub.editions.file import export_edition, import_edition
from hub.editions.form import edition_from_form, edition_to_form
from hub.editions.problems import EditionError
from hub.games.deeds import cards
from hub.games.deeds.decide import CARD_CODES, SPACE_KINDS
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.game import HouseRules
from hub.printing.board import board_sheets
from hub.printing.box import make_pdf
from hub.printing.order import Order, PrintError
from hub.printing.palette import Palette
from hub.printing.shapes import texts
from hub.printing.sheets import MARGIN
from hub.simulation.games import play_game
from hub.storage.taught import TaughtCards
from tests.editions.shapes import edition_of
from tests.printing.paper import MM, codes_on, extent, inked, rasters

EVERY_SIZE = range(cards.FEWEST_DEEDS, cards.MOST_DEEDS + 1)


def test_every_kind_of_space_has_our_name_and_picture_for_editions_that_give_none():
    assert [space.code for space in DEFAULT_EDITION.spaces] == [*SPACE_KINDS]
    assert edition_from_form(edition_to_form(DEFAULT_EDITION) | {"spaces": []}) == DEFAULT_EDITION
    assert edition_of(cards.MOST_DEEDS).cards == CARD_CODES


@pytest.mark.parametrize("count", EVERY_SIZE)
def test_any_number_of_deeds_gets_a_board_that_travels_in_a_file_and_is_played_to_the_end(count):
    edition = edition_of(count)
    assert import_edition(export_edition(edition, TaughtCards()).encode())[0] == edition
    assert edition.board[:: len(edition.board) // 4] == DEFAULT_EDITION.board[::10]
    assert set(edition.board) == {*edition.deed_codes, *SPACE_KINDS}
    played = play_game(["easy", "hard", "hard"], str(count), HouseRules(screen_board=True), edition)
    assert (played.stuck, len(played.game.owners)) == (None, count)


def test_too_few_deeds_are_refused():
    form = edition_to_form(edition_of(8))
    form["deeds"].pop()
    form["board"][form["board"].index("CB-D08")] = cards.CHANCE
    with pytest.raises(EditionError, match="deeds: there should be 8 to 30, not 7"):
        edition_from_form(form)


@pytest.mark.parametrize("count", [8, 9, 13, 15, 17, 19, 24, 30])  # one for each size of board
def test_a_printed_board_has_each_deed_and_stays_within_the_margins(count):
    edition = edition_of(count)
    lines = [name for sheet in board_sheets(edition, Palette(False)) for name, _ in texts(sheet.shapes)]
    assert {deed.name for deed in edition.deeds} <= set(lines)
    for page in rasters(make_pdf(Order(edition, parts=("board",), paper="letter"))):
        left, top, right, bottom = extent(inked(page))
        assert min(left, top, page.shape[1] / MM - right, page.shape[0] / MM - bottom) > MARGIN - 0.5


def test_an_edition_prints_its_own_cards_and_no_others():
    last = cards.DEED_CODES[-8:]
    assert codes_on(*rasters(make_pdf(Order(edition_of(30), last)))) == [*last]
    with pytest.raises(PrintError, match="This edition has CB-D01–D08, CB-B01–B06 and"):
        make_pdf(Order(edition_of(8), ("CB-D09",)))
