import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.game import HouseRules
from tests.moments import Table, code, edition_with, refused


def test_everyone_starts_with_1500_and_the_first_to_join_begins(table):
    assert [table.cash(name) for name in ("Ada", "Ben", "Cleo")] == [1500] * 3
    assert (table.turn, table.phase) == ("Ada", "scoreboard")


def test_one_alone_cannot_start():
    with refused("too_few_players"):
        Table("Ada")


def test_a_seventh_player_finds_the_table_full():
    table = Table(*"ABCDEF", start=False)
    with refused("table_full"):
        table.joins("Gus")


def test_each_player_has_a_token_of_their_own():
    table = Table("Ada", start=False).do(c.Join("Ben", code("Frog"))).joins("Cleo")
    assert [player.token for player in table.game.seated] == [code("Fox"), code("Frog"), code("Owl")]
    with refused("token_taken"):
        table.do(c.Join("Dev", code("Frog")))
    with refused("no_such_card"):
        table.do(c.Join("Dev", code("Treehouse")))


def test_play_follows_the_hosts_seating_order():
    table = Table(start=False).do(c.Reorder((2, 0, 1))).do(c.StartGame())
    turns = [table.turn] + [table.do(c.SkipTurn()).turn for _ in range(3)]
    assert turns == ["Cleo", "Ada", "Ben", "Cleo"]


@pytest.mark.parametrize("order", [(0, 1), (0, 1, 1), (0, 1, 3)])
def test_an_order_must_name_everyone_once(order):
    with refused("late"):
        Table(start=False).do(c.Reorder(order))


@pytest.mark.parametrize(
    "command", [c.StartGame(), c.Reorder((2, 1, 0)), c.SetRules(HouseRules()), c.SetEdition(edition_with())]
)
def test_the_lobbys_choices_are_fixed_once_play_begins(table, command):
    with refused("not_now"):
        table.do(command)


def test_a_familys_edition_sets_the_amounts():
    table = Table(start=False).do(c.SetEdition(edition_with(start_cash=900, salary=30))).do(c.StartGame())
    table.does(c.StartTurn).does(c.PassGo)
    assert table.cash("Ada") == 930


def test_leaving_the_lobby_frees_the_name_and_the_token():
    table = Table(start=False).leaves("Ada").joins("Ada").do(c.StartGame())
    assert [player.name for player in table.game.seated] == ["Ben", "Cleo", "Ada"]
    assert table.player("Ada").token == code("Fox")
    assert len(table.statement["players"]) == 3


def test_computers_need_the_screen_board():
    with refused("computer_needs_board"):
        Table(start=False).do(c.Join(computer="easy"))
    table = Table(start=False, screen_board=True).do(c.Join(computer="easy")).do(c.SetRules(HouseRules()))
    with refused("computer_needs_board"):
        table.do(c.StartGame())


def test_a_computer_is_named_after_its_token_even_if_a_child_is_too():
    table = (
        Table("owl", start=False, screen_board=True).do(c.Join(computer="easy")).do(c.Join(computer="hard"))
    )
    assert [player.name for player in table.game.seated] == ["owl", "Owl 2", "Panda"]
