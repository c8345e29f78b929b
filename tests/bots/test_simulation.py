import json
from argparse import ArgumentParser
from statistics import median

import pytest
from msgspec.structs import replace

from hub.cli import simulate
from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.game import HouseRules
from hub.simulation import games as simulation
from hub.simulation.games import Tally, play_game
from tests.moments import edition_with

SCREEN = HouseRules(screen_board=True)


def tally_of(levels, games, rules=SCREEN, edition=DEFAULT_EDITION):
    tally = Tally(len(levels))
    for number in range(games):
        played = play_game(levels, f"test:{number}", rules, edition)
        assert played.stuck is None
        tally.add(played)
    return tally


def run(*arguments):
    parser = ArgumentParser()
    simulate.add_arguments(parser)
    return simulate.run(parser.parse_args(map(str, arguments)))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_games_end_at_ordinary_length_with_auctions_trades_and_sales(players):
    tally = tally_of(["easy"] * players, 60)
    assert 40 <= median(tally.turns) <= 60
    assert all(tally.entries[kind] for kind in ("auction", "trade", "crown", "wheel", "fine"))
    assert tally.entries["sale"] or players == 6  # where one game in 25 has any
    assert sum(tally.shares) == pytest.approx(1)


def test_the_hard_level_beats_the_easy_one_from_either_seat():
    assert tally_of(["hard", "easy"], 40).shares[0] >= 0.65
    assert tally_of(["easy", "hard"], 40).shares[1] >= 0.65


def test_games_end_under_every_house_rule_at_once():
    rules = HouseRules(screen_board=True, pot=True, pot_seed=500, cash_both_ways=True, even_start=True)
    assert max(tally_of(["hard", "easy", "hard"], 20, rules).turns) < 150


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("times", "over"), [(1, 20), (1000, 1)])
def test_games_end_in_editions_with_other_amounts(level, times, over):
    deeds = tuple(
        replace(deed, price=deed.price * times // over, base_rent=deed.base_rent * times // over)
        for deed in DEFAULT_EDITION.deeds
    )
    edition = edition_with(deeds=deeds, start_cash=1500 * times // over, salary=200 * times // over)
    assert median(tally_of([level] * 3, 8, edition=edition).turns) < 100


def test_simulate_prints_length_and_wins_and_writes_a_statement_a_game(tmp_path, capsys):
    folder = tmp_path / "new" / "statements"
    assert run("--games", 10, "--players", 3, "--seed", 5, "--statements", folder) == 0
    lines = capsys.readouterr().out.splitlines()
    statements = [json.loads(path.read_text()) for path in sorted(folder.iterdir())]
    assert [statement["finished"] for statement in statements] == [True] * 10
    assert lines[0].startswith("Games: 10 finished, 0 stuck")
    assert lines[1].startswith("Length: median")
    best = [max(statement["standings"], key=lambda row: row["total"])["seat"] for statement in statements]
    assert [float(line.split()[3]) for line in lines[-3:]] == [best.count(seat) for seat in range(3)]


def test_the_same_seed_plays_the_same_game_and_the_options_change_it(tmp_path):
    def statement(*more):
        run("--games", 1, "--players", 2, "--statements", tmp_path, *more)
        return (tmp_path / "game-1.json").read_text()

    assert statement("--seed", 1) == statement("--seed", 1)
    options = [], ["--seed", 2], ["--even-start"], ["--levels", "hard"], ["--levels", "hard, easy"]
    assert len({statement(*more) for more in options}) == len(options)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--players", 1], "from 2 to 6"),
        (["--players", 7], "from 2 to 6"),
        (["--levels", "brutal"], "easy or hard"),
        (["--players", 3, "--levels", "easy,hard"], "names 2 seats"),
        (["--statements", __file__], "Cannot write statements"),
    ],
)
def test_bad_arguments_get_a_sentence(arguments, complaint, capsys):
    assert run(*arguments) == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize("games", ["0", "-3", "many", "1.5"])
def test_the_number_of_games_is_a_whole_number(games, capsys):
    with pytest.raises(SystemExit):
        run("--games", games)
    assert "whole number above 0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "complaint"),
    [(None, "nothing to do"), (c.Buy(0), "buy was refused"), (c.SkipTurn(), "no end after")],
)
def test_a_stuck_game_is_named_and_fails_the_run(command, complaint, monkeypatch, capsys):
    monkeypatch.setattr(simulation, "choose", lambda *_: command)
    monkeypatch.setattr(simulation, "MOST_COMMANDS", 100)
    assert run("--games", 1) == 1
    assert f"Game 1 is stuck: {complaint}" in capsys.readouterr().err
