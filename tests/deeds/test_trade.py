import msgspec
import pytest

from hub.games.deeds import commands as c
from tests.moments import DEEDS, refused

ADAS, BENS = DEEDS[:4], DEEDS[4:8]


@pytest.fixture
def table(table):
    return table.give("Ada", *ADAS).give("Ben", *BENS)


def test_everything_changes_hands_at_the_deal_and_not_before(table):
    table.offers("Ben", *ADAS[:3]).answers(*BENS[:3], cash=125)
    assert (table.deeds("Ada"), table.cash("Ada")) == (ADAS, 1500)
    table.deals()
    assert (table.deeds("Ada"), table.deeds("Ben")) == ([ADAS[3], *BENS[:3]], [*ADAS[:3], BENS[3]])
    assert (table.cash("Ada"), table.cash("Ben"), table.turn) == (1625, 1375, "Ada")


@pytest.mark.parametrize("cash", [0, 1500])
def test_a_trade_for_nothing_or_for_all_their_cash_goes_through(table, cash):
    table.offers("Ben", "Treehouse").answers(cash=cash).deals()
    assert (table.owner("Treehouse"), table.cash("Ben")) == ("Ben", 1500 - cash)


def test_nobody_answers_with_more_cash_than_they_have(table):
    with refused("more_than_you_have", cash=1500):
        table.offers("Ben", "Treehouse").answers(cash=1501)


def test_negative_cash_is_not_a_command_at_all():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"seat": 1, "cash": -1}, c.AnswerTrade)


@pytest.mark.parametrize(
    ("deeds", "reason"), [([], "deed_count"), (ADAS, "deed_count"), (BENS[:1], "not_your_deed")]
)
def test_an_offer_is_one_to_three_of_your_own_deeds(table, deeds, reason):
    with refused(reason):
        table.offers("Ben", *deeds)


@pytest.mark.parametrize(("deeds", "reason"), [(BENS, "deed_count"), (ADAS[:1], "not_your_deed")])
def test_an_answer_is_up_to_three_of_their_own_deeds(table, deeds, reason):
    with refused(reason):
        table.offers("Ben", "Treehouse").answers(*deeds)


def test_the_one_who_offers_puts_up_no_cash(table):
    with refused("deeds_only"):
        table.offers("Ben", "Treehouse", cash=10)


def test_nobody_trades_with_themselves_or_with_someone_who_left(table):
    for partner in "Ada", "Cleo":
        with refused("no_such_player"):
            (table.leaves("Cleo") if partner == "Cleo" else table).offers(partner, "Treehouse")


@pytest.mark.parametrize(("who", "answered"), [("Ben", False), ("Ada", False), ("Ada", True)])
def test_a_refusal_or_a_withdrawal_changes_nothing(table, who, answered):
    entries = table.entries
    table.offers("Ben", "Treehouse")
    if answered:
        table.answers(cash=500)
    table.does(c.NoDeal, by=who)
    assert (table.entries, table.turn, table.phase) == (entries, "Ada", "rolling")


def test_each_side_speaks_only_in_its_own_time(table):
    table.offers("Ben", "Treehouse")
    assert set(table.actions("Ada")) == {"no_deal", "leave"}
    assert set(table.actions("Ben")) == {"answer_trade", "no_deal", "leave"}
    assert set(table.actions("Cleo")) == {"leave"}
    table.answers(cash=10)
    assert set(table.actions("Ada")) == {"deal", "no_deal", "leave"}
    assert set(table.actions("Ben")) == {"leave"}


def test_one_party_at_a_time_but_as_often_as_you_like(table):
    table.offers("Ben", "Treehouse")
    with refused("not_now"):
        table.offers("Cleo", "Duck Pond")
    table.answers().deals().offers("Cleo", "Duck Pond").answers().deals()
    assert (table.owner("Treehouse"), table.owner("Duck Pond")) == ("Ben", "Cleo")


def test_the_host_can_call_off_a_trade_that_nobody_answers(table):
    table.offers("Ben", "Treehouse").do(c.CancelTrade())
    assert (table.phase, table.notes[-1]) == ("rolling", "trade_cancelled")
