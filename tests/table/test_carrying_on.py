"""What the host's corrections and endings do to the step on the table."""

import pytest
from msgspec.structs import replace

from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.edition import Prize
from tests.moments import code, refused
from tests.table.room_driver import ADA, BEN

TREEHOUSE = code("Treehouse")


@pytest.mark.parametrize("mend", [c.CorrectCash(ADA, 60), c.CorrectDeed(TREEHOUSE, "Treehouse", 5, 30)])
def test_buy_comes_back_once_the_deed_is_within_reach(driver, mend):
    assert driver.do(c.CorrectCash(ADA, 5)).lands("Treehouse").phase == "ready"
    assert driver.do(mend).phase == "offer"


def test_a_deed_that_was_turned_down_stays_bound_for_auction(driver):
    assert driver.lands("Treehouse").do(c.Decline(ADA), c.CorrectCash(ADA, 2000)).phase == "ready"


def test_returning_the_last_deed_takes_the_game_up_again(driver):
    driver.do(*(c.CorrectOwner(deed, BEN) for deed in DEFAULT_EDITION.deed_codes if deed != TREEHOUSE))
    assert driver.lands("Treehouse").do(c.Buy(ADA)).phase == "over"
    assert (driver.do(c.CorrectOwner(TREEHOUSE)).phase, driver.game.turn.seat) == ("scoreboard", BEN)


def test_a_game_that_was_ended_for_bedtime_stays_over(driver):
    assert driver.do(c.CorrectOwner(TREEHOUSE, BEN), c.EndGame(), c.CorrectOwner(TREEHOUSE)).phase == "over"


def test_two_deeds_cannot_share_a_name(driver):
    with refused("deed_name_taken"):
        driver.do(c.CorrectDeed(TREEHOUSE, " duck  POND", 60, 30))


@pytest.mark.parametrize("meanwhile", [[], [c.ShowGo(ADA)], [c.Leave(1), c.Leave(2)]])
@pytest.mark.parametrize("prize", [Prize(75), Prize(deed=True)])
def test_a_prize_that_was_announced_is_kept_when_the_game_is_ended(lobby, prize, meanwhile):
    lobby.table.play(c.SetEdition(replace(DEFAULT_EDITION, chance=(prize,))))
    lobby.starts().lands("Chance").do(*meanwhile, c.EndGame())
    assert (lobby.cash(ADA), len(lobby.game.deeds_of(ADA))) == (1500 + prize.cash, prize.deed)


def test_a_prize_is_kept_when_its_turn_is_skipped(lobby):
    lobby.table.play(c.SetEdition(replace(DEFAULT_EDITION, chance=(Prize(75),))))
    assert lobby.starts().lands("Chance").do(c.SkipTurn()).cash(ADA) == 1575
