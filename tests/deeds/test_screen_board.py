from collections import Counter

import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.decide import decide
from hub.games.deeds.rules.rail import StopTrain
from tests.moments import Table, code, refused


def test_the_token_walks_the_dice_and_its_space_is_settled(screen):
    screen.rolls("Ada", 1, 2)
    assert (screen.player("Ada").place, screen.game.phase.deed) == (3, code("Treehouse"))
    with refused("no_going_back"):
        screen.backs_out()


def test_passing_go_pays_by_itself_before_the_deed_is_offered(screen):
    screen.has("Ada", 0).stands("Ada", 38).rolls("Ada", 2, 3).buys()
    assert (screen.cash("Ada"), screen.owner("Treehouse")) == (140, "Ada")


def test_landing_on_go_pays_400_in_all(screen):
    screen.stands("Ada", 35).rolls("Ada", 2, 3)
    assert (screen.cash("Ada"), screen.turn) == (1900, "Ben")
    assert screen.rolls("Ada", 1, 2).cash("Ada") == 1900


def test_just_visiting_rolls_again(screen):
    screen.rolls("Ada", 4, 6)
    assert (screen.turn, screen.phase, screen.player("Ada").jailed) == ("Ada", "rolling", False)
    assert screen.rolls("Ada", 1, 2).player("Ada").place == 13


def test_doubles_go_to_any_space_with_no_salary_and_no_extra_turn(screen):
    screen.stands("Ada", 39).rolls("Ada", 4, 4)
    assert (screen.phase, screen.player("Ada").place) == ("jumping", 39)
    screen.does(c.Jump, 3).buys()
    assert (screen.player("Ada").place, screen.cash("Ada"), screen.turn) == (3, 1440, "Ben")


def test_doubles_to_go_pay_as_landing_on_it(screen):
    assert screen.rolls("Ada", 2, 2).does(c.Jump, 0).cash("Ada") == 1900


def test_repeated_doubles_carry_no_penalty(screen):
    for _ in range(3):
        screen.rolls("Ada", 6, 6).does(c.Jump, 10)
    assert (screen.player("Ada").jailed, screen.turn, screen.phase) == (False, "Ada", "rolling")


@pytest.mark.parametrize("place", [-1, 40])
def test_a_jump_stays_on_the_board(screen, place):
    with refused("no_such_card"):
        screen.rolls("Ada", 1, 1).does(c.Jump, place)


def test_go_to_jail_moves_the_token_with_no_salary_and_it_leaves_from_there(screen):
    screen.stands("Ada", 27).rolls("Ada", 1, 2)
    assert (screen.player("Ada").place, screen.cash("Ada"), screen.turn) == (10, 1500, "Ben")
    assert screen.turn_of("Ada").drops(glowing=True).rolls("Ada", 1, 2).player("Ada").place == 13


@pytest.mark.parametrize(("deed", "place", "cash"), [("Treehouse", 3, 1700), ("Duck Pond", 6, 1500)])
def test_the_train_goes_clockwise_and_pays_the_salary_by_itself(screen, deed, place, cash):
    screen.rolls("Ada", 2, 3).plays().do(StopTrain(code(deed)))
    assert (screen.player("Ada").place, screen.cash("Ada"), screen.phase) == (place, cash, "offer")


def test_cards_and_claimed_salaries_do_not_count(screen):
    with refused("board_on_screen"):
        screen.lands("Ada", "Saturn Station")
    with refused("board_on_screen"):
        screen.does(c.StartTurn).does(c.PassGo)


def test_undoing_a_roll_brings_up_the_same_dice(screen):
    assert decide(screen.game, c.Roll(0)).game.turn.dice == screen.does(c.Roll).game.turn.dice


def test_the_dice_are_fair():
    table = Table()
    throws = Counter(table.does(c.Roll).game.turn.dice for _ in range(3600))
    assert len(throws) == 36
    assert all(60 < times < 140 for times in throws.values())
