from hub.games.deeds import commands as c
from hub.scanner.look import Look, Presented
from hub.table import requests as r
from tests.moments import code, codes, refused
from tests.table.room_driver import ADA, BEN, CLEO


def hint(driver):
    return driver.room.camera.hint and driver.room.camera.hint.code


def test_a_bank_card_registers_and_then_poses_for_a_selfie(lobby):
    lobby.shows("Panda").shows("Fox")
    assert [player.name for player in lobby.game.seated] == ["Panda", "Fox"]
    assert lobby.shows("Fox").room.camera.posing == (1, lobby.now + 3000)


def test_a_deed_moves_no_money_until_the_bank_card_is_shown(driver):
    assert (driver.shows("Treehouse").phase, driver.cash(ADA)) == ("offer", 1500)
    assert (hint(driver.shows("Owl")), driver.cash(BEN)) == ("not_your_turn", 1500)
    driver.shows("Fox").shows("Treehouse").shows("Owl")
    assert (driver.cash(ADA), driver.cash(BEN)) == (1470, 1470)


def test_a_card_that_makes_no_sense_gets_a_sentence_and_changes_nothing(driver):
    head = driver.shows("Treehouse").head
    assert hint(driver.shows("Chance")) == "card_not_now"
    assert hint(driver.shows("Unicorn")) == "nobodys_card"
    assert (driver.head, hint(driver.waits(5100))) == (head, None)


def test_the_card_of_a_seat_with_a_phone_counts_only_when_switched_on(driver):
    driver.table.seats.change(ADA, phone="adas")
    assert hint(driver.shows("Treehouse").shows("Fox")) == "card_is_off"
    assert driver.do(r.UseCard(ADA, True)).shows("Fox").owner("Treehouse") == ADA


def test_a_card_bids_the_amount_on_screen_when_it_came_into_view(driver):
    driver.plays("Treehouse").waits(1000).bids(BEN, 30).waits(100).bids(ADA, 40).waits(50)
    assert hint(driver.shows("Panda", ago=100)) is None  # 40 was asked then, and it came before Ada's tap
    assert (driver.game.phase.bids[-1].seat, driver.game.phase.bids[-1].amount) == (CLEO, 40)


def test_two_cards_at_once_make_one_bid_and_nobody_is_raised_unasked(driver):
    driver.plays("Treehouse").waits(1000).shows("Owl", "Panda", ago=60)
    assert ([bid.amount for bid in driver.game.phase.bids], hint(driver)) == ([30], "outbid")


def test_a_card_held_still_starts_nothing_and_a_faster_wave_spins_further(driver):
    driver.shows("Free Parking").shows("Fox")
    assert driver.moves_card(speed=0.1).moves_card(speed=0.2).phase == "wheel"
    gentle = driver.moves_card(speed=0.4).moves_card().game.phase.travel
    driver.do(r.Undo(driver.head)).shows("Fox")
    assert driver.moves_card(speed=0.5).moves_card(speed=1).moves_card().game.phase.travel > gentle + 1


def test_a_card_starts_the_train_stops_it_and_answers_about_go(driver):
    driver.shows("High-Speed Rail").shows("Fox").moves_card(speed=0.6).moves_card().waits(2000)
    assert driver.shows("Fox").phase == "train_stopped"
    assert (driver.shows("GO").phase, driver.cash(ADA)) == ("offer", 1700)


def test_the_hat_follows_the_card_as_in_a_mirror(driver):
    assert driver.jailed().moves_card(x=0.3).run.hat > 0.8
    assert driver.moves_card(x=0.9).run.hat == 0


def test_a_crown_goes_on_the_deed_that_is_shown(driver):
    assert driver.shows("Crown").shows("Duck Pond").game.crowned == {code("Duck Pond")}


def test_go_at_the_scoreboard_is_for_whoever_shows_their_card(driver):
    driver.do(c.SkipTurn()).shows("GO").shows("Fox")
    assert (driver.cash(ADA), driver.phase) == (1700, "scoreboard")


def test_the_host_says_which_of_two_cards_was_meant(driver):
    driver.room.router.see(Look(unclear=codes("Treehouse", "Chance")), driver.referee.prompt)
    assert (driver.phase, driver.room.camera.unclear) == ("scoreboard", codes("Treehouse", "Chance"))
    assert (driver.do(r.ShowCard(code("Treehouse"))).phase, driver.room.camera.unclear) == ("offer", ())


def test_an_unknown_code_can_be_taught_in_play_and_outlives_the_game(driver):
    driver.room.router.see(Look(unknown=("box:17",)), driver.referee.prompt)
    about = driver.room.camera.unknown.asking
    driver.do(r.TeachUnknown(about, code("Treehouse")), r.NewGame()).restart()
    assert driver.room.store.taught.known.codes == {"box:17": code("Treehouse")}
    with refused("late"):
        driver.do(r.TeachUnknown(about, code("Chance")))


def test_a_frame_from_before_the_question_changed_does_not_answer_the_new_one(driver):
    prompt = driver.lands("Treehouse").referee.prompt
    driver.do(c.Buy(0)).room.router.see(Look(presented=(Presented(code("Duck Pond"), driver.now),)), prompt)
    assert (driver.phase, driver.room.camera.hint.code) == ("scoreboard", "card_too_late")


def test_the_second_card_in_a_frame_does_not_answer_what_the_first_asked(driver):
    assert driver.shows("Treehouse", "Fox").phase == "offer"
