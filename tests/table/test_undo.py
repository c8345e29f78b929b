from random import Random

from hub.bots.simulation import next_command
from hub.engine import commands as c
from hub.engine.house_rules import HouseRules
from hub.table import requests as r
from hub.table.dispatch import dispatch
from tests.moments import code, refused
from tests.table.evening import ADA, BEN


def undo(evening, times=1):
    for _ in range(times):
        evening.do(r.Undo(evening.head))
    return evening


def redo(evening):
    return evening.do(r.Redo(evening.head))


def test_undo_crosses_turns_and_redo_brings_it_back(evening):
    bought = evening.lands("Treehouse").do(c.Buy(ADA)).game
    undo(evening)
    assert (evening.phase, evening.cash(ADA), evening.owner("Treehouse")) == ("offer", 1500, None)
    assert redo(evening).game == bought


def test_a_double_click_undoes_one_step(evening):
    click = r.Undo(evening.lands("Treehouse").do(c.Buy(ADA)).head)
    evening.do(click)
    with refused("late"):
        evening.do(click)
    assert evening.phase == "offer"


def test_a_new_step_ends_redo(evening):
    undo(evening.lands("Treehouse")).lands("Duck Pond")
    with refused("nothing_to_redo"):
        redo(evening)


def test_undo_never_redraws_a_chance_card(evening):
    for _ in range(5):
        drawn = evening.lands("Chance").game.phase
        assert undo(evening).lands("Chance").game.phase == drawn
        evening.do(c.SkipTurn())


def test_undo_never_redraws_a_fine(evening):
    evening.jailed().table.play(c.Catch(glowing=False))
    fine = evening.game.phase
    undo(evening).do(c.Play(ADA)).table.play(c.Catch(glowing=False))
    assert evening.game.phase == fine


def test_an_auction_is_undone_whole_and_redone_whole(evening):
    sold = evening.plays("Treehouse").bids(BEN, 30).bids(ADA, 40).waits_for("scoreboard").game
    assert undo(evening).phase == "ready"
    assert redo(evening).game == sold


def test_a_correction_in_an_auction_is_undone_alone(evening):
    evening.plays("Treehouse").bids(BEN, 30).do(c.CorrectCash(ADA, 5))
    undo(evening)
    assert (evening.cash(ADA), len(evening.game.phase.bids)) == (1500, 1)


def test_a_prompt_is_never_reused_after_undo(evening):
    asked = evening.lands("Treehouse").table.prompt
    undo(evening.do(c.Buy(ADA)))
    with refused("late"):
        dispatch(evening.room, c.Buy(ADA), None, asked)


def test_a_retried_payment_is_made_once_even_after_a_restart(evening):
    evening.do(c.CorrectOwner(code("Treehouse"), BEN)).lands("Treehouse").do(c.Pay(ADA), id="tap")
    with refused("repeated"):
        evening.restart().do(c.Pay(ADA), id="tap")
    assert evening.cash(ADA) == 1470


def test_undone_steps_leave_the_statement_and_stay_in_the_history(evening):
    journal = undo(evening.lands("Treehouse").do(c.Buy(ADA))).table.journal
    assert [entry["kind"] for entry in journal.statement()["entries"]] == ["start"]
    assert [(line.kind, line.event.kind) for line in journal.lines[-2:]] == [
        ("played", "buy"),
        ("undid", "buy"),
    ]


def test_a_whole_game_is_undone_from_past_its_end_and_redone_across_a_restart(lobby):
    evening, luck = lobby.do(c.SetRules(HouseRules(screen_board=True))).starts(), Random(1)
    while evening.phase != "over":
        evening.table.play(next_command(evening.game, luck))
    finished = evening.game
    while evening.phase != "lobby":
        undo(evening)
    with refused("nothing_to_undo"):
        undo(evening.restart())
    while evening.table.journal.undone:
        redo(evening)
    assert evening.game == finished


def test_a_pause_stops_players_but_not_the_host_and_survives_a_restart(evening):
    evening.lands("Treehouse").do(r.Pause(True)).restart()
    with refused("paused"):
        evening.do(c.Buy(ADA))
    assert undo(evening).phase == "scoreboard"
    assert evening.do(r.Pause(False)).lands("Treehouse").phase == "offer"
    assert {"paused", "resumed"} < {line.kind for line in evening.table.journal.lines}


def test_a_time_limit_counts_play_only_and_ends_after_a_full_round(lobby):
    evening = lobby.do(c.SetRules(HouseRules(minutes=8))).starts().do(r.Pause(True))
    evening.now += 3_600_000
    evening.do(r.Pause(False))
    for deed, last_round in ("Treehouse", False), ("Duck Pond", True), ("Pony Farm", True):
        evening.now += 4 * 60_000
        evening.lands(deed).do(c.Buy(evening.game.turn.seat))
        assert evening.game.last_round == last_round
    assert evening.phase == "over"
