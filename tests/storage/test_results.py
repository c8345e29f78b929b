"""A finished game keeps its result, whatever the rules become."""

from contextlib import closing

import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.edition import Deed
from hub.table import requests as r
from hub.table.saved_games import open_table
from tests.moments import code
from tests.storage.stored_format import restore
from tests.table.room_driver import ADA, BEN
from tests.web.app_driver import AppDriver


@pytest.fixture
def won_by_ben(tmp_path):
    with closing(AppDriver(tmp_path)) as web:
        yield web.starts().do(c.CorrectOwner(code("Treehouse"), ADA), c.CorrectCash(BEN, 1600), c.EndGame())


def multiply_rents(monkeypatch):
    monkeypatch.setattr(Deed, "rent", lambda deed, **_: deed.base_rent * 10)


def winner(web):
    return web.host.get("/host/poll").json["regions"]["scene"].partition("</bdi>")[0].rpartition("<bdi>")[2]


def test_a_new_rent_rule_changes_neither_the_winner_nor_the_statement(won_by_ben, monkeypatch):
    statement = won_by_ben.host.get("/host/statement.json").json
    multiply_rents(monkeypatch)
    assert (winner(won_by_ben.restart()), won_by_ben.host.get("/host/statement.json").json) == (
        "Ben",
        statement,
    )
    assert winner(won_by_ben.do(c.Rename(BEN, "Benjy"))) == "Benjy"


def test_a_correction_after_the_end_stores_a_new_result_and_undo_brings_back_the_old(won_by_ben):
    assert winner(won_by_ben.do(c.CorrectCash(BEN, 1500)).restart()) == "Ada"
    assert winner(won_by_ben.do(r.Undo(won_by_ben.head)).restart()) == "Ben"
    assert won_by_ben.do(r.Undo(won_by_ben.head)).table.journal.result is None


def test_games_that_ended_in_format_1_get_their_results_once_and_for_all(tmp_path, monkeypatch):
    def statements():
        with closing(AppDriver(tmp_path)) as web:
            store = web.room.store
            tables = [
                open_table(store, id, web.room.clock) for id, it in store.games.saved().items() if it.finished
            ]
            return [table.journal.statement() for table in tables]

    restore(1, tmp_path)
    before = statements()
    multiply_rents(monkeypatch)
    assert before
    assert statements() == before
