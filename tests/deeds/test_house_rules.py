import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.edition import Prize
from tests.moments import Table, edition_with, refused

FINES = edition_with(chance=(Prize(-75),), jail_fines=(100,), wheel=(Prize(50),))


def parks(table, name):
    return table.lands(name, "Free Parking").plays().spins(0).collects()


def test_without_the_pot_fines_are_gone_for_good():
    table = Table(edition=FINES, pot_seed=500).lands("Ada", "Chance").pays()
    assert parks(table, "Ben").cash("Ben") == 1550


def test_fines_feed_the_pot_and_free_parking_wins_it_with_the_wheel():
    table = Table(edition=FINES, pot=True).lands("Ada", "Chance").pays()
    table.jailed("Ben").drops(glowing=False).pays()
    assert table.game.pot == 175
    assert (parks(table, "Cleo").cash("Cleo"), table.game.pot) == (1500 + 50 + 175, 0)


def test_rents_and_purchases_do_not_feed_the_pot():
    table = Table(pot=True).lands("Ada", "Treehouse").buys().lands("Ben", "Treehouse").pays()
    assert table.game.pot == 0


def test_a_bankrupt_feeds_the_pot_only_what_they_had():
    assert Table(edition=FINES, pot=True).has("Ada", 20).lands("Ada", "Chance").pays().game.pot == 20


def test_a_pot_seeded_with_500_shows_in_the_history_and_is_seeded_again():
    table = parks(Table(edition=FINES, pot=True, pot_seed=500), "Ada")
    assert (table.cash("Ada"), table.game.pot, table.entries[-1].pot) == (2050, 500, True)


def test_cash_can_go_both_ways_in_a_trade():
    table = Table(cash_both_ways=True).give("Ada", "Treehouse").give("Ben", "Saturn Station")
    with refused("more_than_you_have"):
        table.offers("Ben", "Treehouse", cash=1501)
    table.offers("Ben", "Treehouse", cash=1500).answers("Saturn Station", cash=20).deals()
    assert (table.cash("Ada"), table.cash("Ben"), table.deeds("Ada")) == (20, 2980, ["Saturn Station"])


def test_when_time_is_up_the_round_is_played_out():
    table = Table(minutes=30).turn_of("Ben").do(c.CallLastRound()).lands("Ben", "Treehouse").buys()
    assert (table.turn, table.phase) == ("Cleo", "scoreboard")
    assert table.lands("Cleo", "Duck Pond").buys().phase == "over"


def test_the_last_round_ends_even_if_its_last_player_has_left():
    table = Table(minutes=30).do(c.CallLastRound()).leaves("Cleo")
    assert table.lands("Ben", "Treehouse").buys().phase == "over"


@pytest.mark.parametrize("players", range(2, 7))
def test_even_start_gives_each_later_seat_more(players):
    cash = [player.cash for player in Table(*"ABCDEF"[:players], even_start=True).game.seated]
    assert cash[0] == 1500
    assert cash == sorted(set(cash))


def test_even_start_follows_the_order_of_play_and_the_editions_scale():
    usual = Table("Ada", "Ben", even_start=True).cash("Ben")
    table = Table("Ada", "Ben", start=False, even_start=True, edition=edition_with(start_cash=15000))
    table.do(c.Reorder((1, 0))).do(c.StartGame())
    assert (table.cash("Ben"), table.cash("Ada")) == (15000, usual * 10)
