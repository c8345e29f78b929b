"""Computers play each mini-game through its own inputs, as unsteadily as people."""

from random import Random

import pytest
from msgspec.structs import replace

from hub.games.deeds import commands as c
from hub.games.deeds.game import HouseRules
from hub.games.deeds.phases import Auction, Playing
from hub.minigames import RUNS
from hub.minigames.auction import NEXT_BID_MS, AuctionRun
from hub.minigames.run import PlayStyle
from hub.simulation.games import next_command
from hub.table import requests as r
from tests.moments import DEEDS, Table, code
from tests.table.room_driver import RoomDriver

TRIES = 300


def game_of(level, phase):
    """Saturn Station is the one deed left."""
    table = Table("Bot", "Ada", screen_board=True, computers={"Bot": level}).give("Ada", *DEEDS[:-1])
    return replace(table.game, phase=phase)


def test_bids_come_after_a_pause_well_inside_the_timer():
    run, rng = (
        AuctionRun(game_of("easy", Auction(code("Saturn Station"))), 0, lambda _: PlayStyle()),
        Random(0),
    )
    assert all(500 < run.computer_move(0, 0, rng).at < NEXT_BID_MS * 0.6 for _ in range(TRIES))


def test_spins_vary():
    game, rng = game_of("easy", Playing("wheel")), Random(0)
    turns = [next_command(game, rng).travel for _ in range(TRIES)]
    assert min(turns) < 3.2 < 5.2 < max(turns)


def test_both_levels_aim_the_train_and_both_sometimes_miss():
    def hits(level):
        game, rng = game_of(level, Playing("rail")), Random(0)
        return sum(next_command(game, rng).deed == code("Saturn Station") for _ in range(TRIES)) / TRIES

    assert 0.2 < hits("easy") < hits("hard") < 0.95


def test_both_levels_go_for_the_glowing_one_and_both_sometimes_fumble():
    def escapes(level):
        game, rng = game_of(level, Playing("drop")), Random(0)
        return sum(next_command(replace(game, phase=Playing("drop", n)), rng).glowing for n in range(TRIES))

    assert 0.4 * TRIES < escapes("easy") < escapes("hard") < TRIES


@pytest.mark.parametrize("minigame", sorted(RUNS.keys() - {"auction"}))
@pytest.mark.parametrize("seed", range(3))
def test_the_same_luck_gives_the_same_verdict_at_the_table_and_in_a_simulation(tmp_path, minigame, seed):
    driver = RoomDriver(tmp_path).do(c.SetRules(HouseRules(screen_board=True)), c.Join(computer="easy"))
    driver.room.controller._computers._rng = Random(seed)
    simulated = next_command(driver.do(r.Practise(0, minigame)).referee.shown, Random(seed))
    while not driver.referee.practice.verdict:
        driver.waits(15)
    at_the_table = driver.referee.shown.phase if minigame == "wheel" else driver.referee.practice.verdict
    assert all(
        getattr(at_the_table, name) == getattr(simulated, name) for name in simulated.__struct_fields__
    )
    driver.close()
