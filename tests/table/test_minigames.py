import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.minigames.drop import LANES, Steer
from hub.minigames.rail import Stop
from hub.minigames.run import Wave
from hub.table import requests as r
from hub.table.presence import TV
from tests.moments import refused
from tests.table.room_driver import ADA, BEN, CLEO


def test_an_auction_closes_a_quarter_second_after_zero(driver):
    assert driver.plays("Treehouse").waits(8240).phase == "auction"
    assert (driver.waits(20).phase, driver.owner("Treehouse")) == ("scoreboard", None)


def test_each_bid_winds_the_timer_up_again(driver):
    driver.plays("Treehouse").waits(7900).bids(BEN, 30).waits(4900).bids(CLEO, 40)
    assert driver.waits(5200).phase == "auction"
    assert (driver.waits(60).owner("Treehouse"), driver.cash(CLEO)) == (CLEO, 1460)


def test_a_bid_tapped_before_zero_counts_and_one_after_does_not(driver):
    driver.plays("Treehouse").waits(8200)
    with refused("bid_too_late"):
        driver.bids(CLEO, 30, ago=150)
    assert driver.bids(BEN, 30, ago=210).waits_for("scoreboard").owner("Treehouse") == BEN


def test_the_earlier_tap_leads_although_it_arrives_later(driver):
    driver.plays("Treehouse").waits(1000).bids(BEN, 30, ago=20).waits(100).bids(CLEO, 30, ago=150)
    assert (driver.waits_for("scoreboard").owner("Treehouse"), driver.cash(CLEO)) == (CLEO, 1470)


@pytest.mark.parametrize(("lag", "credit"), [(5, 85), (300, 380), (2000, 500)])
def test_a_phone_is_credited_with_its_measured_lag_and_no_more(driver, lag, credit):
    driver.has_phone(CLEO, lag).plays("Treehouse").waits(1000).bids(CLEO, 30, ago=900)
    assert driver.game.phase.bids[-1].at == driver.now - credit


def test_an_auction_waits_at_zero_for_its_slowest_phone(driver):
    driver.has_phone(BEN, 400).has_phone(CLEO, 5).plays("Treehouse").waits(8400)
    with refused("bid_too_late"):
        driver.bids(CLEO, 30, ago=410)
    assert driver.bids(BEN, 30, ago=410).waits_for("scoreboard").owner("Treehouse") == BEN


def test_an_auction_runs_while_only_a_tv_shows_it(driver):
    driver.plays("Treehouse").bids(BEN, 30).host_closes().opens(TV)
    assert driver.waits(5300).owner("Treehouse") == BEN


@pytest.mark.parametrize(
    ("choice", "allowance"), [(r.Prefer(BEN, relaxed=True), 16_000), (r.UseCard(BEN, True), 11_000)]
)
def test_relaxed_timing_and_printed_cards_get_longer(driver, choice, allowance):
    assert driver.do(choice).plays("Treehouse").run.timing()["allowance"] == allowance


def test_an_auction_waits_with_its_bids_while_the_host_screen_is_closed(driver):
    driver.plays("Treehouse").bids(BEN, 30).host_closes().waits(60_000)
    assert driver.host_opens().waits(5000).phase == "auction"
    assert driver.waits_for("scoreboard").owner("Treehouse") == BEN


def test_a_laptop_that_sleeps_in_an_auction_wakes_paused(driver):
    driver.plays("Treehouse").bids(BEN, 30).waits(100).now += 600_000
    assert driver.waits(20_000).table.journal.paused
    assert driver.do(r.Pause(False)).waits(5000).phase == "auction"
    assert driver.waits_for("scoreboard").owner("Treehouse") == BEN


def test_an_auction_keeps_its_bids_through_a_restart(driver):
    driver.plays("Treehouse").bids(BEN, 30).waits(4000).restart()
    assert driver.waits(5000).phase == "auction"
    assert driver.waits_for("scoreboard").cash(BEN) == 1470


@pytest.mark.parametrize("late", [170, 400, 990])
def test_the_train_stops_on_the_deed_shown_at_the_tap(driver, late):
    train = driver.plays("High-Speed Rail").do(Wave(ADA, 0.5)).run.train
    tapped = train.started + 4.99 * train.ms_per_deed
    driver.waits(tapped + late - driver.now).do(Stop(ADA, tapped))
    assert driver.game.phase.deed == DEFAULT_EDITION.deed_codes[(train.first + 4) % 22]


@pytest.mark.parametrize(("claimed", "deed"), [(0, 2), (1e14, 4)])
def test_an_absurd_tap_time_cannot_choose_a_distant_deed(driver, claimed, deed):
    train = driver.plays("High-Speed Rail").do(Wave(ADA, -5)).run.train
    driver.waits(4.7 * train.ms_per_deed).do(Stop(ADA, claimed))
    assert driver.game.phase.deed == DEFAULT_EDITION.deed_codes[(train.first + deed) % 22]


def test_only_the_player_whose_turn_it_is_can_wave(driver):
    with refused("not_your_turn"):
        driver.plays("Free Parking").do(Wave(BEN, 1))


def test_a_crash_in_mid_spin_gives_the_same_slice_and_no_second_spin(driver):
    spin = driver.plays("Free Parking").do(Wave(ADA, 0.3)).waits(1000).game.phase
    with refused("not_now"):
        driver.restart().do(Wave(ADA, 1))
    prize, reward = driver.game.edition.wheel[spin.slice], driver.waits_for("reward").game.phase
    assert (reward.cash, bool(reward.deed)) == (prize.cash, prize.deed)


def test_a_hat_that_dodges_the_decoys_catches_the_key(driver):
    run = driver.jailed().run
    while driver.phase == "drop":
        item = run.shower.item(run.next_item)
        driver.do(Steer(ADA, item.x if item.glowing else (item.x + 0.5) % 1, driver.now)).waits(20)
    assert (driver.phase, driver.game.player.jailed, driver.cash(ADA)) == ("rolling", False, 1500)


@pytest.mark.parametrize(("moved_ago", "caught"), [(200, True), (100, False)])
def test_the_hat_is_judged_where_it_was_when_the_thing_landed(driver, moved_ago, caught):
    shower = driver.jailed().run.shower
    x = shower.item(0).x
    driver.do(Steer(ADA, (x + 0.5) % 1, driver.now)).waits(shower.lands(0) + 150 - driver.now)
    driver.do(Steer(ADA, x, driver.now - moved_ago)).waits(120)
    assert (driver.phase == "due") == caught


def test_a_phones_dodges_count_although_they_arrive_after_the_next_thing_has_landed(driver):
    shower = driver.has_phone(ADA).jailed().run.shower
    key = next(number for number in range(5) if shower.item(number).glowing)
    for number in range(key + 1):
        x, moved = (shower.item(number).x + 0.5 * (number != key)) % 1, shower.lands(number) - 20
        driver.waits(moved + 900 - driver.now).do(Steer(ADA, x, moved))
    assert driver.waits(200).phase == "rolling"


def test_a_hat_left_alone_catches_something_within_half_a_minute(driver):
    assert driver.jailed().waits(30_000).phase in ("due", "rolling")


def practise(driver, minigame):
    driver.do(r.Practise(ADA, minigame))
    if minigame == "auction":
        driver.bids(BEN, driver.run.asking_at(driver.now))
    elif minigame != "drop":
        driver.do(Wave(ADA, 0.5))
    if minigame == "rail":
        driver.waits(1000).do(Stop(ADA, driver.now))
    while not driver.referee.practice.verdict:
        driver.waits(100)
    return driver.referee.practice.verdict


@pytest.mark.parametrize("minigame", ["auction", "rail", "wheel", "drop"])
def test_practice_in_the_lobby_changes_nothing(lobby, minigame):
    game, head = lobby.seats().game, lobby.head
    assert practise(lobby, minigame)
    assert (lobby.do(r.EndPractice(ADA)).game, lobby.head, lobby.phase) == (game, head, "lobby")


@pytest.mark.parametrize(
    ("minigame", "card"),
    [("auction", "Treehouse"), ("rail", "High-Speed Rail"), ("wheel", "Free Parking"), ("drop", None)],
)
def test_practice_at_the_ready_screen_changes_nothing(driver, minigame, card):
    ready = driver.plays(card) if card else driver.jailed()
    game, head = ready.do(r.Undo(ready.head)).game, ready.head
    assert practise(driver, minigame)
    assert (driver.game, driver.head) == (game, head)
    assert driver.do(r.EndPractice(ADA), c.Play(ADA)).phase == minigame


def test_a_player_who_leaves_takes_their_practice_bids_along(lobby):
    lobby.seats().do(r.Practise(ADA, "auction"))
    lobby.bids(BEN, lobby.run.asking_at(lobby.now)).do(c.Leave(BEN)).waits(6000)
    assert (bool(lobby.referee.practice.verdict), lobby.referee.shown.phase.bids) == (True, ())


def test_a_finished_practice_gives_the_lobby_back_by_itself(lobby):
    practise(lobby.seats(), "auction")
    assert lobby.waits(14_000).referee.practice
    assert lobby.waits(1100).phase == "lobby"


def test_someone_can_join_during_a_practice_and_the_start_ends_it(lobby):
    lobby.seats("Ada").do(r.Practise(ADA, "rail")).seats("Ben")
    assert lobby.phase == "rail"
    assert lobby.do(c.StartGame()).phase == "scoreboard"


def test_item_drop_waits_for_a_phone_that_drops_out_although_the_host_screen_is_open(driver):
    driver.has_phone(ADA).jailed().waits(1000).host_closes().host_opens()
    assert (driver.waits(60_000).phase, driver.shown.unseen, driver.cash(ADA)) == ("drop", True, 1500)
    assert driver.opens("phone 0").run.shower.lands(0) > driver.now + 3000


@pytest.mark.parametrize("change", ["a restart", "a redo"])
def test_item_drop_that_nobody_has_just_started_waits_for_its_phone(driver, change):
    driver.has_phone(ADA).jailed()
    if change == "a restart":
        driver.restart()
    else:
        driver.do(r.Undo(driver.head)).host_closes().host_opens().do(r.Redo(driver.head))
    assert driver.waits(30_000).phase == "drop"


@pytest.mark.parametrize("lane", LANES)
def test_item_drop_waits_for_a_phone_whose_dead_connection_looks_open(driver, lane):
    driver.has_phone(ADA).jailed().do(Steer(ADA, lane, driver.now))
    assert (driver.waits(20_000).phase, driver.shown.unseen) == ("drop", True)
    assert driver.do(Steer(ADA, 0.5, driver.now)).run


def test_the_laptop_plays_item_drop_for_a_phone_that_was_away_or_takes_over_from_one(driver):
    assert driver.has_phone(ADA).host_closes().host_opens().jailed().run
    driver.opens("phone 0").do(Steer(ADA, 0.5, driver.now)).host_closes().host_opens()
    assert not driver.run
    assert driver.do(Steer(ADA, 0.5, driver.now)).waits(30_000).phase in ("due", "rolling")


@pytest.mark.parametrize("change", ["a pause", "a restart"])
def test_a_train_that_is_back_at_the_platform_leaves_by_itself(driver, change):
    assert driver.lands("High-Speed Rail").waits(7100).run.train
    if change == "a pause":
        driver.do(r.Pause(True)).waits(20_000).do(r.Pause(False))
    else:
        driver.restart()
    assert not driver.waits(6900).run.train
    assert driver.waits(200).run.train
