import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.decide import decide
from hub.games.deeds.standings import standings, winners
from tests.moments import DEEDS, Table, code, refused


def test_start_turn_leads_to_roll_move_scan(table):
    assert table.does(c.StartTurn).phase == "rolling"


def test_showing_a_card_at_the_scoreboard_starts_the_turn_too(table):
    assert table.does(c.Land, code("Treehouse")).phase == "offer"


def test_the_turn_passes_when_the_space_is_settled(table):
    table.lands("Cleo", "Treehouse").buys()
    assert (table.turn, table.phase) == ("Ada", "scoreboard")


def test_nobody_plays_out_of_turn(table):
    with refused("not_your_turn", player=0):
        table.does(c.Land, code("Treehouse"), by="Ben")
    with refused("no_such_player"):
        table.do(c.StartTurn(17))
    assert list(table.actions("Ben")) == ["leave"]


@pytest.mark.parametrize("card", [code("Fox"), "jail", "CB-D23", ""])
def test_a_card_that_is_no_space_is_refused(table, card):
    with refused("no_such_card"):
        table.does(c.Land, card)


def test_decide_hands_back_a_refusal_or_events(table):
    with refused("not_now"):
        decide(table.game, c.Buy(0))
    assert decide(table.game, c.StartTurn(0)).events == table.does(c.StartTurn).events[-1:]


def test_roll_for_me_shows_a_roll_and_no_more(table):
    table.rolls("Ada", 3, 4)
    assert (table.game.turn.dice, table.phase) == ((3, 4), "rolling")
    assert (table.player("Ada").place, table.cash("Ada")) == (0, 1500)


def test_total_value_is_cash_and_prices_and_current_rents(table):
    table.give("Ben", "Lemonade Stand", "Treehouse", "Duck Pond").crown("Treehouse")
    ben = table.standing("Ben")
    assert (ben.deeds, ben.prices, ben.rents) == (3, 220, 60 + 120 + 50)
    assert ben.total == 1500 + 220 + 230


def test_the_scoreboard_is_ordered_by_total_value_not_cash(table):
    table.lands("Cleo", "Saturn Station").buys()
    assert [(row.player.name, row.rank) for row in standings(table.game)] == [
        ("Cleo", 1),
        ("Ada", 2),
        ("Ben", 2),
    ]


def test_an_arrow_marks_a_changed_rank_for_one_scoreboard(table):
    table.lands("Ada", "Treehouse").buys().lands("Ben", "Saturn Station").buys()
    assert [table.standing(name).climbed for name in ("Ada", "Ben", "Cleo")] == [-1, 1, -1]
    table.do(c.SkipTurn())
    assert [table.standing(name).climbed for name in ("Ada", "Ben", "Cleo")] == [0, 0, 0]


def test_the_game_ends_with_the_last_deed_and_the_highest_total_wins(table):
    table.give("Ben", *DEEDS[1:]).has("Ben", 0).lands("Ada", DEEDS[0]).buys()
    assert table.phase == "over"
    assert [player.name for player in winners(table.game)] == ["Ben"]
    assert table.actions("Ada") == {}


def test_selling_to_the_bank_prolongs_the_game(table):
    table.give("Ada", *DEEDS[1:]).sells(DEEDS[1]).lands("Ada", DEEDS[0]).buys()
    assert table.phase == "scoreboard"


def test_equal_totals_share_the_win(table):
    table.give("Ada", "Duck Pond").give("Cleo", "Pony Farm").do(c.EndGame())
    assert [player.name for player in winners(table.game)] == ["Ada", "Cleo"]


def test_bedtime_ends_the_game_at_once_and_moves_no_money(table):
    table.auctions("Ada", "Treehouse").bids("Ben").do(c.EndGame())
    assert (table.phase, table.cash("Ben"), table.notes[-1]) == ("over", 1500, "ended_early")
    with refused("not_now"):
        table.do(c.EndGame())
    with refused("not_now"):
        Table(start=False).do(c.EndGame())
