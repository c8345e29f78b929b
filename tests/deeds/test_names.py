import pytest

from hub.games.deeds import commands as c
from hub.games.shared.names import same_name, tidy_name
from tests.moments import Table, refused


@pytest.mark.parametrize(
    "name", ["D'Arcy", "Zoë", "bank", "<b>Max</b>", "Σοφία", "0", "👩\u200d🚀", "x" * 20]
)
def test_names_are_kept_as_typed(name):
    table = Table(name, "Ben")
    table.lands(name, "Treehouse").buys()
    assert table.statement["players"][0]["name"] == name
    assert (table.cash(name), table.owner("Treehouse")) == (1440, name)


def test_stray_spaces_and_invisible_marks_are_dropped():
    assert Table("\u202e  Mary\n\tJo\u200b\x00 ", "Ben").game.players[0].name == "Mary Jo"


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u200d \u200d", "\u0301", "\ud800"])
def test_a_name_must_show_something(table, name):
    with refused("name_missing"):
        table.joins(name)


def test_a_long_name_is_refused_with_the_limit(table):
    with refused("name_too_long", longest=20):
        table.joins("x" * 21)


@pytest.mark.parametrize(("first", "second"), [("Ada", " ADA "), ("Zoë", "Zoe\u0308"), ("D'Arcy", "d’arcy")])
def test_a_name_that_is_taken_is_refused_however_it_is_typed(first, second):
    with refused("name_taken"):
        Table(first, second)


def test_the_host_renames_a_player_but_not_to_anothers_name(table):
    assert table.do(c.Rename(0, "ADA")).turn == "ADA"
    with refused("name_taken"):
        table.do(c.Rename(0, "Ben"))
    with refused("no_such_player"):
        table.do(c.Rename(9, "Dev"))


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\u115f\u1160", "\uffa0\u200d", "\ufe0f"])
def test_a_name_that_draws_nothing_is_missing(blank):
    with refused("name_missing"):
        tidy_name(blank, 20)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *[("Ada", "Аdа"), ("Ada", "Ａｄａ"), ("Ada", "A\u200dda"), ("Ada", "Ada\u3164"), ("Max", "𝐌𝐚𝐱")],
        *[
            ("Bill", "BiII"),
            ("Tom", "ΤΟΜ"),
            ("Bob", "B0b"),
            ("Нина", "НИНА"),
            ("Zoë", "Zoё"),
            ("❤", "❤\ufe0f"),
        ],
    ],
)
def test_names_that_only_look_different_are_the_same(one, other):
    assert same_name(tidy_name(one, 20), tidy_name(other, 20))


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("Lia", "Ila"), ("Ali", "All"), ("Нина", "Nina")])
def test_names_that_a_person_tells_apart_differ(one, other):
    assert not same_name(one, other)
