from hub.games.deeds import commands as c
from hub.games.deeds.edition import Prize
from tests.moments import DEEDS, Table, edition_with


def sold_out(**rules):
    """Ben has just bought the last deed."""
    return Table(**rules).give("Ada", *DEEDS[1:]).lands("Ben", DEEDS[0]).buys()


def turns_to_the_end(table):
    turns = []
    while table.phase != "over":
        turns.append((table.turn, table.game.countdown.rounds))
        table.do(c.SkipTurn())
    return turns


def test_everyone_gets_the_same_number_of_turns_after_the_last_deed():
    assert turns_to_the_end(sold_out(extra_rounds=2)) == [
        (name, rounds) for rounds in (2, 1) for name in ("Cleo", "Ada", "Ben")
    ]
    assert sold_out().phase == "over"


def test_a_round_ends_where_it_would_have_when_its_last_player_has_left():
    table = sold_out(extra_rounds=2).leaves("Ben")
    assert turns_to_the_end(table) == [("Cleo", 2), ("Ada", 2), ("Cleo", 1), ("Ada", 1)]


def test_a_deed_that_is_sold_and_bought_again_neither_stops_nor_restarts_the_countdown():
    table = sold_out(extra_rounds=1).turn_of("Ada").sells(DEEDS[1]).lands("Ada", DEEDS[1]).buys()
    assert turns_to_the_end(table) == [("Ben", 1)]
    assert table.give(None, DEEDS[1]).phase == "over"


def test_a_correction_that_hands_out_the_last_deed_lets_the_turn_go_on():
    table = Table(extra_rounds=1).lands("Ada", DEEDS[0]).give("Ben", *DEEDS)
    assert (table.phase, table.pays().game.countdown.rounds) == ("due", 1)


def test_a_free_deed_is_a_salary_once_none_is_left():
    table = sold_out(extra_rounds=1, edition=edition_with(chance=(Prize(deed=True, text="A deed!"),)))
    assert table.lands("Cleo", "Chance").game.phase.text == ""
    assert table.collects().cash("Cleo") == 1700


def test_a_time_limit_still_ends_it():
    table = sold_out(extra_rounds=5, minutes=1).do(c.CallLastRound())
    assert turns_to_the_end(table) == [("Cleo", 5)]
