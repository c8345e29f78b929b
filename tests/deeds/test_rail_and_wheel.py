import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.rules.rail import StopTrain
from hub.games.deeds.rules.wheel import SpinWheel
from tests.moments import code, refused

SLICE_OF_200, SLICE_WITH_A_DEED = 1, 3


def ride(table, deed):
    return table.lands("Ada", "High-Speed Rail").plays().do(StopTrain(code(deed)))


@pytest.mark.parametrize(("answer", "cash"), [(c.PassGo, 1640), (c.MissGo, 1440)])
def test_the_hub_asks_whether_the_train_passed_go_and_then_the_deed_is_settled(table, answer, cash):
    assert ride(table, "Treehouse").phase == "train_stopped"
    assert table.does(answer).buys().cash("Ada") == cash


def test_the_train_can_stop_at_a_rent_and_there_is_no_backing_out(table):
    ride(table.give("Ben", "Treehouse"), "Treehouse").does(c.MissGo)
    with refused("no_going_back"):
        table.backs_out()
    assert table.pays().cash("Ben") == 1530


def test_a_train_passing_go_after_the_dice_did_is_a_second_go(table):
    ride(table.does(c.StartTurn).does(c.PassGo), "Treehouse").does(c.PassGo).does(c.ConfirmGo)
    assert (table.cash("Ada"), table.phase) == (1900, "offer")


def test_the_train_stops_only_at_deeds(table):
    with refused("no_such_card"):
        ride(table, "Chance")


@pytest.mark.parametrize("space", ["High-Speed Rail", "Free Parking"])
def test_the_wrong_card_can_be_taken_back_only_until_the_mini_game_starts(table, space):
    assert table.lands("Ada", space).backs_out().phase == "rolling"
    with refused("not_now"):
        table.lands("Ada", space).plays().backs_out()


def test_the_slice_under_the_pointer_pays(table):
    table.lands("Ada", "Free Parking").plays().spins(SLICE_OF_200).collects()
    assert (table.cash("Ada"), table.entries[-1].kind, table.turn) == (1700, "wheel", "Ben")


def test_a_few_slices_give_a_deed(table):
    table.lands("Ada", "Free Parking").plays().spins(SLICE_WITH_A_DEED).collects()
    assert (len(table.deeds("Ada")), table.cash("Ada")) == (1, 1500)


def test_a_turning_wheel_cannot_be_spun_again(table):
    table.lands("Ada", "Free Parking").plays().do(SpinWheel(0, 3, 0))
    with refused("not_now"):
        table.spins(SLICE_OF_200)


@pytest.mark.parametrize("number", [-1, 10])
def test_the_wheel_has_only_its_own_slices(table, number):
    with refused("no_such_card"):
        table.lands("Ada", "Free Parking").plays().spins(number)


@pytest.mark.parametrize("ending", [c.EndGame(), c.SkipTurn()])
def test_a_prize_counts_once_the_wheel_is_spun_however_the_turn_ends(table, ending):
    table.lands("Ada", "Free Parking").plays().do(SpinWheel(0, 3, SLICE_OF_200)).do(ending)
    assert table.cash("Ada") == 1700
