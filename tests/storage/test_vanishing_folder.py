"""The data folder is deleted, moved or replaced under a running hub."""

import os
import shutil
from contextlib import closing

import pytest

from hub.games.deeds import commands as c
from hub.storage.folder import DATABASE
from tests.moments import refused
from tests.running_hub import QUIET, crownbank
from tests.table.room_driver import RoomDriver

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows keeps open files in place")
MISHAPS = {
    "folder deleted": shutil.rmtree,
    "folder moved": lambda folder: folder.rename(folder.with_name("elsewhere")),
    "file deleted": lambda folder: (folder / DATABASE).unlink(),
    "log deleted": lambda folder: (folder / f"{DATABASE}-wal").unlink(),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_next_step_puts_everything_back(running_hub, mishap):
    host = running_hub.host().do("join", name="Ada").do("join", name="Ben").do("start_game")
    MISHAPS[mishap](running_hub.folder)
    statement = host.do("correct_cash", seat=0, cash=7).statement()
    assert "already running" in crownbank(*QUIET, "--port", 0, "--data-dir", running_hub.folder).stdout
    running_hub.kill()
    running_hub.start()
    assert host.statement() == statement


def test_stopping_puts_everything_back(running_hub):
    host = running_hub.host().do("join", name="Ada")
    shutil.rmtree(running_hub.folder)
    running_hub.stop()
    running_hub.start()
    assert host.statement()["players"] == [{"seat": 0, "name": "Ada"}]


def test_other_games_in_its_place_are_left_alone_and_the_step_is_refused(tmp_path):
    with closing(RoomDriver(tmp_path / "data")) as driver:
        shutil.rmtree(driver.folder)
        RoomDriver(driver.folder).seats("Gran").close()
        with refused("folder_replaced"):
            driver.do(c.Join("Ada"))
    with closing(RoomDriver(tmp_path / "data")) as other:
        assert other.game.players[0].name == "Gran"
