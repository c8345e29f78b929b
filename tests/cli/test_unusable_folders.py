import shutil
import sqlite3
from contextlib import closing

import pytest

from hub.cli.hosting import run_hub
from hub.cli.main import main
from hub.cli.saved import table_and_box
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.refusal import Refusal
from hub.storage.errors import StorageError
from hub.storage.folder import DATABASE
from hub.table import requests as r
from tests.running_hub import QUIET, crownbank
from tests.table.room_driver import RoomDriver


def run_sql(script):
    """Leaves the change in the log, as a crash does, where a careless close would fold it into the file."""

    def spoil(folder):
        with closing(sqlite3.connect(folder / DATABASE)) as connection:
            connection.executescript(script)
            files = database_files(folder)
        for name, data in files.items():
            (folder / name).write_bytes(data)

    return spoil


def rewrite(change):
    return lambda folder: (folder / DATABASE).write_bytes(change((folder / DATABASE).read_bytes()))


def replace_with(script):
    return lambda folder: ((folder / DATABASE).unlink(), run_sql(script)(folder))


def lose_the_file_but_not_its_log(folder):
    run_sql("DELETE FROM taught; UPDATE records SET at = 1")(folder)
    (folder / DATABASE).write_bytes(b"")


def database_files(folder):
    paths = folder / DATABASE, folder / f"{DATABASE}-wal"
    return {path.name: path.read_bytes() for path in paths if path.exists()}


def rows_of_game(folder, game):
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        queries = (f"SELECT * FROM {table} WHERE game = ?" for table in ("records", "seats"))
        return [connection.execute(query, (game,)).fetchall() for query in queries]


SPOILED = {
    "text": (rewrite(lambda data: b"Shopping list\n" * 100), "damaged"),
    "one byte": (rewrite(lambda data: data[:1]), "damaged"),
    "cut short": (rewrite(lambda data: data[: len(data) // 2]), "damaged"),
    "scribbled on": (rewrite(lambda data: data[:8192] + b"\xff" * 8192 + data[16384:]), "damaged"),
    "only a log": (lose_the_file_but_not_its_log, "damaged"),
    "a garbled setting": (run_sql("UPDATE settings SET value = '[]'"), "damaged"),
    "a garbled edition": (run_sql("INSERT INTO editions VALUES (1, '{}')"), "damaged"),
    "a missing table": (run_sql("DROP TABLE taught"), "damaged"),
    "no table of steps": (run_sql("DROP TABLE records"), "damaged"),
    "newer": (run_sql("PRAGMA user_version = 99"), "Update Crownbank"),
    "foreign": (replace_with("CREATE TABLE recipes (name)"), "another program"),
    "foreign, version 1": (replace_with("CREATE TABLE t (n); PRAGMA user_version = 1"), "another program"),
}
DAMAGE_TO_ONE_GAME = {
    "a garbled step": "UPDATE records SET record = '{' WHERE game = :game AND record LIKE '%Cleo%'",
    "an impossible step": "DELETE FROM records WHERE game = :game AND record LIKE '%Ben%'",
    "no steps": "DELETE FROM records WHERE game = :game",
    "a garbled seat": "UPDATE seats SET details = 'x' WHERE game = :game AND seat = 1",
}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    with closing(RoomDriver(tmp_path_factory.mktemp("sound"))) as driver:
        return driver.starts().do(r.NewGame()).starts().folder


@pytest.fixture
def folder(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "data")


@pytest.mark.parametrize("how", SPOILED)
def test_a_database_that_cannot_be_used_is_left_as_it_is_with_advice(folder, capsys, how):
    spoil, said = SPOILED[how]
    spoil(folder)
    before = database_files(folder)
    with pytest.raises(StorageError, match=f"{said}.*--data-dir"):
        run_hub(None, folder, demo=False)
    assert main(["export", "--data-dir", str(folder)]) == 1
    assert said in capsys.readouterr().err
    assert database_files(folder) == before


def test_the_terminal_gets_the_advice_and_nothing_else(folder):
    SPOILED["text"][0](folder)
    started = crownbank(*QUIET, "--port", 0, "--data-dir", folder)
    assert (started.returncode, started.stdout, started.stderr.count("\n")) == (1, "", 1)
    assert "Put back a copy" in started.stderr


def test_a_file_is_no_data_folder(folder):
    with pytest.raises(StorageError, match=r"cannot save.*--data-dir"):
        run_hub(None, folder / DATABASE, demo=False)


@pytest.mark.parametrize("how", DAMAGE_TO_ONE_GAME)
def test_a_damaged_game_on_the_table_is_kept_as_it_is_and_the_others_play(folder, capsys, how):
    run_sql(DAMAGE_TO_ONE_GAME[how].replace(":game", "2"))(folder)
    before = rows_of_game(folder, 2)
    assert main(["export", "--data-dir", str(folder)]) == 1
    assert "damaged" in capsys.readouterr().err
    assert table_and_box(folder) == (None, DEFAULT_EDITION)
    with closing(RoomDriver(folder)) as driver:
        assert (driver.phase, driver.room.replaces_damaged_game) == ("lobby", True)
        with pytest.raises(Refusal, match="game_damaged"):
            driver.do(r.ResumeGame(2))
        driver.do(r.ChooseGame("bank"), r.ResumeGame(1)).restart()
        assert (driver.lands("Treehouse").phase, driver.room.replaces_damaged_game) == ("offer", False)
        assert 2 in driver.room.store.games.saved()
    assert rows_of_game(folder, 2) == before


def test_a_game_whose_summary_is_garbled_can_still_be_resumed(folder):
    run_sql("UPDATE games SET summary = 'x' WHERE id = 1")(folder)
    assert table_and_box(folder)[0].id == 2
    with closing(RoomDriver(folder)) as driver:
        assert driver.do(r.ResumeGame(1), r.NewGame()).room.store.games.saved()[1].names[0] == "Ada"


@pytest.mark.parametrize("how", DAMAGE_TO_ONE_GAME)
def test_a_damaged_game_on_the_shelf_is_refused_and_the_evening_goes_on(folder, how):
    run_sql(DAMAGE_TO_ONE_GAME[how].replace(":game", "1"))(folder)
    assert table_and_box(folder)[0].id == 2
    with closing(RoomDriver(folder)) as driver:
        with pytest.raises(Refusal, match="game_damaged"):
            driver.do(r.ResumeGame(1))
        assert driver.lands("Treehouse").phase == "offer"
