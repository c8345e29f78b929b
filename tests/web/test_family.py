"""The people whom a hub remembers, and their hall of fame."""

import re
from contextlib import closing

from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.game import HouseRules
from hub.storage.family import Preferences
from hub.table import requests as r
from hub.table.hall_of_fame import hall_of_fame
from hub.web.screens import Viewer
from tests.gallery.moments import rich_edition
from tests.moments import code, refused
from tests.storage.stored_format import restore
from tests.web.app_driver import AppDriver, photo

OWL = DEFAULT_EDITION.tokens[3].code


def id_of(web, name):
    return next(id for id, it in web.room.store.members.all.items() if it.name == name)


def names(web):
    return [member.name for member in web.room.store.members.all.values()]


def offered(phone):
    return re.findall(r'name="member".*?<bdi>(.*?)</bdi>', phone.get("/join").text, re.DOTALL)


def won_by(web, winner, *others, then=r.NewGame()):  # noqa: B008
    """One round, in which only the winner gains anything."""
    web.seats(winner, *others).do(c.StartGame(), c.CorrectCash(0, 2 * web.game.edition.start_cash))
    web.do(*[c.SkipTurn()] * len(web.game.seated))
    web.now += 1000
    game = web.do(c.EndGame()).table.id
    web.do(*[then] * bool(then))
    return game


def careers(web):
    hall = hall_of_fame(web.room.store, web.table)
    return {web.room.store.members.all[id].name: tuple(career) for id, career in hall.careers.items()}


def records(web):
    hall, members = hall_of_fame(web.room.store, web.table), web.room.store.members.all
    return {name: (members[it.member].name, it.feat.amount) for name, it in hall.records.items()}


def crowned(web):
    rows = web.hub.screens.update(Viewer("tv"))["regions"]["standings"].split("<li")
    return [re.search("<bdi.*?>(.*?)</bdi>", row)[1] for row in rows if "champion" in row]


def test_one_tap_on_any_phone_seats_a_person_as_they_were_and_their_own_phone_offers_them_first(web):
    web.phone("Ada")
    ben = web.phone()
    ben.post("/join", data={"name": "Ben", "token": OWL})
    ben.post("/play/selfie", data=photo())
    web.send(ben, "prefer", seat=1, large_print=True, sums=2)
    selfie, cookie = web.selfie(1), web.cookie(ben).partition("=")
    web.do(r.NewGame()).restart()

    ben, other = web.stranger(), web.phone()
    ben.set_cookie(cookie[0], cookie[2])
    assert (offered(ben), offered(other)) == (["Ben", "Ada"], ["Ada", "Ben"])
    assert other.get(re.search(r'/selfie/[^"]*', other.get("/join").text)[0]).data == selfie
    assert other.post("/join", data={"member": id_of(web, "Ben")}).status_code == 303
    assert (web.game.player.name, web.game.player.token, web.selfie(0)) == ("Ben", OWL, selfie)
    assert web.table.seats[0].preferences == Preferences(large_print=True, sums=2)
    assert offered(ben) == ["Ada"]


def test_a_seat_in_use_and_a_game_in_play_need_let_in(web):
    web.seats().do(r.NewGame(), r.SeatMember(id_of(web, "Ada")), r.SeatMember(id_of(web, "Ben")))
    web.phone().post("/join", data={"member": id_of(web, "Ada")})
    web.do(c.StartGame()).phone().post("/join", data={"member": id_of(web, "Cleo")})
    assert (len(web.game.seated), web.table.seats[0].phone) == (2, None)
    web.lets_in()
    assert [(web.table.seats[seat].member, bool(web.table.seats[seat].phone)) for seat in (0, 2)] == [
        (1, True),
        (3, True),
    ]
    with refused("name_taken"):
        web.do(r.SeatMember(id_of(web, "Ada")))


def test_a_taken_token_gives_way_for_one_game_only(web):
    web.do(c.Join("Ada", OWL), r.NewGame(), c.Join("Ben", OWL), r.SeatMember(1))
    assert web.game.players[1].token != OWL
    assert web.do(r.NewGame(), r.SeatMember(1)).game.players[0].token == OWL


def test_a_slip_in_the_lobby_is_not_kept(web):
    web.do(c.Join("Ada"), r.Prefer(0, relaxed=True), r.NewGame(), r.SeatMember(1), c.Join("Bne"))
    assert web.table.seats[0].preferences.relaxed
    assert names(web.do(c.Leave(1), c.Leave(0))) == ["Ada"]


def test_a_new_name_follows_the_person_and_so_does_undoing_it(web):
    won_by(web, "Ada", "Ben")
    web.seats("Ada", "Fox").do(c.StartGame(), c.Rename(0, "Adelaide"), c.Rename(1, "Ben"))
    assert (names(web), careers(web).keys()) == (["Adelaide", "Ben", "Ben"], {"Adelaide", "Ben"})
    assert names(web.do(r.Undo(web.head)).do(r.Undo(web.head))) == ["Ada", "Ben", "Fox"]


def test_an_old_game_is_resumed_with_todays_preferences(web):
    old = web.starts().table.id
    web.do(r.NewGame(), r.SeatMember(2), r.Prefer(0, read_aloud=True), r.ResumeGame(old))
    assert web.table.seats[1].preferences.read_aloud


def test_a_phone_sets_only_its_own_preferences_and_only_to_what_exists(web):
    ada, _ = web.phone("Ada"), web.phone("Ben")
    assert web.send(ada, "prefer", seat=1, relaxed=True).json["refused"] == "not_your_seat"
    assert web.send(ada, "prefer", seat=0, sums=4).json["refused"] == "malformed"
    assert web.send(ada, "forget", member=2).json["refused"] == "host_only"


def test_games_wins_streaks_and_records_add_up_and_the_last_winner_is_crowned(web):
    for order in ("Ada", "Ben"), ("Ada", "Ben", "Cleo"), ("Ben", "Ada"):
        won_by(web, *order)
    web.seats("Ben", "Ada").do(c.StartGame(), c.CorrectOwner(code("Saturn Station"), 0), c.SkipTurn())
    rent = web.lands("Saturn Station").game.phase.amount
    web.do(c.Pay(1), c.EndGame())
    assert careers(web) == {"Ada": (4, 2, 0), "Ben": (4, 2, 2), "Cleo": (1, 0, 0)}
    assert records(web) == {
        "total": ("Ada", 3000),
        "rent": ("Ben", rent),
        "deeds": ("Ben", 1),
        "streak": ("Ada", 2),
    }
    assert crowned(web.do(r.Rematch(web.table.id))) == ["Ben"]
    assert "Ben</bdi> won" in web.host.get("/host/drawer/saved_games").text
    assert "2 wins in a row" in web.phone().get("/play/sheet/hall_of_fame").text


def test_an_ending_that_is_undone_or_corrected_counts_as_it_stands(web):
    game = won_by(web, "Ada", "Ben")
    assert careers(web.do(r.ResumeGame(game)).do(r.Undo(web.head))) == {}
    web.do(c.EndGame(), c.CorrectCash(1, 9000), r.NewGame())
    assert careers(web) == {"Ben": (1, 1, 1), "Ada": (1, 0, 0)}


def test_opening_an_old_game_does_not_make_it_the_latest(web):
    first, _ = won_by(web, "Ada", "Ben"), won_by(web, "Ben", "Ada")
    web.now += 1000
    assert crowned(web.do(r.ResumeGame(first), c.CorrectCash(0, 4000), r.Rematch(first))) == ["Ben"]


def test_deleting_a_game_takes_its_win_away_and_never_joins_two_streaks(web):
    _, lost, _, last = (won_by(web, *order) for order in [("Ada", "Ben"), ("Ben", "Ada")] * 2)
    web.do(r.DeleteGame(lost), r.DeleteGame(last))
    assert careers(web) == {"Ada": (2, 2, 0), "Ben": (2, 0, 0)}
    assert "streak" not in records(web)
    assert crowned(web.seats("Ada", "Ben")) == []


def test_a_computer_is_nobody_and_its_win_is_nobodys(web):
    won_by(web, "Fox", "Ada")
    web.do(c.SetRules(HouseRules(screen_board=True)), c.Join(computer="hard"))
    assert web.game.player.name == "Fox"
    won_by(web, "Ada")
    assert (names(web), careers(web)) == (["Fox", "Ada"], {"Fox": (1, 1, 1), "Ada": (2, 0, 0)})
    assert crowned(web.seats("Fox", "Ada")) == []


def test_a_game_that_is_ended_before_everyone_has_had_a_turn_has_no_winner(web):
    assert careers(web.starts().do(c.SkipTurn(), c.EndGame())) == {}


def test_an_edition_in_millions_holds_no_record_by_its_noughts(web):
    web.seats("Ada", "Ben").do(c.StartGame(), c.CorrectCash(0, 4000), c.SkipTurn(), c.SkipTurn(), c.EndGame())
    web.do(r.NewGame()).table.play(c.SetEdition(rich_edition()))
    won_by(web, "Ben", "Ada")
    assert records(web)["total"] == ("Ada", 4000)


def test_a_forgotten_person_is_gone_from_the_door_and_the_hall_and_their_games_still_open(web):
    game = won_by(web, "Ada", "Ben")
    web.do(r.Forget(id_of(web, "Ada"))).restart()
    assert (offered(web.phone()), careers(web)) == (["Ben"], {"Ben": (1, 0, 0)})
    assert web.phone().post("/join", data={"member": 1}).status_code == 409
    assert names(web.do(r.ResumeGame(game))) == ["Ben"]
    assert careers(web.do(r.NewGame(), c.Join("Ada"))) == {"Ben": (1, 0, 0)}


def test_the_family_and_its_wins_are_found_in_the_games_of_format_1(tmp_path):
    with closing(AppDriver(restore(1, tmp_path))) as web:
        zoe, store = id_of(web, "Zoë"), web.room.store
        assert (store.members.all[zoe].preferences.relaxed, store.members.all[zoe].phone) == (True, "a-phone")
        finished = [game for game in store.games.saved().values() if game.finished]
        assert all(game.places for game in finished)
        assert sum(wins for _, wins, _ in careers(web).values()) > 0
        selfie = store.members.selfie(zoe)
        web.do(r.Forget(zoe))
        assert not any(selfie[200:260] in file.read_bytes() for file in tmp_path.iterdir())


def test_saved_games_come_a_page_at_a_time(web, monkeypatch):
    monkeypatch.setattr("hub.presenter.drawers.GAMES_PAGE", 2)
    games, page, listed = [won_by(web, "Ada", "Ben") for _ in range(3)], "/host/drawer/saved_games", []
    while page:
        html = web.host.get(page).text
        listed.append([*map(int, re.findall(r'aria-label="Game (\d+)', html))])
        page = next(iter(re.findall(r'hx-get="(.*?)"', html)), None)
    assert listed == [games[:0:-1], games[:1]]
