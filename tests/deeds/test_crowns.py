from hub.games.deeds import commands as c
from tests.moments import DEEDS, codes, refused

SIX = DEEDS[-6:]


def test_a_crown_goes_on_one_of_your_own_deeds_and_doubles_its_rent(table):
    table.give("Ada", "Treehouse").lands("Ada", "Crown")
    with refused("crown_your_own"):
        table.picks("Duck Pond")
    table.picks("Treehouse")
    assert (table.rent("Treehouse"), table.game.crowns_in_stock, table.turn) == (60, 5, "Ben")


def test_placing_a_crown_cannot_be_passed_up(table):
    with refused("not_now"):
        table.lands("Ada", "Crown").does(c.Done)


def test_one_crown_a_deed(table):
    table.give("Ada", "Treehouse", "Duck Pond").crown("Treehouse").lands("Ada", "Crown")
    with refused("crowned_already"):
        table.picks("Treehouse")
    assert table.actions("Ada")["crown"].deeds == codes("Duck Pond")


def test_with_no_deeds_it_goes_on_any_other_owned_or_not(table):
    table.give("Cleo", "Treehouse").lands("Ada", "Crown").picks("Treehouse")
    table.lands("Ben", "Crown").picks("Duck Pond")
    assert table.crowned == {"Treehouse", "Duck Pond"}


def test_with_all_yours_crowned_it_goes_on_any_other(table):
    table.give("Ada", "Treehouse").crown("Treehouse").lands("Ada", "Crown")
    assert len(table.actions("Ada")["crown"].deeds) == 21


def test_with_none_in_stock_you_steal_one_that_is_not_yours(table):
    table.give("Ada", "Treehouse", SIX[0]).give("Ben", SIX[1]).crown(*SIX).lands("Ada", "Crown")
    assert table.actions("Ada")["crown"].deeds == codes(*SIX[1:])
    for deed in SIX[0], "Treehouse":
        with refused("nothing_to_steal"):
            table.picks(deed)
    table.picks(SIX[1]).picks("Treehouse")
    assert table.crowned == {*SIX, "Treehouse"} - {SIX[1]}


def test_a_stolen_crown_cannot_be_put_straight_back(table):
    with refused("crowned_already"):
        table.crown(*SIX).lands("Ada", "Crown").picks(SIX[0]).picks(SIX[0])


def test_backing_out_of_a_theft_leaves_the_crown_where_it_was(table):
    assert table.crown(*SIX).lands("Ada", "Crown").picks(SIX[0]).backs_out().crowned == set(SIX)


def test_with_all_six_on_your_deeds_nothing_happens(table):
    table.give("Ada", *SIX, "Treehouse").crown(*SIX).lands("Ada", "Crown")
    assert (table.crowned, table.notes[-1], table.turn) == (set(SIX), "all_crowns", "Ben")


def test_a_crown_stays_on_its_deed_through_a_sale_and_a_purchase(table):
    table.give("Ada", "Treehouse").crown("Treehouse").sells("Treehouse").lands("Ben", "Treehouse").buys()
    assert (table.cash("Ben"), table.rent("Treehouse")) == (1440, 60)


def test_a_crown_stays_on_its_deed_through_a_trade_and_a_bankruptcy(table):
    table.give("Ada", "Treehouse").crown("Treehouse").offers("Ben", "Treehouse").answers().deals()
    table.give("Cleo", "Saturn Station").has("Ben", 0).lands("Ben", "Saturn Station").pays()
    assert (table.owner("Treehouse"), table.crowned) == ("Cleo", {"Treehouse"})
