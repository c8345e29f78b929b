"""Any edition that is let through comes to an end, and so does each of its auctions."""

from random import Random

import pytest
from msgspec.structs import replace

from hub.games.deeds import commands as c
from hub.games.deeds.decide import open_actions
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.edition import MOST_CASH, Prize
from hub.games.deeds.game import HouseRules
from hub.simulation.games import comes_to_an_end, play_game
from tests.moments import code
from tests.table.room_driver import RoomDriver


@pytest.mark.parametrize("price", [1, 60, 12_345, 1_000_000])
def test_no_auction_takes_more_than_sixty_bids(tmp_path, price):
    driver = RoomDriver(tmp_path).starts().do(c.CorrectDeed(code("Treehouse"), "Treehouse", price, MOST_CASH))
    driver.do(c.CorrectCash(0, MOST_CASH), c.CorrectCash(1, MOST_CASH)).plays("Treehouse")
    for bids in range(61):
        if not (bid := open_actions(driver.game, bids % 2).get("bid")):
            break
        driver.bids(bids % 2, bid.cash)
    assert bids < 60
    assert driver.game.phase.bids[-1].amount > MOST_CASH / 2
    driver.close()


def test_a_seeded_crowd_of_odd_editions_is_sorted_into_those_that_end_and_those_that_do_not():
    luck, verdicts = Random(0), []
    for _ in range(12):
        edition = replace(
            DEFAULT_EDITION,
            salary=luck.choice([0, 0, 20, 200]),
            start_cash=luck.choice([0, 1500, MOST_CASH]),
            chance=(Prize(luck.choice([-1000, -100, 50])),),
        )
        verdicts.append(comes_to_an_end(edition))
        if verdicts[-1]:
            assert not play_game(
                ["hard", "easy", "easy"], "unseen", HouseRules(screen_board=True), edition
            ).stuck
    assert set(verdicts) == {True, False}
