import json

from hub.games.deeds import commands as c
from tests.moments import Table


def test_a_short_game_in_the_statements_format():
    table = Table("Ada", "Ben").lands("Ada", "Doughnut Shop").buys().lands("Ben", "Doughnut Shop").pays()
    table.lands("Ada", "Crown").picks("Doughnut Shop")
    assert json.loads(json.dumps(table.statement)) == {
        "format": 1,
        "finished": False,
        "players": [{"seat": 0, "name": "Ada"}, {"seat": 1, "name": "Ben"}],
        "entries": [
            {
                "turn": 0,
                "kind": "start",
                "moves": [{"cash": 1500, "from": "bank", "to": 0}, {"cash": 1500, "from": "bank", "to": 1}],
            },
            {
                "turn": 1,
                "kind": "buy",
                "moves": [
                    {"cash": 140, "from": 0, "to": "bank"},
                    {"deed": "CB-D06", "from": "bank", "to": 0},
                ],
            },
            {
                "turn": 2,
                "kind": "rent",
                "deed": "CB-D06",
                "player": 1,
                "moves": [{"cash": 70, "from": 1, "to": 0}],
            },
            {
                "turn": 3,
                "kind": "crown",
                "player": 0,
                "moves": [{"crown": True, "from": None, "to": "CB-D06"}],
            },
        ],
        "standings": [{"seat": 0, "cash": 1430, "total": 1710}, {"seat": 1, "cash": 1430, "total": 1430}],
    }


def test_accounts_are_numbered_in_order_of_play():
    table = Table(start=False).leaves("Ada").do(c.Reorder((2, 1))).do(c.StartGame())
    statement = table.lands("Cleo", "GO").does(c.LandOnGo).statement
    assert statement["players"] == [{"seat": 0, "name": "Cleo"}, {"seat": 1, "name": "Ben"}]
    assert statement["entries"][-1] == {
        "turn": 1,
        "kind": "salary",
        "player": 0,
        "moves": [{"cash": 400, "from": "bank", "to": 0}],
    }


def test_a_bankruptcy_names_the_player_the_debt_and_the_deed(table):
    table.give("Ben", "Saturn Station").give("Ada", "Treehouse").has("Ada", 5)
    assert table.lands("Ada", "Saturn Station").pays().statement["entries"][-1] == {
        "turn": 1,
        "kind": "bankruptcy",
        "player": 0,
        "owed": 200,
        "deed": "CB-D22",
        "moves": [{"cash": 5, "from": 0, "to": 1}, {"deed": "CB-D02", "from": 0, "to": 1}],
    }


def test_a_player_who_left_keeps_their_number_and_ends_with_nothing(table):
    statement = table.leaves("Ben").do(c.EndGame()).statement
    assert statement["finished"] is True
    assert statement["entries"][-1]["kind"] == "leave"
    assert statement["standings"][1:] == [
        {"seat": 1, "cash": 0, "total": 0},
        {"seat": 2, "cash": 1500, "total": 1500},
    ]


def test_the_lobby_has_a_statement_with_no_entries():
    assert Table(start=False).statement["entries"] == []
