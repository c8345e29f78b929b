import pytest

from hub.games.deeds import commands as c
from tests.moments import DEEDS, refused


def test_the_bank_pays_exactly_the_price_whatever_the_crown_or_set(table):
    table.give("Ada", "Lemonade Stand", "Treehouse", "Duck Pond").crown("Treehouse")
    table.sells("Lemonade Stand", "Treehouse", "Duck Pond")
    assert (table.cash("Ada"), table.game.owners, table.turn) == (1720, {}, "Ada")


def test_you_may_sell_any_number_of_times_in_a_turn(table):
    assert table.give("Ada", *DEEDS[:5]).sells(*DEEDS[:3]).sells(*DEEDS[3:5]).deeds("Ada") == []


@pytest.mark.parametrize("deeds", [[], DEEDS[:4], [DEEDS[0], DEEDS[0]]])
def test_a_sale_is_of_one_to_three_different_deeds(table, deeds):
    with refused("deed_count"):
        table.give("Ada", *DEEDS[:4]).sells(*deeds)


@pytest.mark.parametrize("other", ["Duck Pond", "Pony Farm"])
def test_only_your_own_deeds_can_be_sold(table, other):
    with refused("not_your_deed"):
        table.give("Ada", "Treehouse").give("Ben", "Duck Pond").sells("Treehouse", other)


def test_no_selling_on_anothers_turn(table):
    table.give("Ben", "Treehouse")
    with refused("not_your_turn"):
        table.does(c.Sell, tuple(table.game.owners), by="Ben")


@pytest.mark.parametrize("space", ["Duck Pond", "Pony Farm", "Treehouse", "Crown", "Free Parking"])
def test_no_selling_or_trading_once_the_space_is_being_settled(table, space):
    table.give("Ada", "Treehouse").give("Ben", "Duck Pond").lands("Ada", space)
    with refused("not_now"):
        table.sells("Treehouse")
    with refused("not_now"):
        table.offers("Ben", "Treehouse")


def test_no_selling_or_trading_after_backing_out_of_a_rent_until_next_turn(table):
    table.give("Ada", "Treehouse").give("Ben", "Duck Pond").lands("Ada", "Duck Pond").backs_out()
    with refused("dodged_rent"):
        table.sells("Treehouse")
    with refused("dodged_rent"):
        table.offers("Cleo", "Treehouse")
    assert table.do(c.SkipTurn()).turn_of("Ada").sells("Treehouse").cash("Ada") == 1560


def test_backing_out_of_a_deed_for_sale_leaves_selling_open(table):
    table.give("Ada", "Treehouse").lands("Ada", "Duck Pond").backs_out()
    assert table.sells("Treehouse").cash("Ada") == 1560
