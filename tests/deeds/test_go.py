import pytest

from hub.games.deeds import commands as c
from tests.moments import code, refused


def test_passing_go_pays_200_and_the_turn_goes_on(table):
    table.lands("Ada", "GO").does(c.PassGo)
    assert (table.cash("Ada"), table.turn, table.phase) == (1700, "Ada", "rolling")


def test_landing_on_go_pays_400_and_ends_the_turn(table):
    table.lands("Ada", "GO").does(c.LandOnGo)
    assert (table.cash("Ada"), table.turn) == (1900, "Ben")


def test_the_go_card_alone_pays_nothing(table):
    table.lands("Ada", "GO").backs_out()
    assert (table.cash("Ada"), table.phase) == (1500, "rolling")


@pytest.mark.parametrize(("claim", "cash"), [(c.PassGo, 1900), (c.LandOnGo, 2100)])
def test_a_second_go_in_one_turn_is_paid_only_after_asking(table, claim, cash):
    table.lands("Ada", "GO").does(c.PassGo).lands("Ada", "GO").does(claim)
    assert (table.phase, table.cash("Ada")) == ("go_again", 1700)
    assert table.does(c.ConfirmGo).cash("Ada") == cash


def test_passed_go_and_then_go_as_the_space_pays_400_in_all_and_ends_the_turn(table):
    table.does(c.PassGo).does(c.LandOnGo)
    assert (table.cash("Ada"), table.turn, table.phase) == (1900, "Ben", "scoreboard")


def test_a_go_card_that_was_shown_twice_for_one_landing_pays_400_in_all(table):
    table.lands("Ada", "GO").does(c.PassGo).lands("Ada", "GO").does(c.LandOnGo).does(c.LandOnGo)
    assert (table.cash("Ada"), table.turn) == (1900, "Ben")


def test_a_second_go_can_be_taken_back(table):
    table.does(c.StartTurn).does(c.PassGo).does(c.PassGo).backs_out()
    assert (table.phase, table.cash("Ada")) == ("rolling", 1700)


def test_go_on_the_next_turn_is_not_a_second_go(table):
    table.lands("Ada", "GO").does(c.LandOnGo).turn_of("Ada").does(c.StartTurn).does(c.PassGo)
    assert table.cash("Ada") == 2100


def test_a_forgotten_go_is_paid_while_the_space_is_being_settled(table):
    table.give("Ben", "Treehouse").lands("Ada", "Treehouse").does(c.PassGo).pays()
    assert table.cash("Ada") == 1500 + 200 - 30


def test_nobody_lands_on_go_and_on_a_deed_at_once(table):
    table.lands("Ada", "Treehouse").does(c.ShowGo)
    with refused("not_now"):
        table.does(c.LandOnGo)
    assert table.does(c.PassGo).phase == "offer"


def test_a_forgotten_salary_brings_a_deed_back_from_auction(table):
    table.has("Ada", 10).lands("Ada", "Treehouse")
    assert table.phase == "ready"
    assert table.does(c.PassGo).buys().owner("Treehouse") == "Ada"


def test_a_deed_declined_stays_declined_after_a_salary(table):
    assert table.lands("Ada", "Treehouse").does(c.Decline).does(c.PassGo).phase == "ready"


def test_the_go_card_at_the_scoreboard_can_be_for_the_last_player(table):
    table.lands("Ada", "Treehouse").buys().lands("Ben", "GO")
    assert table.phase == "whose_go"
    table.does(c.PassGo, by="Ada")
    assert (table.cash("Ada"), table.cash("Ben")) == (1640, 1500)
    assert (table.turn, table.phase) == ("Ben", "scoreboard")


def test_the_go_card_at_the_scoreboard_can_be_for_the_next_player(table):
    table.lands("Ben", "GO").does(c.StartTurn).does(c.PassGo)
    assert (table.cash("Ada"), table.cash("Ben"), table.phase) == (1500, 1700, "rolling")


def test_the_last_player_is_asked_before_a_second_salary(table):
    table.lands("Ada", "GO").does(c.LandOnGo).does(c.PassGo, by="Ada")
    assert (table.phase, table.game.asked) == ("go_again", table.seat("Ada"))
    table.does(c.ConfirmGo)
    assert (table.cash("Ada"), table.turn, table.phase) == (2100, "Ben", "scoreboard")


def test_only_the_last_player_may_claim_at_the_scoreboard(table):
    table.turn_of("Cleo")
    with refused("not_now"):
        table.does(c.PassGo, by="Ada")
    with refused("not_your_turn"):
        table.does(c.Land, code("Treehouse")).does(c.PassGo, by="Ben")
