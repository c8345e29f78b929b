from hub.engine import commands as c
from hub.engine.house_rules import HouseRules
from hub.table import requests as r
from hub.table.story import highlights, totals_by_turn
from tests.moments import code, refused
from tests.table.evening import ADA, BEN, CLEO


def seat_of(evening, phone):
    return evening.table.seats.of_phone(evening.game, phone)


def let_in(evening, phone, admit=True):
    return evening.do(r.Answer(evening.room.door.knocks[phone].id, admit))


def test_a_restart_resumes_the_step_with_the_same_seats(lobby):
    lobby.room.door.join("adas", c.Join("Ada"))
    game, prompt = lobby.seats("Ben").do(c.StartGame()).lands("Treehouse").game, lobby.table.prompt
    assert (lobby.restart().game, lobby.table.prompt, seat_of(lobby, "adas")) == (game, prompt, ADA)


def test_a_cousin_is_admitted_last_in_order_with_starting_cash(evening):
    evening.room.door.join("dees", c.Join("Dee"))
    assert seat_of(evening, "dees") is None
    seat = seat_of(let_in(evening, "dees"), "dees")
    assert (evening.game.order[-1], evening.cash(seat)) == (seat, 1500)


def test_a_reclaimed_seat_signs_the_old_phone_out_only_with_approval(evening):
    evening.table.seats.change(BEN, phone="old")
    evening.room.door.reclaim("new", BEN)
    assert seat_of(let_in(evening, "new", admit=False), "old") == BEN
    evening.room.door.reclaim("new", BEN)
    assert (seat_of(let_in(evening, "new"), "new"), seat_of(evening, "old")) == (BEN, None)


def test_a_phone_whose_join_was_undone_does_not_get_the_next_players_seat(evening):
    evening.room.door.join("dees", c.Join("Dee"))
    let_in(evening, "dees").do(r.Undo(evening.head)).seats("Eli")
    assert seat_of(evening, "dees") is None


def test_a_phone_with_no_line_is_away(evening):
    evening.table.seats.change(BEN, phone="bens")
    with evening.room.presence.line("bens", linger_ms=1500):
        assert not evening.room.away
    assert not evening.waits(1400).room.away
    assert evening.waits(200).room.away == {BEN}


def test_the_lobby_offers_help_when_no_phone_has_come_in_half_a_minute(lobby):
    assert not lobby.waits(29_000).room.no_phones
    assert lobby.waits(2000).room.no_phones


def test_a_new_game_keeps_the_old_one_to_resume(evening):
    old, game = evening.lands("Treehouse").table.id, evening.game
    assert evening.do(r.NewGame()).game.seated == []
    assert evening.room.store.games.shelved()[old].names == ("Ada", "Ben", "Cleo")
    assert evening.do(r.ResumeGame(old)).restart().game == game


def test_a_rematch_keeps_players_phones_selfies_and_rules_but_not_the_luck(lobby):
    evening = lobby.do(c.SetRules(HouseRules(pot=True))).starts().do(c.Leave(ADA))
    evening.table.seats.change(CLEO, b"smile", phone="cleos")
    seed = evening.game.seed
    game = evening.do(r.Rematch(evening.table.id)).game
    assert ([player.name for player in game.seated], game.rules.pot) == (["Ben", "Cleo"], True)
    assert evening.table.seats.selfie(seat_of(evening, "cleos")) == b"smile"
    assert game.seed != seed


def test_only_a_game_that_is_put_away_can_be_deleted(evening):
    old = evening.table.id
    with refused("no_such_game"):
        evening.do(r.DeleteGame(old))
    assert evening.do(r.NewGame(), r.DeleteGame(old)).room.store.games.log(old) == []


def test_computers_play_a_whole_game_at_a_pace_that_people_can_follow(lobby):
    lobby.do(c.SetRules(HouseRules(screen_board=True)), c.Join(computer="easy"), c.Join(computer="hard"))
    began = lobby.do(c.StartGame()).now
    lobby.waits_for("over", ms=2 * 3_600_000)
    assert not lobby.game.unowned
    assert (lobby.now - began) / lobby.game.turn.number > 4000


def test_the_story_ends_on_the_standings_and_tells_only_what_happened(evening):
    evening.plays("Saturn Station").bids(BEN, 200).waits_for("scoreboard")
    evening.do(c.CorrectOwner(code("Treehouse"), ADA)).lands("Treehouse").do(c.Pay(BEN), c.EndGame())
    totals, feats = totals_by_turn(evening.table.journal), highlights(evening.table.journal)
    assert (totals[0], totals[-1]) == ({ADA: 1500, BEN: 1500, CLEO: 1500}, {ADA: 1620, BEN: 1870, CLEO: 1500})
    told = {seat: (feat.code, feat.amount) for seat, feat in feats.items()}
    assert told == {ADA: ("rent", 30), BEN: ("bargain", 200), CLEO: ("cash", 1500)}
