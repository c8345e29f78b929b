import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.game import HouseRules
from hub.table import requests as r
from tests.table.room_driver import CLEO

MINUTE = 60_000


@pytest.fixture
def last_seat(lobby):
    return (
        lobby.do(c.SetRules(HouseRules(minutes=2))).starts().do(c.SkipTurn(), c.SkipTurn()).lands("Treehouse")
    )


@pytest.mark.parametrize("ticks", [True, False])
@pytest.mark.parametrize("ending", [c.Buy(CLEO), c.SkipTurn()])
def test_time_that_runs_out_in_the_last_seats_turn_ends_the_game_with_it(last_seat, ending, ticks):
    last_seat.now += 2 * MINUTE
    assert last_seat.waits(20 * ticks).do(ending).phase == "over"


def test_the_minutes_count_down_between_steps_and_stop_for_a_pause(last_seat):
    assert (last_seat.shown.minutes_left, last_seat.waits(MINUTE + 20).shown.minutes_left) == (2, 1)
    assert last_seat.do(r.Pause(True)).waits(3 * MINUTE).shown.minutes_left == 1
    assert last_seat.do(r.Pause(False)).waits(MINUTE).game.last_round


def test_undo_and_redo_still_work_once_time_is_up(last_seat):
    last_seat.waits(2 * MINUTE).do(r.Undo(last_seat.head)).waits(1000)
    assert last_seat.phase == "scoreboard"
    assert last_seat.do(r.Redo(last_seat.head)).phase == "offer"


def test_ending_a_paused_game_shows_its_winner_and_undo_pauses_it_again(driver):
    assert not driver.do(r.Pause(True), c.EndGame()).restart().table.journal.paused
    assert driver.do(r.Undo(driver.head)).table.journal.paused
