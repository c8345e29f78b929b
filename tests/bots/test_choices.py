from random import Random

import pytest
from msgspec.structs import replace

from hub.bots.choices import bid_limit, choose
from hub.games.deeds import commands as c
from hub.simulation.games import next_command
from tests.moments import DEEDS, Table, code

both_levels = pytest.mark.parametrize("level", ["easy", "hard"])


def against(level):
    return Table("Bot", "Ada", screen_board=True, computers={"Bot": level})


def acts(table):
    return table.do(choose(table.game, table.seat("Bot"), Random(0)))


def at_treehouse(table):
    return table.rolls("Bot", 1, 2)


def test_it_waits_when_it_is_not_asked_or_there_is_nothing_to_choose():
    lobby = Table("Bot", "Ada", start=False, screen_board=True, computers={"Bot": "hard"})
    for table in (
        lobby,
        against("hard").turn_of("Ada"),
        against("hard").leaves("Ada"),
        against("hard").do(c.EndGame()),
        at_treehouse(against("hard")).does(c.Decline).plays(),
    ):
        assert choose(table.game, 0, Random(0)) is None


@both_levels
def test_it_buys_the_deed_that_completes_its_set(level):
    assert acts(at_treehouse(against(level).give("Bot", "Lemonade Stand"))).owner("Treehouse") == "Bot"


def test_the_hard_one_sends_a_deed_to_auction_when_no_rival_can_bid():
    assert acts(at_treehouse(against("hard").has("Ada", 0))).phase == "ready"


@both_levels
def test_its_bid_limit_holds_through_the_auction_and_within_its_cash(level):
    table = at_treehouse(against(level)).does(c.Decline).plays()
    limit = bid_limit(table.game, 0)
    assert 30 <= limit < 90
    assert bid_limit(table.bids("Bot").bids("Ada").game, 0) == limit
    assert bid_limit(table.has("Bot", 20).game, 0) <= 20
    assert bid_limit(table.hammer().game, 0) == 0


def test_the_hard_one_bids_more_to_complete_a_set_or_to_spoil_one():
    def limit(owner):
        table = against("hard")
        if owner:
            table.give(owner, "Lemonade Stand")
        return bid_limit(at_treehouse(table).does(c.Decline).plays().game, 0)

    assert limit(None) < limit("Ada") < limit("Bot")


def test_on_doubles_the_hard_one_goes_for_the_best_deed():
    table = acts(against("hard").give("Bot", "Jungle Safari", "Volcano Island").rolls("Bot", 3, 3))
    assert table.game.phase.deed == code("Dragon Mountain")


@both_levels
def test_on_doubles_with_no_cash_it_goes_to_go(level):
    assert acts(against(level).has("Bot", 0).rolls("Bot", 3, 3)).cash("Bot") == 400


def test_the_hard_one_steals_a_rivals_best_crown_for_its_own_best_deed():
    table = (
        against("hard").give("Ada", *DEEDS[2:5]).crown(*DEEDS[2:8]).give("Bot", "Treehouse", "Ferris Wheel")
    )
    acts(acts(table.rolls("Bot", 1, 3)))
    assert table.crowned == {*DEEDS[2:8], "Ferris Wheel"} - {"Puppy Park"}


@both_levels
def test_a_crown_that_it_must_give_away_goes_to_no_rival(level):
    assert acts(against(level).give("Ada", *DEEDS[:-1]).rolls("Bot", 1, 3)).crowned == {DEEDS[-1]}


@both_levels
def test_it_sells_no_more_than_a_debt_needs(level):
    table = against(level).give("Bot", "Duck Pond", "Saturn Station").give("Ada", "Treehouse").has("Bot", 0)
    acts(acts(acts(at_treehouse(table))))
    assert (table.deeds("Bot"), table.cash("Bot"), table.turn) == (["Saturn Station"], 70, "Ada")


def test_it_raises_a_debt_that_takes_more_than_one_sale():
    table = against("hard").give("Bot", *DEEDS[2:8]).give("Ada", "Treehouse").has("Bot", 0)
    at_treehouse(table.do(c.CorrectDeed(code("Treehouse"), "Treehouse", 60, 700)))
    while table.turn == "Bot":
        acts(table)
    assert table.cash("Ada") == 2200


def test_no_choice_depends_on_the_secret_seed():
    table = Table("Bot", "Rob", screen_board=True, computers={"Bot": "hard", "Rob": "easy"})
    while table.phase != "over":
        game, moment = table.game, len(table.events)
        blind = replace(game, seed="another", draws={})
        assert choose(game, game.asked, Random(moment)) == choose(blind, game.asked, Random(moment))
        table.do(next_command(game, Random(moment)))
