import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.edition import Prize
from hub.games.deeds.events import Move
from tests.moments import DEEDS, Table, code, edition_with, refused

SIX = DEEDS[-6:]


def test_a_wrong_balance_is_put_right_through_the_bank_and_shows_in_the_history(table):
    table.has("Ben", 1600).has("Ben", 0)
    assert [(entry.kind, entry.moves) for entry in table.entries[1:]] == [
        ("correction", (Move("bank", 1, cash=100),)),
        ("correction", (Move(1, "bank", cash=1600),)),
    ]


def test_a_deed_is_moved_between_players_and_back_to_the_bank(table):
    assert table.give("Ada", "Treehouse").give("Ben", "Treehouse").owner("Treehouse") == "Ben"
    assert table.give(None, "Treehouse").owner("Treehouse") is None


def test_a_crown_can_be_taken_off_but_there_is_no_seventh(table):
    with refused("no_crowns_left"):
        table.crown(*SIX, "Treehouse")
    assert table.do(c.CorrectCrown(code(SIX[0]), crowned=False)).game.crowns_in_stock == 1


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (c.CorrectCash(0, 1500), "no_change"),
        (c.CorrectOwner(code("Treehouse"), None), "no_change"),
        (c.CorrectCrown(code("Treehouse"), False), "no_change"),
        (c.CorrectDeed(code("Treehouse"), "Treehouse", 60, 30), "no_change"),
        (c.CorrectDeed(code("Treehouse"), " ", 60, 30), "name_missing"),
        (c.CorrectCash(7, 10), "no_such_player"),
        (c.CorrectOwner(code("Treehouse"), 7), "no_such_player"),
        (c.CorrectOwner(code("Chance"), 0), "no_such_card"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(table, command, reason):
    with refused(reason):
        table.do(command)


def test_there_is_nothing_to_correct_in_the_lobby():
    with refused("not_now"):
        Table(start=False).has("Ada", 10)


def test_a_deed_corrected_to_match_the_box_changes_the_rent_being_asked(table):
    table.give("Ben", "Treehouse").lands("Ada", "Treehouse").do(
        c.CorrectDeed(code("Treehouse"), "Den", 80, 45)
    )
    assert (table.pays().cash("Ada"), table.deeds("Ben")) == (1455, ["Den"])


def test_an_offer_follows_the_corrected_owner_or_cash(table):
    assert table.lands("Ada", "Treehouse").give("Ben", "Treehouse").phase == "due"
    assert table.give("Ada", "Treehouse").phase == "own_deed"
    assert table.give(None, "Treehouse").phase == "offer"
    assert table.has("Ada", 10).phase == "ready"


def test_a_bid_that_can_no_longer_be_paid_is_struck_out(table):
    table.auctions("Ada", "Duck Pond").bids("Ben").bids("Cleo").has("Cleo", 59).hammer()
    assert (table.owner("Duck Pond"), table.cash("Ben"), table.cash("Cleo")) == ("Ben", 1450, 59)


def test_a_deed_that_turns_out_to_be_owned_is_not_auctioned(table):
    table.auctions("Ada", "Duck Pond").bids("Cleo").give("Ben", "Duck Pond").pays()
    assert (table.cash("Ben"), table.cash("Cleo")) == (1550, 1500)


def test_a_trade_is_called_off_only_if_it_can_no_longer_be_kept(table):
    table.give("Ada", "Treehouse").offers("Ben", "Treehouse").answers(cash=100)
    assert table.has("Ben", 100).phase == "trade"
    assert (table.has("Ben", 99).phase, table.notes[-1]) == ("rolling", "trade_cancelled")


def test_a_free_deed_given_to_another_is_drawn_again():
    table = Table(edition=edition_with(chance=(Prize(deed=True),))).lands("Ada", "Chance")
    table.do(c.CorrectOwner(table.game.phase.deed, table.seat("Ben"))).collects()
    assert (len(table.deeds("Ada")), len(table.deeds("Ben"))) == (1, 1)


def test_a_theft_goes_on_unless_the_crowns_have_changed(table):
    table.crown(*SIX).lands("Ada", "Crown").picks(SIX[0])
    assert table.has("Ben", 10).game.phase.stolen_from == code(SIX[0])
    table.do(c.CorrectCrown(code(SIX[1]), crowned=False)).picks("Treehouse")
    assert table.crowned == {*SIX, "Treehouse"} - {SIX[1]}


def test_giving_out_the_last_deed_ends_the_game(table):
    assert table.give("Ada", *DEEDS).phase == "over"


def test_the_host_skips_a_turn_and_nothing_is_paid(table):
    table.lands("Ada", "Treehouse").do(c.SkipTurn())
    assert (table.turn, table.cash("Ada"), table.notes[-1]) == ("Ben", 1500, "skipped")
