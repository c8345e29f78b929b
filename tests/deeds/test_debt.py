import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.edition import Prize
from tests.moments import Table, edition_with, refused


@pytest.fixture
def table(table):
    """Ada's deeds are worth 220, and Ben's rent is 200."""
    return table.give("Ada", "Lemonade Stand", "Treehouse", "Duck Pond").give("Ben", "Saturn Station")


def test_exactly_enough_cash_pays_without_selling(table):
    table.has("Ada", 200).lands("Ada", "Saturn Station").pays()
    assert (table.cash("Ada"), len(table.deeds("Ada")), table.entries[-1].kind) == (0, 3, "rent")


def test_short_of_cash_you_sell_deeds_of_your_choice_then_pay_in_full(table):
    table.has("Ada", 50).lands("Ada", "Saturn Station").pays().sells("Treehouse")
    with refused("sell_first", amount=90):
        table.pays()
    table.sells("Duck Pond").pays()
    assert (table.cash("Ada"), table.deeds("Ada"), table.cash("Ben")) == (10, ["Lemonade Stand"], 1700)


def test_selling_stops_once_the_debt_can_be_paid(table):
    table.has("Ada", 150).lands("Ada", "Saturn Station").pays().sells("Treehouse")
    with refused("not_now"):
        table.sells("Duck Pond")


def test_a_debt_once_begun_is_not_backed_out_of_or_traded_away(table):
    table.has("Ada", 50).lands("Ada", "Saturn Station").pays()
    with refused("no_going_back"):
        table.backs_out()
    with refused("not_now"):
        table.offers("Cleo", "Treehouse")


def test_selling_for_a_debt_is_possible_even_after_backing_out_of_a_rent(table):
    table.has("Ada", 150).lands("Ada", "Saturn Station").backs_out()
    assert table.lands("Ada", "Saturn Station").pays().sells("Treehouse").pays().cash("Ada") == 10


def test_deeds_that_just_cover_the_debt_save_you_from_bankruptcy(table):
    table.crown("Saturn Station").has("Ada", 180).lands("Ada", "Saturn Station").pays()
    table.sells(*table.deeds("Ada")).pays()
    assert (table.cash("Ada"), table.cash("Ben"), table.entries[-1].kind) == (0, 1900, "rent")


def test_otherwise_everything_goes_to_the_creditor_and_the_rest_is_forgiven(table):
    table.crown("Saturn Station").has("Ada", 179).lands("Ada", "Saturn Station").pays()
    assert (table.cash("Ada"), table.deeds("Ada")) == (0, [])
    assert (table.cash("Ben"), len(table.deeds("Ben")), table.entries[-1].kind) == (1679, 4, "bankruptcy")


def test_the_bankrupt_keep_playing_from_nothing(table):
    table.has("Cleo", 0).lands("Cleo", "Saturn Station").pays()
    assert table.turn_of("Cleo").does(c.StartTurn).does(c.PassGo).cash("Cleo") == 200


def test_a_fine_is_a_debt_to_the_bank():
    table = (
        Table(edition=edition_with(chance=(Prize(-100),))).give("Ada", "Duck Pond").give("Ben", "Treehouse")
    )
    table.has("Ada", 20).lands("Ada", "Chance").pays().sells("Duck Pond").pays()
    table.has("Ben", 20).lands("Ben", "Chance").pays()
    assert (table.cash("Ada"), table.cash("Ben"), table.game.owners) == (20, 0, {})
    assert [entry.kind for entry in table.entries].count("bankruptcy") == 1


def test_bankrupt_on_a_jail_fine_you_are_still_out_and_roll(table):
    table.has("Cleo", 10).jailed("Cleo").drops(glowing=False).pays()
    assert (table.cash("Cleo"), table.turn, table.phase) == (0, "Cleo", "rolling")
