import pytest

from hub.games.deeds import commands as c
from tests.moments import refused


def test_an_unowned_deed_is_bought_at_its_price(table):
    table.lands("Ada", "Doughnut Shop").buys()
    assert (table.owner("Doughnut Shop"), table.cash("Ada")) == ("Ada", 1360)


def test_exactly_enough_cash_buys(table):
    assert table.has("Ada", 60).lands("Ada", "Treehouse").buys().cash("Ada") == 0


def test_with_too_little_cash_it_goes_to_auction_by_itself(table):
    table.has("Ada", 59).lands("Ada", "Treehouse")
    assert (table.phase, table.game.phase.minigame) == ("ready", "auction")
    with refused("not_now"):
        table.buys()


def test_nothing_is_due_on_your_own_deed(table):
    table.give("Ada", "Treehouse").lands("Ada", "Treehouse").does(c.Done)
    assert (table.cash("Ada"), table.turn) == (1500, "Ben")


@pytest.mark.parametrize(
    ("deeds", "crowns", "rent"),
    [
        (["Treehouse"], [], 30),
        (["Treehouse", "Lemonade Stand"], [], 60),
        (["Treehouse"], ["Treehouse"], 60),
        (["Treehouse", "Lemonade Stand"], ["Treehouse"], 120),
        (["Treehouse", "Lemonade Stand"], ["Lemonade Stand"], 60),
    ],
)
def test_a_whole_set_and_a_crown_each_double_the_rent(table, deeds, crowns, rent):
    table.give("Ben", *deeds).crown(*crowns).lands("Ada", "Treehouse").pays()
    assert (table.cash("Ada"), table.cash("Ben")) == (1500 - rent, 1500 + rent)


def test_a_set_split_between_players_or_with_the_bank_is_not_whole(table):
    assert table.rent("Duck Pond") == 50
    assert table.give("Ben", "Duck Pond", "Pony Farm").rent("Duck Pond") == 50
    assert table.give("Cleo", "Puppy Park").rent("Duck Pond") == 50


def test_rent_is_paid_once_however_often_pay_is_tapped(table):
    table.give("Ben", "Treehouse").lands("Ada", "Treehouse").pays()
    with refused("not_now"):
        table.does(c.Pay, by="Ada")
    assert table.cash("Ada") == 1470


@pytest.mark.parametrize("owner", [None, "Ada", "Ben"])
def test_a_deed_shown_only_to_look_at_it_moves_no_money(table, owner):
    if owner:
        table.give(owner, "Treehouse")
    entries = table.entries
    table.lands("Ada", "Treehouse").backs_out()
    assert (table.entries, table.turn, table.phase) == (entries, "Ada", "rolling")
    assert table.notes == ["picked", "backed_out"]
