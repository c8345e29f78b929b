"""What the hub asks of the laptop: its browser, its sleep, its clock and its folders."""

import os
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import gevent
import pytest
import wakepy

from hub.cli.laptop import open_in_browser, stay_awake
from hub.storage.connections import uri_of
from hub.storage.database import Database
from hub.storage.folder import DATABASE, windows_folder
from hub.table.clock import Clock
from hub.table.room import IN_USE_MS
from tests.running_hub import eventually
from tests.table.room_driver import RoomDriver

STORE = "Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local/Crownbank"


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
@pytest.mark.parametrize(("display", "opened"), [("", []), (":9", ["firefox"])])
def test_a_text_browser_is_never_opened(tmp_path, monkeypatch, display, opened):
    for name in "lynx", "firefox":
        (tmp_path / name).write_text(f"#!/bin/sh\n: > {tmp_path}/{name}.opened\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "TERM": "xterm", "DISPLAY": display})
    opener = open_in_browser("http://localhost:1/")
    eventually(lambda: opener.poll() is not None)
    assert [path.stem for path in tmp_path.glob("*.opened")] == opened


def test_the_laptop_is_kept_awake_until_the_game_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr("hub.cli.laptop.POLL_SECONDS", 0.001)

    def comes_to(held):
        return eventually(lambda: gevent.sleep(0.01) or wakepy.modecount() == held)

    with closing(RoomDriver(tmp_path).starts()) as driver:
        awake = gevent.spawn(stay_awake, driver.room)
        assert comes_to(held=1)
        assert driver.room.kept_awake
        driver.now += IN_USE_MS
        assert comes_to(held=0)
        driver.lands("Treehouse")
        assert comes_to(held=1)
        awake.kill()
    assert wakepy.modecount() == 0


def test_the_clock_is_fine_grained_follows_a_sleep_and_never_runs_back(monkeypatch):
    steady, date, clock = 0.0, 1000.0, Clock()
    monkeypatch.setattr("hub.table.clock.perf_counter", lambda: steady)
    monkeypatch.setattr("hub.table.clock.time", lambda: date)
    readings = [clock()]
    for moved in 0, 60, -3600, 0.004:
        steady, date = steady + 0.004, date + moved
        readings.append(round(clock()))
    assert readings == [1_000_000, 1_000_004, 1_060_000, 1_060_004, 1_060_008]


@pytest.mark.parametrize("earlier", [["Crownbank"], [STORE.format(12)], [STORE.format(13), STORE.format(12)]])
def test_games_move_out_of_app_data_with_the_latest_played_chosen(tmp_path, earlier):
    for number, place in enumerate(earlier):
        folder = tmp_path / "AppData" / place
        RoomDriver(folder).seats(f"Player {number}").close()
        os.utime(folder / DATABASE, (number, number))
    for _ in "first start", "later start":
        folder = windows_folder(tmp_path, tmp_path / "AppData")
        assert folder == tmp_path / "Saved Games/Crownbank"
        with closing(RoomDriver(folder)) as driver:
            assert driver.game.players[0].name == f"Player {len(earlier) - 1}"


def test_games_that_cannot_move_are_played_where_they_are(tmp_path):
    RoomDriver(tmp_path / "Crownbank").close()
    (tmp_path / "Saved Games").touch()
    assert windows_folder(tmp_path, tmp_path) == tmp_path / "Crownbank"


def test_a_network_share_is_a_path_to_sqlite_and_not_a_host(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\Zoë #1\games")) == "file:///C:/Zo%C3%AB%20%231/games"
    share = uri_of(PureWindowsPath("/" + (tmp_path / "games").as_posix()))
    assert share.startswith("file:////")
    sqlite3.connect(share, uri=True).close()
    assert (tmp_path / "games").exists()


def test_a_step_is_flushed_through_a_macs_drive_cache(tmp_path):
    with closing(Database.open(tmp_path)) as database:
        assert [database.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [
            (2,),
            (1,),
        ]
