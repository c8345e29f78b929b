import pytest

from hub.games.deeds import commands as c
from tests.moments import Table, refused


def test_going_to_jail_ends_the_turn_with_no_salary(table):
    table.lands("Ada", "Go to Jail")
    assert (table.player("Ada").jailed, table.turn) == (True, "Ben")
    with refused("no_salary_in_jail"):
        table.does(c.PassGo, by="Ada")


def test_in_jail_you_still_collect_rent_and_bid(table):
    table.give("Ada", "Treehouse").lands("Ada", "Go to Jail").lands("Ben", "Treehouse").pays()
    table.auctions("Cleo", "Duck Pond").bids("Ada").hammer()
    assert (table.cash("Ada"), table.owner("Duck Pond")) == (1500 + 30 - 50, "Ada")


@pytest.mark.parametrize(
    "escape",
    [
        lambda table: table.lands("Ada", "Duck Pond"),
        lambda table: table.does(c.Roll),
        lambda table: table.sells("Treehouse"),
        lambda table: table.offers("Ben", "Treehouse"),
    ],
)
def test_item_drop_comes_before_anything_else(table, escape):
    table.give("Ada", "Treehouse").jailed("Ada")
    assert set(table.actions("Ada")) == {"start_turn", "leave"}
    with refused("in_jail"):
        escape(table)


def test_the_go_card_is_no_way_round_item_drop(table):
    table.jailed("Ada").lands("Ada", "GO").does(c.StartTurn)
    assert table.game.phase.minigame == "drop"
    with refused("no_going_back"):
        table.backs_out()


def test_the_glowing_one_frees_you_to_roll_in_the_same_turn(table):
    table.jailed("Ada").drops(glowing=True)
    assert (table.player("Ada").jailed, table.cash("Ada")) == (False, 1500)
    assert (table.turn, table.phase) == ("Ada", "rolling")


def test_anything_else_costs_a_random_fine_and_frees_you_too():
    fines = set()
    for seed in range(40):
        table = Table(seed=str(seed)).jailed("Ada").drops(glowing=False).pays()
        assert (table.player("Ada").jailed, table.turn, table.phase) == (False, "Ada", "rolling")
        fines.add(1500 - table.cash("Ada"))
    assert fines == {50, 75, 100, 125, 150}


def test_a_fine_cannot_be_dodged_or_met_with_a_salary(table):
    table.jailed("Ada").drops(glowing=False)
    with refused("no_going_back"):
        table.backs_out()
    with refused("no_salary_in_jail"):
        table.does(c.PassGo)
